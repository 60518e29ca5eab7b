"""The server's benchmarks, which docs/performance.md describes. Usage: bench.py [PART]..."""
import random
import sqlite3
import subprocess
import sys
import tempfile
import time
from contextlib import ExitStack

from cluster import cluster
from harness import (BUILD, GAMES, TURN_SECONDS, Client, Load, Server, by_turns, gato, load, mover,
                     relay)
from players import remembered
from tournament import tournament

NORMAL = ("--sync", "normal")


def peer_server(name):
    return Server(["node", f"tests/bench/peers/{name}-server.mjs"])


def peer_load(name, games):
    script = f"tests/bench/peers/{name}-load.mjs"
    return lambda server: Load(["node", script, server.port, games, TURN_SECONDS])


def cpu(folder, peers=()):
    with ExitStack() as stack:
        measures = {"relay": mover(stack, relay())}
        for transport in ("tcp", "ws"):
            for sync in ("normal", "full"):
                measures[f"gato, {transport}, --sync {sync}"] = mover(
                    stack, gato(f"{folder}/{transport}-{sync}.db", "--sync", sync),
                    lambda server: load(server, GAMES, transport))
        for name in peers:
            measures[name] = mover(stack, peer_server(name), peer_load(name, GAMES))
        costs = by_turns(measures)
    for name, cost in costs.items():
        versus = "".join(f", 1/{costs[peer] / cost:.1f} of {peer}" for peer in peers)
        print(f"{name}: {cost:.1f} us a move, {cost / costs['relay']:.2f}x the relay"
              f"{versus if name.startswith('gato') else ''}")


def memory_a_connection(name, server, make_load, games):
    with server:
        before = server.memory_kib()
        with make_load(server):
            print(f"{name}: {(server.memory_kib() - before) / games / 2:.2f} KiB a connection, "
                  f"of {games * 2}")


def peers(folder):
    cpu(folder, ("colyseus", "boardgame"))
    for name in ("colyseus", "boardgame"):
        memory_a_connection(name, peer_server(name), peer_load(name, 2000), 2000)


def memory(folder):
    cert, key = f"{folder}/cert.pem", f"{folder}/key.pem"
    subprocess.run(["openssl", "req", "-x509", "-newkey", "ed25519", "-nodes", "-subj", "/CN=gato",
                    "-addext", "subjectAltName=IP:127.0.0.1", "-out", cert, "-keyout", key],
                   check=True, capture_output=True)
    for name, games, *transport in (("TCP", 9000, "tcp"), ("WebSocket", 2000, "ws"),
                                    ("TLS", 2000, "tcp", cert),
                                    ("WebSocket over TLS", 2000, "ws", cert)):
        flags = ("--tls-cert", cert, "--tls-key", key) if cert in transport else ()
        memory_a_connection(name, gato(f"{folder}/{name}.db", *NORMAL, *flags),
                            lambda server: load(server, games, *transport), games)


def replies(figures):
    return ", ".join(f"{name} {figures[name + '_us'] / 1000:.2f} ms"
                     for name in ("p50", "p99", "max"))


def held(folder):
    for name, start in (("relay", relay),
                        ("--sync normal", lambda: gato(f"{folder}/a.db", *NORMAL)),
                        ("--sync full", lambda: gato(f"{folder}/b.db"))):
        with start() as server, load(server, 9000) as players:
            idle, _ = server.cost_of(lambda: time.sleep(3))
            busy, figures = server.cost_of(lambda: players.run("pace 21 1"))
            print(f"18,000 connections, {name}: {idle / 3:.3%} CPU idle; at a request a game a "
                  f"second {busy / 21:.0%} CPU, replies {replies(figures)}, p99 of the median "
                  f"second {figures['usual_p99_us'] / 1000:.2f} ms")


def crowd(folder):
    with gato(f"{folder}/gato.db", *NORMAL) as server, load(server, 1) as players:
        print(f"No spectators: replies {replies(players.run('pace 3 50'))}")
        for watching in range(2500, 10001, 2500):
            spent, _ = server.cost_of(lambda: players.run("watch 2500"))
            print(f"Spectators up to {watching:,}: {spent / 2500 * 1e6:.0f} us for each to join")
        figures = players.run("pace 5 50")
        print(f"10,000 spectators: replies {replies(figures)}, while they were sent "
              f"{figures['heard']:,} states")


