"""Starts servers and load on separate cores, and reads their cost from /proc."""
import glob
import json
import os
import resource
import socket
import subprocess
import sys
import time
from collections import Counter

BUILD = os.environ.get("BUILD", "build")
SERVER_CORE, LOAD_CORE = sorted(os.sched_getaffinity(0))[0], sorted(os.sched_getaffinity(0))[-1]
GAMES, TURNS, TURN_SECONDS = 200, 50, 0.2
UNLIMITED = ["--rate", "0", "--per-address", "0"]


resource.setrlimit(resource.RLIMIT_NOFILE, (resource.getrlimit(resource.RLIMIT_NOFILE)[1],) * 2)


class Program:
    def __init__(self, argv, core):
        started = time.monotonic()
        self.process = subprocess.Popen(
            argv, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True,
            preexec_fn=lambda: os.sched_setaffinity(0, {core}))
        self.first_line = self.read_line()
        self.start_seconds = time.monotonic() - started

    def read_line(self):
        return self.process.stdout.readline() or sys.exit(f"{self.process.args[0]} ended early")

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.process.kill()
        self.process.wait()


class Server(Program):
    def __init__(self, argv):
        super().__init__(argv, SERVER_CORE)
        self.port = int(self.first_line.rsplit(":", 1)[1])

    def cpu_seconds(self):
        total = 0
        for path in glob.glob(f"/proc/{self.process.pid}/task/*/schedstat"):
            with open(path) as stat:
                total += int(stat.read().split()[0])
        return total / 1e9

    def memory_kib(self):
        with open(f"/proc/{self.process.pid}/status") as status:
            return next(int(line.split()[1]) for line in status if line.startswith("RssAnon"))

    def cost_of(self, work):
        """Runs `work`, and returns the server's CPU seconds meanwhile, and the result."""
        before = self.cpu_seconds()
        result = work()
        return self.cpu_seconds() - before, result


def gato(db, *flags, limits=UNLIMITED, open_files=None):
    shell = ["sh", "-c", f'ulimit -n {open_files} && exec "$@"', "sh"] if open_files else []
    return Server([*shell, f"{BUILD}/gato-server", "--host", "127.0.0.1", "--port", "0", "--db", db,
                   "--log-level", "warn", *limits, *flags])


class Load(Program):
    def __init__(self, argv):
        super().__init__([str(word) for word in argv], LOAD_CORE)

    def begin(self, command):
        print(command, file=self.process.stdin, flush=True)

    def figures(self):
        pairs = (pair.split("=") for pair in self.read_line().split())
        return {name: int(value) for name, value in pairs}

    def run(self, command):
        self.begin(command)
        return self.figures()


def load(server, games, *transport):
    return Load([f"{BUILD}/bench/load", server.port, games, *(transport or ["tcp"])])


class Client:
    """For requests that the C load does not make."""

    def __init__(self, server, source="127.0.0.1"):
        self.socket = socket.create_connection(("127.0.0.1", server.port), 30, (source, 0))
        self.socket.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        self.lines = self.socket.makefile("rb")

    def send(self, *requests):
        self.socket.sendall(b"".join(json.dumps(each).encode() + b"\n" for each in requests))

    def receive(self):
        line = self.lines.readline()
        if not line.endswith(b"\n"):
            raise ConnectionError("the server closed the connection")
        return json.loads(line)

    def wait_for(self, kind):
        while (message := self.receive())["type"] != kind:
            assert message["type"] != "error", message
        return message

    def ask(self, request, kind):
        self.send(request)
        return self.wait_for(kind)

    def close(self):
        self.lines.close()
        self.socket.close()


def by_turns(rivals, helpers={}):
    """Takes (server, work) by name, where `work` returns how many things it did, and gives each
    one's microseconds of server CPU a thing. The machine's speed drifts, so they take short turns.
    A server's time is counted between its turns too, when it may still be tidying its database.
    `helpers` has, by a rival's name, other programs by name that get a figure for its things."""
    for _, work in rivals.values():
        work()
    programs = [(rival, name, program) for rival, (server, _) in rivals.items()
                for name, program in {rival: server, **helpers.get(rival, {})}.items()]
    before = {name: program.cpu_seconds() for _, name, program in programs}
    done = Counter()
    for _ in range(TURNS):
        for name, (_, work) in rivals.items():
            done[name] += work()
    return {name: (program.cpu_seconds() - before[name]) / done[rival] * 1e6
            for rival, name, program in programs}


def mover(stack, server, make_load=lambda server: load(server, GAMES)):
    """Rematches are charged to the moves."""
    stack.enter_context(server)
    players = stack.enter_context(make_load(server))
    return server, lambda: players.run(f"play {TURN_SECONDS}")["moves"]


def relay():
    return Server([f"{BUILD}/bench/relay"])
