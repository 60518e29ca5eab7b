"""A bare client that comes back to its seat when its connection is lost, as gato does."""

import json
import random
import secrets
import socket
import time

from programs import PATIENCE, Wire

FIRST_RETRY_SECONDS, LONGEST_RETRY_SECONDS = 0.1, 4


class Lost(ConnectionError):
    """The server has said `bye`, or has closed the connection."""


class Link(Wire):
    """One connection to a server or the balancer, which keeps all that it has heard."""

    def __init__(self, door, source=None, tls=None, patience=PATIENCE):
        self.socket = socket.create_connection((door.host, door.port), patience,
                                               source and (source, 0))
        self.socket.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        if tls:
            self.socket = tls.wrap_socket(self.socket)
        self.lines = self.socket.makefile("rb")
        self.state, self.last_id, self.heard = None, 0, []

    def read(self):
        line = self.lines.readline()
        if not line.endswith(b"\n"):
            raise Lost("closed")
        self.heard.append(message := json.loads(line))
        if message["type"] == "bye" or message.get("code") == "storage_failed":
            raise Lost(message)
        if message["type"] == "state":
            self.state = message
        return message

    def tell(self, kind, **fields):
        """Sends a request, and does not wait."""
        self.socket.sendall(json.dumps({"type": kind, **fields}).encode() + b"\n")

    def hears(self, kind, holds=lambda message: True):
        """The first such message on this connection, whether or not it has come yet."""
        while not (found := [one for one in self.heard if one["type"] == kind and holds(one)]):
            self.read()
        return found[0]

    def last_words(self):
        """All that comes from now until the connection is lost."""
        before = len(self.heard)
        try:
            while True:
                self.read()
        except ConnectionError:
            return self.heard[before:]


class Player:
    def __init__(self, door, name, **way):
        self.door, self.name, self.way = door, name, way
        self.key, self.instance = secrets.token_hex(16), secrets.token_hex(8)
        self.link, self.seat = None, None

    def connect(self):
        self.link = Link(self.door, **self.way)
        self.id = self.link.ask("hello", name=self.name, key=self.key,
                                instance=self.instance)["player"]
        if self.seat:
            self.link.ask("join", room=self.seat["room"], token=self.seat["token"])

    def close(self):
        if self.link:
            self.link.close()
        self.link = None

    def insist(self, step):
        """Does `step(link)`, from its start on each new connection, until it is done."""
        deadline, pause = time.monotonic() + 2 * PATIENCE, FIRST_RETRY_SECONDS
        while True:
            try:
                if not self.link:
                    self.connect()
                return step(self.link)
            except OSError:
                self.close()
                if time.monotonic() > deadline:
                    raise
            time.sleep(random.uniform(pause / 2, pause))
            pause = min(2 * pause, LONGEST_RETRY_SECONDS)

    def ask(self, kind, **fields):
        """For a request that may be repeated."""
        return self.insist(lambda link: link.ask(kind, **fields))

    def until(self, holds):
        return self.insist(lambda link: link.until(holds))

    def sit(self, kind, **fields):
        """Sends `create`, `join` or `seek`, and returns the room."""
        self.seat = None
        self.seat = self.ask(kind, new_token=secrets.token_hex(16), **fields)
        return self.seat["room"]

    def move(self, cell):
        def step(link):
            link.until(lambda state: cell in state["moves"] or state["turn"] == self.seat["seat"])
            if cell not in link.state["moves"]:
                link.play("move", cell=cell)
            return link.until(lambda state: cell in state["moves"])
        return self.insist(step)
