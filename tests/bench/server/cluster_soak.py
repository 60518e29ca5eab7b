"""Three servers in network namespaces of their own are killed, frozen, cut off and stopped while
games go on through the documented balancer, and the database fails over once."""
import os
import queue
import random
import subprocess
import sys
import threading
import time
from collections import defaultdict

from postgres import Postgres
from programs import Stage
from returning import Player
from service import DOCUMENTED_HOSTS, Service, wait_until

FAULTS = int(os.environ.get("FAULTS", 200))
STOP_AFTER_EACH, TABLES, THINK_SECONDS = 10, 8, 0.05
CENTRE = "10.0.0.1"  # the balancer, the database and the players
DEAD_AFTER_SECONDS = 8  # as gato has it
GAME = list(range(60))  # four rows of gomoku, so nobody wins until X resigns
INITIAL_MS = 600_000


class Sitter(Player):
    """One side of a table. It checks each position against the furthest that either has seen."""

    def __init__(self, door, table, mark):
        super().__init__(door, mark.upper(), patience=DEAD_AFTER_SECONDS)
        self.table, self.mark = table, mark
        self.acknowledged = []  # when each move was sent, and when it was answered
        self.charges = []  # when a turn was over, and what it cost beyond the thinking

    def connect(self):
        promised = self.seat and self.table.furthest[self.seat["room"]]
        super().connect()
        if self.seat:
            assert len(self.link.state["moves"]) >= promised, (promised, self.link.state)

    def note(self, state):
        played = len(state["moves"])
        assert state["moves"] == GAME[:played], state
        with self.table.lock:
            self.table.furthest[state["room"]] = max(played, self.table.furthest[state["room"]])
        return state

    def take_turn(self, link, cell):
        self.note(link.until(lambda state: len(state["moves"]) >= cell))
        if len(link.state["moves"]) == cell:
            began = time.monotonic()
            time.sleep(THINK_SECONDS)
            sent = time.monotonic()
            self.thought_ms += (sent - began) * 1000
            lag = {"think_ms": round(self.thought_ms)} if self.table.reports_lag else {}
            link.play("move", cell=cell, **lag)
            self.acknowledged.append((sent, time.monotonic()))
        return self.note(link.until(lambda state: len(state["moves"]) > cell))

    def play_game(self):
        left_ms = INITIAL_MS
        for cell in GAME["xo".index(self.mark)::2]:
            self.thought_ms = 0
            self.until(lambda state: state["status"] != "waiting")
            clock = self.insist(lambda link: self.take_turn(link, cell))["clock"]
            spent_ms, left_ms = left_ms - clock[f"{self.mark}_ms"], clock[f"{self.mark}_ms"]
            self.charges.append((time.monotonic(), spent_ms - self.thought_ms))
        self.insist(self.end_game)
        self.close()  # so that the balancer spreads the rooms again

    def end_game(self, link):
        link.until(lambda state: state["moves"] == GAME)
        if self.mark == "x" and link.state["status"] == "playing":
            link.play("resign")
        link.until(lambda state: state["status"] == "over")


class Table:
    """Two players, each on a thread, who play one timed game after another in new rooms."""

    def __init__(self, door, reports_lag):
        self.reports_lag = reports_lag  # as gato and the page do
        self.lock, self.furthest = threading.Lock(), defaultdict(int)
        self.invitations, self.is_closing, self.failure = queue.Queue(), False, None
        self.sitters = [Sitter(door, self, mark) for mark in "xo"]
        self.threads = [threading.Thread(target=self.guard, args=pair, daemon=True)
                        for pair in zip([self.invite, self.accept], self.sitters)]
        for thread in self.threads:
            thread.start()

    def guard(self, role, sitter):
        try:
            role(sitter)
        except Exception as failure:
            self.failure = failure

    def invite(self, sitter):
        while not self.is_closing:
            self.invitations.put(sitter.sit("create", rules="gomoku", first="x",
                                            clock={"initial_ms": INITIAL_MS}))
            sitter.play_game()
        self.invitations.put(None)

    def accept(self, sitter):
        while room := self.invitations.get():
            sitter.sit("join", room=room)
            sitter.play_game()

    def played_again_at(self, moment):
        """When both had had a move acknowledged that they sent after the moment, or None."""
        if self.failure:
            raise RuntimeError("A table failed.") from self.failure
        times = [next((answered for sent, answered in sitter.acknowledged[-2000:] if sent > moment),
                      None) for sitter in self.sitters]
        return None if None in times else max(times)

    def check_stored(self, reader):
        """Returns how many games it played."""
        for thread in self.threads:
            thread.join()
        self.played_again_at(0)
        for room in self.furthest:
            game = reader.ask("replay", room=room, game=1)
            assert (game["moves"], game["result"]["winner"]) == (GAME, "o"), game
        history = self.sitters[0].ask("history")
        games = history["games"]
        while "next" in history:
            history = self.sitters[0].ask("history", after=history["next"])
            games += history["games"]
        assert sorted(game["room"] for game in games) == sorted(self.furthest)
        return len(games)


