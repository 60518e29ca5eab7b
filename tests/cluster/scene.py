"""What a scenario sets up: a service, and the people who use it."""

import json
import os
from pathlib import Path

from programs import Stage
from returning import Link, Player
from service import Service

REMOTE = Path(__file__).resolve().parents[1] / "web/support/remote.js"


class Tab:
    """A tab in Chromium, with the methods of Tab in tests/web/support/browser.js."""

    def __init__(self, stage):
        chosen = {name: os.environ[name] for name in ["CHROMIUM"] if name in os.environ}
        self.remote = stage.run(["node", REMOTE], "browser", **chosen)
        stage.callback(self.remote.finish)

    def __getattr__(self, method):
        def call(*words):
            self.remote.type(json.dumps([method, *words]))
            answer = self.remote.expect(r"(?m)^(done|failed .*)\n")
            assert answer == "done\n", answer
        return call


class Scene(Stage):
    def __init__(self, postgres):
        super().__init__()
        self.postgres = postgres

    def new_url(self):
        return self.postgres.url(self.postgres.new_database())

    def service(self, *flags, url=None):
        return Service(self, url or self.new_url(), *flags)

    def link(self, door, name=None, **way):
        link = Link(door, **way)
        self.callback(link.close)
        if name:
            link.ask("hello", name=name)
        return link

    def player(self, door, name, **way):
        player = Player(door, name, **way)
        self.callback(player.close)
        return player

    def pair(self, x_door, o_door, way={}, **settings):
        """Ana opens a room by one door, and Beto joins it by another. Each has made one move."""
        ana, beto = self.player(x_door, "Ana", **way), self.player(o_door, "Beto", **way)
        beto.sit("join", room=ana.sit("create", first="x", **settings))
        ana.move(0)
        beto.move(3)
        return ana, beto


def finish_game(ana, beto):
    """Plays a pair's game out, and checks that nothing of it was lost."""
    ana.move(1)
    beto.move(4)
    ana.move(2)
    for player in (ana, beto):
        state = player.until(lambda state: state["status"] == "over")
        assert (state["moves"], state["result"]["winner"]) == ([0, 3, 1, 4, 2], "x"), state
