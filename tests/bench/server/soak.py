"""The real server under faults, as docs/reliability.md describes. Usage: soak.py [PART]..."""
import glob
import os
import random
import selectors
import socket
import subprocess
import sys
import tempfile
import threading
import time
from contextlib import suppress

from cluster_soak import cluster
from harness import BUILD, Client, gato, load
from school import greed, school

DRAW = [0, 1, 2, 4, 3, 5, 7, 6, 8]
PING = {"type": "ping"}


class Tables:
    """Hot-seat rooms on one connection, with the furthest position acknowledged in each."""

    def __init__(self, server, count):
        client = Client(server)
        create = {"type": "create", "hotseat": True, "first": "x"}
        seats = [client.ask(create, "joined") for _ in range(count)]
        self.tokens = {seat["room"]: seat["token"] for seat in seats}
        self.promised = dict.fromkeys(self.tokens, 0)
        client.close()

    def rejoin(self, server):
        self.client = Client(server)
        self.client.send(*({"type": "join", "room": room, "token": token}
                           for room, token in self.tokens.items()))
        for _ in self.tokens:
            state = self.client.wait_for("state")
            room, position = state["room"], state["position"]
            assert position >= self.promised[room], f"{room} lost a move: {state}"
            assert state["moves"] == DRAW[:position % 10], state
            assert state["score"]["draws"] == (position + 1) // 10, state
            self.promised[room] = position

    def advance(self, room):
        step = self.promised[room] % 10
        request = {"type": "move", "cell": DRAW[step]} if step < 9 else {"type": "rematch"}
        self.client.send({**request, "room": room, "id": room})

    def play_until_cut(self):
        try:
            for room in self.tokens:
                self.advance(room)
            while True:
                room = self.client.wait_for("ok")["id"]
                self.promised[room] += 1
                self.advance(room)
        except ConnectionError:
            self.client.close()


def kills(folder):
    rng, db = random.Random(1), f"{folder}/gato.db"
    with gato(db) as server:
        tables = Tables(server, 50)
    for number in range(201):
        with gato(db, "--sync", ("full", "normal")[number % 2]) as server:
            tables.rejoin(server)
            if number < 200:
                threading.Timer(rng.uniform(0.01, 0.1), server.process.kill).start()
                tables.play_until_cut()
    print(f"200 kills among {sum(tables.promised.values()):,} moves and rematches: none was lost")


def disk(folder):
    if os.geteuid() != 0 or subprocess.run(["mount", "-t", "tmpfs", "-o", "size=2m", "none",
                                            folder]).returncode:
        return print("Skipped: it needs to mount a small disk.")
    try:
        with open(f"{folder}/ballast", "wb") as ballast:
            ballast.write(bytes(1 << 20))
        with gato(f"{folder}/gato.db") as server:
            tables = Tables(server, 20)
            for _ in range(3):
                tables.rejoin(server)
                tables.play_until_cut()
            before = sum(tables.promised.values())
            os.remove(f"{folder}/ballast")
            tables.rejoin(server)
            tables.play_until_cut()
            assert sum(tables.promised.values()) > before
        with gato(f"{folder}/gato.db") as server:
            tables.rejoin(server)
    finally:
        subprocess.run(["umount", folder], check=True)
    print("A full disk lost nothing, let players back in, and play went on when it had room")


def descriptors(folder):
    with gato(f"{folder}/gato.db", open_files=256) as server, load(server, 10) as players:
        extras = [Client(server) for _ in range(1000)]
        moves = players.run("pace 1 50")["moves"]
        served = 0
        for client in extras:
            with suppress(ConnectionError):  # then its refusal is waiting to be read
                client.send(PING)
            reply = client.receive()
            assert reply["type"] == "pong" or reply["code"] == "server_full", reply
            served += reply["type"] == "pong"
        for client in extras:
            client.close()
        players.run("pace 0.2 50")
        Client(server).ask(PING, "pong")
    print(f"With 256 descriptors, {served} of 1,000 more were served and the rest told why; "
          f"{moves} moves went on meanwhile")


def is_closed(sock):
    return sock.getsockopt(socket.IPPROTO_TCP, socket.TCP_INFO, 1)[0] != 1  # not ESTABLISHED