def open_rooms(server, count):
    for _ in range(count // 200):
        client = Client(server)
        client.send(*[{"type": "create", "hotseat": True, "moves": [4, 0]}] * 200, {"type": "ping"})
        client.wait_for("pong")
        client.close()


def store_games(db, count):
    rng = random.Random(1)
    codes = ("".join(rng.choices("23456789ABCDEFGHJKMNPQRSTUVWXYZ", k=6)) for _ in range(count))
    moves = bytes(byte for cell in (0, 3, 1, 4, 2) for byte in (cell, 0))
    with sqlite3.connect(db) as connection:
        connection.execute("PRAGMA cache_size = -200000")
        connection.executemany(
            "INSERT OR IGNORE INTO games VALUES (?, 'classic', 'Ana', '', 0, 'Beto', '', 0, 1, 'x',"
            " ?, 'x', 'line', ?, 0)", ((code, moves, int(time.time())) for code in codes))
    connection.close()


def lister(server):
    client = Client(server)

    def work():
        for _ in range(100):
            client.send({"type": "list"})
            client.lines.readline()
        return 100
    return server, work


def seeker(server):
    client = Client(server)

    def work():
        for _ in range(100):
            room = client.ask({"type": "seek"}, "joined")["room"]
            client.ask({"type": "leave", "room": room}, "ok")
        return 100
    return server, work


def scale(folder):
    sizes = {"1,000 rooms": (1000, 0), "10,000 rooms": (10000, 0),
             "10,000 rooms and 1,000,000 games": (10000, 1000000)}
    with ExitStack() as stack:
        kinds = {"a move": {}, "list": {}, "seek and leave": {}}
        for name, (rooms, games) in sizes.items():
            db = f"{folder}/{rooms}-{games}.db"
            with gato(db, *NORMAL) as server:
                open_rooms(server, rooms)
            store_games(db, games)
            server = gato(db, *NORMAL)
            print(f"{name}: ready in {server.start_seconds * 1000:.0f} ms")
            kinds["a move"][name] = mover(stack, server)
            kinds["list"][name], kinds["seek and leave"][name] = lister(server), seeker(server)
        for kind, measures in kinds.items():
            costs = list(by_turns(measures).values())
            print(f"{kind}: " + "; ".join(f"{cost:.1f} us ({cost / costs[0]:.2f}x)"
                                          for cost in costs))


def thinking(folder):
    with gato(f"{folder}/gato.db") as server, load(server, 1) as people:
        client = Client(server)
        people.begin("pace 7 100")
        for strengths in ([10], [9], [8], [9, 10]):
            waits = [wait for _ in range(3) for wait in think_at_once(client, strengths)]
            print(f"{GAMES} computer games at once at strengths {strengths}, 3 times: "
                  f"the slowest move took {max(waits):.2f} s")
        print(f"Meanwhile, two people's replies {replies(people.figures())}")


def think_at_once(client, strengths):
    """Opens games in which the computer is to move, and returns how long each move took."""
    started = time.monotonic()
    client.send(*({"type": "create", "computer": "best", "moves": [40, 30, 10],
                   "strength": strengths[i // 2 % len(strengths)],
                   "rules": ("ultimate", "19x19k5")[i % 2]} for i in range(GAMES)))
    waits = {}
    while len(waits) < GAMES:
        state = client.wait_for("state")
        if state["position"] == 1:
            waits[state["room"]] = time.monotonic() - started
    client.send(*({"type": "leave", "room": room} for room in waits), {"type": "ping"})
    client.wait_for("pong")
    return list(waits.values())


PARTS = {part.__name__: part
         for part in (cpu, memory, held, crowd, scale, remembered, thinking, tournament, cluster,
                      peers)}

if __name__ == "__main__":
    sys.stdout.reconfigure(line_buffering=True)
    for part in sys.argv[1:] or list(PARTS)[:-1]:
        print(f"== {part}")
        with tempfile.TemporaryDirectory(dir=BUILD) as scratch:  # on disk, which /tmp may not be
            PARTS[part](scratch)