def ip(words):
    subprocess.run(["ip", *words.split()], check=True)


def make_hosts():
    subprocess.run(["mount", "-t", "tmpfs", "none", "/run"], check=True)
    ip("link set lo up")
    ip("link add lan up address 02:00:00:00:00:01 type bridge")
    ip(f"address add {CENTRE}/24 dev lan")
    for host in DOCUMENTED_HOSTS:
        ip(f"netns add {host}")
        ip(f"link add {host} up master lan type veth peer name eth0 netns {host}")
        ip(f"-n {host} address add {host}/24 dev eth0")
        ip(f"-n {host} link set eth0 up")


def start_databases(stage):
    settings = {"is_durable": True, "listen_addresses": f"127.0.0.1,{CENTRE}"}
    primary = stage.enter_context(Postgres(**settings))
    with open(primary.data / "pg_hba.conf", "a") as rules:
        rules.write(f"host all all {CENTRE}/24 scram-sha-256\n")
    primary.sql("SELECT pg_reload_conf()")
    return primary, stage.enter_context(Postgres(standby_of=primary, **settings))


class Storm:
    def __init__(self, service):
        self.service, self.rng = service, random.Random(1)
        self.tables = [Table(service.balancer, number % 2 == 0) for number in range(TABLES)]
        self.pauses, self.charges = defaultdict(list), defaultdict(list)

    def await_play(self, moment):
        wait_until(lambda: all(table.played_again_at(moment) for table in self.tables),
                   "every table plays again")
        return max(table.played_again_at(moment) for table in self.tables)

    def endure(self, name, strike, mend, lasts=None):
        """Unless it `lasts` some seconds, the fault is mended only once every table plays again."""
        began = time.monotonic()
        strike()
        struck = time.monotonic()
        time.sleep(lasts) if lasts else self.await_play(struck)
        mend()
        self.pauses[name].append(self.await_play(struck) - began)
        self.service.await_whole()
        self.await_play(time.monotonic())
        self.charges[name].append([self.worst_charge(began, kind) for kind in (True, False)])
        if os.environ.get("V"):
            print(f"{name}: {self.pauses[name][-1]:.2f} s, {self.charges[name][-1]} ms")

    def worst_charge(self, since, reports_lag):
        return round(max(charge for table in self.tables if table.reports_lag == reports_lag
                         for sitter in table.sitters
                         for moment, charge in sitter.charges[-2000:] if moment > since))

    def choose_victim(self):
        time.sleep(self.rng.uniform(0, 0.5))
        return self.rng.choice([one for one in self.service.members if one.metric("rooms")])

    def strike_at_random(self):
        victim = self.choose_victim()
        name, *fault = self.rng.choice([
            ("kill", victim.kill, victim.start), ("freeze", victim.freeze, victim.thaw),
            ("cut", lambda: ip(f"link set {victim.host} nomaster"),
             lambda: ip(f"link set {victim.host} master lan"))])
        if self.rng.random() < 1 / 3:
            self.endure(f"{name} that is mended within 4 s", *fault, self.rng.uniform(0.1, 4))
        else:
            self.endure(name, *fault)

    def stop_one(self):
        victim = self.choose_victim()
        self.endure("stop", victim.stop, victim.start)

    def report(self):
        for table in self.tables:
            table.is_closing = True
        reader = Player(self.service.balancer, "Reader")
        games = sum(table.check_stored(reader) for table in self.tables)
        for name, pauses in sorted(self.pauses.items()):
            reporting, bare = map(max, zip(*self.charges[name]))
            print(f"{name}, {len(pauses)} times: every table played again after {min(pauses):.2f} "
                  f"to {max(pauses):.2f} s; a turn was charged at most {reporting} ms beyond its "
                  f"thinking, or {bare} ms without think_ms")
        print(f"{games:,} games of {len(GAME)} moves: no move was lost, and each is stored once")


def run():
    make_hosts()
    with Stage() as stage:
        primary, standby = start_databases(stage)
        storm = Storm(Service(
            stage, primary.url("gato", standby).replace("127.0.0.1", CENTRE), "--rate", "0",
            "--per-address", "0", "--metrics-from", CENTRE, balancer_host=CENTRE,
            hosts=DOCUMENTED_HOSTS, wrapper=lambda host: ["ip", "netns", "exec", host]))
        storm.await_play(0)
        storm.endure("nothing", lambda: None, lambda: None, 4)
        for number in range(1, FAULTS + 1):
            storm.strike_at_random()
            if number % STOP_AFTER_EACH == 0:
                storm.stop_one()
            if number == FAULTS // 2:
                storm.endure("failover", lambda: (primary.crash(), standby.promote()), lambda: None)
        storm.report()


def cluster(_folder):
    if os.geteuid() != 0:
        return print("Skipped: it needs root, to make network namespaces.")
    subprocess.run(["unshare", "--net", "--mount", sys.executable, "-u", __file__], check=True)


if __name__ == "__main__":
    run()
