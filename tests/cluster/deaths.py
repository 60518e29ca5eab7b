"""Servers are killed, frozen and stopped under their players."""

import csv
import re

from programs import BOT, BUILD
from scene import Tab, finish_game


def kill_the_owner(service):
    """Returns once another has its rooms, and it has been started again."""
    dead = service.owner()
    dead.kill()
    service.members.remove(dead)
    assert service.owner().metric("rooms_taken_over_total") > 0
    service.members.append(dead.start())
    service.await_whole()


def test_a_browser_and_a_terminal_play_while_servers_are_killed(scene):
    service = scene.service()
    tab = Tab(scene)
    ana = scene.gato("create", "--server", service.balancer.address, "--name", "Ana",
                     "--clock", "10+0")
    tab.open(ana.expect(r"http://\S+/r/\w{6}"))
    tab.fill("Your name", "Beto")
    tab.press("Play")
    for typed, cell, clicked, number in [("1", "a1", "a2", 4), ("2", "b1", "b2", 5)]:
        ana.answer("Your move", typed)
        tab.shows(f"{cell}, X")
        tab.play(clicked)
        ana.expect(rf"Beto \(O\) played {number}\.")
        kill_the_owner(service)
        ana.expect("Connected again")
    ana.type("3")
    ana.expect(r"You won in 5 turns\.")
    tab.sees("Ana won in 5 turns.")


def play_first_free_cell(player):
    state = player.until(lambda state: state["turn"] == player.seat["seat"] or "result" in state)
    return state if "result" in state else player.move(state["board"].index("."))


def test_a_tournament_finishes_while_servers_are_killed(scene):
    """Everyone takes the first free cell, so whoever starts a game wins it."""
    service = scene.service()
    door = service.balancer
    dora = scene.player(door, "Dora")
    made = dora.ask("organise", name="Club", format="round-robin", games=1, untimed=True,
                    auto=False)
    code = made["tournament"]
    bots = [scene.gato("bot", "--tournament", code, "--server", door.address, "--name", name,
                       "--ms", "30000", "--", *BOT, user=name) for name in ("Ana", "Beto", "Cruz")]
    dora.ask("enter", tournament=code)

    def hears(kind, holds):
        def step(link):
            link.ask("follow", tournament=code)
            return link.hears(kind, holds)
        return dora.insist(step)

    hears("standings", lambda table: len(table["players"]) == 4)
    for number, action in enumerate(["start", "next", "next"], 1):
        dora.ask("direct", tournament=code, token=made["token"], action=action)
        paired = hears("paired", lambda news: news["round"] == number)
        dora.sit("join", room=paired["room"], mine=True)
        before = play_first_free_cell(dora)["moves"]
        kill_the_owner(service)
        dora.close()
        assert dora.until(bool)["moves"][:len(before)] == before
        while "result" not in play_first_free_cell(dora):
            pass
        dora.seat = None
        hears("standings",
              lambda news: sum(row["points"] for row in news["players"]) == 2 * number)

    table = hears("standings", lambda table: table["status"] == "finished")
    for bot in bots:
        bot.finish()
    for member in service.members:
        rows = csv.DictReader(member.get(f"/t/{code}/standings.csv")[1].splitlines())
        assert ({row["name"]: float(row["points"]) for row in rows}
                == {row["name"]: row["points"] for row in table["players"]})
    pairings = [pairing for number in (1, 2, 3)
                for pairing in dora.ask("pairings", tournament=code, round=number)["pairings"]]
    assert [pairing["ending"] for pairing in pairings] == ["played"] * 6, pairings


def test_a_frozen_owner_that_wakes_acknowledges_nothing(scene):
    service = scene.service()
    owner, second, _ = service.members
    ana, beto = scene.pair(owner, second)
    ana.until(lambda state: state["turn"] == "x")
    old_id, stranded = owner.metric("server_id"), ana.link
    owner.freeze()
    stranded.tell("move", id=99, room=ana.seat["room"], cell=8)

    ana.door, ana.link = service.balancer, None
    scene.callback(stranded.close)
    ana.move(1)
    owner.thaw()
    said = stranded.last_words()
    assert said and all(message["type"] in ("error", "bye") for message in said), said
    owner.logs("fenced")
    service.await_whole()
    assert owner.metric("server_id") != old_id
    assert (owner.metric("rooms"), owner.metric("fences_total")) == (0, 1)

    ana.close()
    ana.door = owner
    finish_game(ana, beto)


def test_a_rolling_restart(scene):
    service = scene.service()
    pairs = [scene.pair(member, service.balancer, clock={"initial_ms": 600000})
             for member in service.members]
    for member, (ana, _) in zip(service.members, pairs):
        ana.door = service.balancer
    for member in service.members:
        assert "not_handed_over" not in member.stop()
        member.start()
        service.await_whole()
    for pair in pairs:
        finish_game(*pair)
    assert sum(member.metric("rooms") for member in service.members) == len(pairs)


def test_the_whole_service_is_stopped_and_one_server_comes_back(scene):
    service = scene.service()
    ana, beto = scene.pair(service.balancer, service.balancer)
    for member in service.members:
        member.stop()
    assert re.search(r'rooms="1"', service.members[0].start().logs("joined"))
    finish_game(ana, beto)


def test_each_released_gato_plays_across_servers_and_a_kill(scene):
    for release in BUILD.glob("releases/*/build"):
        service = scene.service()
        owner, second, third = service.members
        opener = scene.link(owner, "Ana")
        room = opener.ask("create", first="x")["room"]
        token = opener.hears("joined")["token"]
        beto, fan = (scene.gato(command, room, "--server", door.address, "--name", name,
                                build=release, user=name)
                     for command, door, name in [("join", second, "Beto"), ("watch", third, "Fan")])
        beto.expect("You play O")
        fan.expect("You are watching")
        ana = scene.player(service.balancer, "Ana")
        ana.seat = {"room": room, "token": token, "seat": "x"}
        ana.move(0)
        beto.answer(r"played 1\.", "4")
        fan.expect(r"played 4\.")
        kill_the_owner(service)
        beto.expect("Connected again")
        ana.move(1)
        beto.answer(r"played 2\.", "5")
        ana.move(2)
        fan.expect(r"Ana won in 5 turns\.")
        beto.answer(r"Ana won in 5 turns\.", "r")
        beto.expect("Move 2 turned a draw into a loss")
