"""Servers on PostgreSQL, beside SQLite and the relay."""
import os
import statistics
import time
from contextlib import ExitStack, suppress

from harness import BUILD, GAMES, SERVER_CORE, Client, Load, by_turns, gato, load, mover, relay
from postgres import Postgres, wait_until

ROOMS, TAKEOVERS, DELAY_TURNS, PACED_GAMES = 5000, 3, 15, 4000


class Database(Postgres):
    """It shares the servers' core."""

    def __init__(self):
        super().__init__(is_durable=True)
        for pid in self.pids():
            with suppress(ProcessLookupError):
                os.sched_setaffinity(pid, {SERVER_CORE})

    def cpu_seconds(self):
        """With that of its workers that have ended."""
        with open(f"/proc/{self.process.pid}/stat") as stat:
            total = sum(map(int, stat.read().split()[15:17])) / os.sysconf("SC_CLK_TCK")
        for pid in self.pids():
            with suppress(FileNotFoundError), open(f"/proc/{pid}/schedstat") as stat:
                total += int(stat.read().split()[0]) / 1e9
        return total


def serve(database):
    return gato(database.url(), "--log-level", "error")


def load_through(passer, owner, games):
    return Load([f"{BUILD}/bench/load", f"{passer.port},{owner.port}", games, "tcp"])


def cpu(folder):
    with ExitStack() as stack:
        alone, shared = stack.enter_context(Database()), stack.enter_context(Database())
        passer = stack.enter_context(serve(shared))
        costs = by_turns({
            "relay": mover(stack, relay()),
            "SQLite": mover(stack, gato(f"{folder}/gato.db")),
            "gato": mover(stack, serve(alone)),
            "owner": mover(stack, serve(shared),
                           lambda owner: load_through(passer, owner, GAMES)),
        }, helpers={"gato": {"PostgreSQL": alone}, "owner": {"passer": passer, "shared": shared}})

    def show(name, cost):
        print(f"{name}: {cost:.1f} us a move, {cost / costs['relay']:.2f}x the relay")
    direct = costs["gato"] + costs["PostgreSQL"]
    for name, cost in [
            ("relay", costs["relay"]), ("gato on SQLite", costs["SQLite"]),
            ("gato on PostgreSQL", costs["gato"]), ("PostgreSQL", costs["PostgreSQL"]),
            ("both together", direct), ("through another server, that server", costs["passer"]),
            ("through another server, the room's owner", costs["owner"]),
            ("through another server, PostgreSQL", costs["shared"]),
            ("through another server, the extra",
             costs["passer"] + costs["owner"] + costs["shared"] - direct)]:
        show(name, cost)


def paced():
    """Requests that come one by one make small batches, which cost more for each move."""
    with Database() as database, serve(database) as server, load(server, PACED_GAMES) as players:
        before = database.cpu_seconds()
        spent, figures = server.cost_of(lambda: players.run("pace 5 2"))
        stored = database.cpu_seconds() - before
    print(f"{PACED_GAMES:,} games at two requests a second each: gato takes {spent / 5:.0%} of a "
          f"core and PostgreSQL {stored / 5:.0%}; the median reply takes "
          f"{figures['p50_us'] / 1000:.1f} ms")


def delay():
    with Database() as database, serve(database) as owner, serve(database) as passer, \
            load(owner, 1) as near, load_through(passer, owner, 1) as far:
        turns = [[pair.run("pace 0.3 100")["p50_us"] / 1000 for pair in (near, far)]
                 for _ in range(DELAY_TURNS)]
        idle, _ = owner.cost_of(lambda: time.sleep(2))
    direct, passed = map(statistics.median, zip(*turns))
    print(f"A move's median reply: {direct:.2f} ms from its room's owner, and {passed:.2f} ms "
          f"through another server, {passed - direct:.2f} ms more")
    print(f"An idle server takes {idle / 2:.1%} of a core")


def open_rooms(server):
    """Returns their seats."""
    seats = []
    for _ in range(ROOMS // 200):
        client = Client(server)
        client.send(*[{"type": "create", "hotseat": True, "moves": [4, 0]}] * 200)
        seats += [client.wait_for("joined") for _ in range(200)]
        client.close()
    return seats


def move_in_each(server, seats, cell):
    clients = [Client(server) for _ in range(0, len(seats), 200)]
    for number, client in enumerate(clients):
        client.send(*(request for seat in seats[number * 200:][:200] for request in (
            {"type": "join", "room": seat["room"], "token": seat["token"]},
            {"type": "move", "room": seat["room"], "cell": cell})))
    for client in clients:
        for _ in range(200):
            client.wait_for("ok")
        client.close()


def count_rooms(server):
    client = Client(server)
    client.socket.sendall(b"GET /metrics HTTP/1.0\r\n\r\n")
    count = next(int(line.split()[1]) for line in client.lines if line.startswith(b"gato_rooms "))
    client.close()
    return count


def takeover():
    with Database() as database, ExitStack() as stack:
        owner = stack.enter_context(serve(database))
        seats, cells = open_rooms(owner), iter([8, 2, 1, 7, 6, 3])
        for how, name in (("kill", "killed"), ("terminate", "stopped")):
            times = []
            for _ in range(TAKEOVERS):
                heir = stack.enter_context(serve(database))
                began = time.monotonic()
                getattr(owner.process, how)()
                wait_until(lambda: count_rooms(heir) == ROOMS, "the rooms are taken over")
                taken = time.monotonic()
                move_in_each(heir, seats, next(cells))
                times.append((taken - began, time.monotonic() - began))
                owner = heir
            taken, played = (f"{min(each):.2f} to {max(each):.2f} s" for each in zip(*times))
            print(f"{ROOMS:,} rooms of a server that is {name}: "
                  f"taken over after {taken}, and a move stored in each after {played}")


def cluster(folder):
    cpu(folder)
    paced()
    delay()
    takeover()