def laggards(folder):
    with gato(f"{folder}/gato.db") as server, load(server, 10) as players:
        start_kib = peak_kib = server.memory_kib()
        deaf = [Client(server).socket for _ in range(50)]
        slow = [Client(server).socket for _ in range(200)]
        for sock in deaf + slow:
            sock.setblocking(False)
        players.begin("pace 64 10")
        for second in range(64):
            texts = [b'{"type":"list"}\n' * 4000] * len(deaf)
            texts += [(b'{"type":', b"GET / HTTP/1.1\r\n")[i % 2].ljust(99)[second:second + 1]
                      for i in range(len(slow))]
            for sock, text in zip(deaf + slow, texts):
                with suppress(BlockingIOError, ConnectionError):
                    sock.send(text)
            time.sleep(1)
            peak_kib = max(peak_kib, server.memory_kib())
        assert all(map(is_closed, deaf + slow))
        print(f"50 that never read and 200 that send a byte a second were all dropped; memory rose "
              f"{(peak_kib - start_kib) / 1024:.0f} MiB; players' p99 "
              f"{players.figures()['p99_us'] / 1000:.1f} ms")


def floods(folder):
    for name, text in (("pings", b'{"type":"ping"}\n' * 4000), ("blank lines", b"\n" * 64000)):
        with gato(f"{folder}/gato.db", limits=[]) as server, load(server, 1) as players:
            with selectors.DefaultSelector() as selector:
                for _ in range(300):
                    sock = Client(server).socket
                    sock.setblocking(False)
                    selector.register(sock, selectors.EVENT_READ | selectors.EVENT_WRITE)
                players.begin("pace 3 10")
                flood(selector, text, 4)
            print(f"With 300 connections flooding {name}, the players' slowest reply took "
                  f"{players.figures()['max_us'] / 1000:.0f} ms")


def flood(selector, text, seconds):
    end = time.monotonic() + seconds
    while time.monotonic() < end:
        for key, events in selector.select(0.1):
            with suppress(BlockingIOError, ConnectionError):
                if events & selectors.EVENT_READ:
                    key.fileobj.recv(1 << 20)
                if events & selectors.EVENT_WRITE:
                    key.fileobj.send(text)


def storm(folder):
    db, seats = f"{folder}/gato.db", {}
    with gato(db) as server:
        for _ in range(25):
            seats.update(Tables(server, 200).tokens)
    with gato(db) as server, selectors.DefaultSelector() as selector:
        started = time.monotonic()
        for room, token in seats.items():
            client = Client(server)
            client.send({"type": "join", "room": room, "token": token})
            selector.register(client.socket, selectors.EVENT_READ, client)
        for key in selector.get_map().values():
            assert key.data.wait_for("state")["players"]["x"]["online"]
        print(f"{len(seats):,} clients were back in their seats "
              f"{time.monotonic() - started:.1f} s after a restart")


def come_and_go(server, rng):
    """Opens a room that is then abandoned, mostly after a game, with a spectator, a mistake and a
    page beside it."""
    host = Client(server)
    fan = Client(server, f"127.0.{rng.randrange(250)}.{rng.randrange(1, 250)}")
    settings = rng.choice([{}, {"hotseat": True}, {"computer": "easy", "rules": "gomoku"}])
    room = host.ask({"type": "create", "moves": [4], **settings}, "joined")["room"]
    fan.ask({"type": "watch", "room": room}, "state")
    fan.send({"type": "chat", "room": room, "text": "hola"}, {"type": "watch", "room": "ZZZZZZ"})
    if settings:
        host.ask({"type": "resign", "room": room}, "ok")
    browser = Client(server)
    browser.socket.sendall(b"GET / HTTP/1.0\r\n\r\n")
    browser.lines.read()
    for client in (host, fan, browser):
        client.close()


def churn(folder):
    rng, db = random.Random(1), f"{folder}/gato.db"
    flags = ("--room-ttl", "20", "--keep-mb", "1", "--think-ms", "5")
    with gato(db, *flags, limits=[]) as server:
        with load(server, 5) as players:
            players.begin("pace 900 50")
            for minute in range(1, 16):
                end = time.monotonic() + 60
                while time.monotonic() < end:
                    come_and_go(server, rng)
                    time.sleep(0.02)
                stored = sum(map(os.path.getsize, glob.glob(f"{db}*"))) // 1024
                print(f"Minute {minute}: memory {server.memory_kib()} KiB, database {stored} KiB")
            players.figures()


PARTS = {part.__name__: part
         for part in (kills, disk, descriptors, laggards, floods, storm, school, greed, churn,
                      cluster)}

if __name__ == "__main__":
    sys.stdout.reconfigure(line_buffering=True)
    for part in sys.argv[1:] or PARTS:
        print(f"== {part}")
        with tempfile.TemporaryDirectory(dir=BUILD) as scratch:
            PARTS[part](scratch)
