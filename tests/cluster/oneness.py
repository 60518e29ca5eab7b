"""A client on any server sees one service, wherever its games were stored before."""

import re

from postgres import program
from programs import BUILD
from scene import finish_game
from service import LOOPBACK_HOSTS, Member, wait_until


def test_rooms_seekers_and_games_are_found_from_any_server(scene):
    first, second, third = scene.service().members
    ana, beto = scene.player(first, "Ana"), scene.player(second, "Beto")
    ana.sit("seek", rated=True)
    room = beto.sit("seek", rated=True)
    assert ana.until(lambda state: state["status"] == "playing")["room"] == room
    x, o = (ana, beto) if ana.seat["seat"] == ana.link.state["first"] else (beto, ana)
    fan = scene.link(third, "Fan")
    assert [listed["room"] for listed in fan.ask("list")["rooms"]] == [room]
    fan.ask("watch", room=room)
    for player, cell in zip([x, o] * 3, [0, 3, 1, 4, 2]):
        player.move(cell)
    x.link.ask("chat", room=room, text="¡bien!")
    assert fan.hears("chat")["text"] == "¡bien!"
    fan.until(lambda state: state["status"] == "over")
    for member in (first, second, third):
        reader = scene.link(member, "Reader")
        assert len(reader.ask("review", room=room, game=1)["moves"]) == 5
        assert reader.ask("profile", player=x.id)["ratings"][0]["rating"] > 1500


def test_the_hosts_actions_reach_every_server(scene):
    service = scene.service()
    first, second, third = service.members

    def admin(*words):
        return scene.gato("admin", *words, "--server", third.address,
                          "--admin-key-file", str(service.admin_key_file)).finish()

    ana, beto = scene.pair(first, second)
    rude = scene.link(service.balancer, "Rude", source="127.0.0.7")
    people = admin("who")
    assert re.search(r"127\.0\.0\.7 .*Rude", people), people
    assert "Ana" in people and "Beto" in people, people
    assert ana.seat["room"] in admin("rooms")

    admin("announce", "Five minutes left")
    for link in (ana.link, beto.link, rude):
        assert link.hears("announcement")["text"] == "Five minutes left"
    admin("rename", "Beto", "Pupil 7")
    ana.until(lambda state: state["players"]["o"]["name"] == "Pupil 7")

    def is_banned_at(door):
        link = scene.link(door, source="127.0.0.7")
        link.tell("hello", name="Polite")
        return link.read().get("code") == "banned"

    admin("ban", "Rude", "--address")
    assert rude.last_words()[-1]["type"] == "bye"
    for door in (*service.members, service.balancer):
        wait_until(lambda: is_banned_at(door), "the ban has reached it")
    finish_game(ana, beto)
    admin("close", ana.seat["room"])
    for player in (ana, beto):
        player.link.hears("closed")


def test_a_game_moves_in_from_a_file_and_comes_back_from_a_backup(scene):
    alone = Member(scene, LOOPBACK_HOSTS[0], ["--db", "gato.db"]).start()
    ana, beto = scene.pair(alone, alone)
    alone.stop()
    url, restored = scene.new_url(), scene.new_url()
    scene.run([BUILD / "gato-server", "--db", url, "--import", "gato.db"], "server").finish()
    service = scene.service(url=url)
    ana.door = beto.door = service.balancer
    ana.move(1)
    scene.run([program("pg_dump"), "--format", "custom", "--file", "monday.dump", url]).finish()
    for member in service.members:
        member.stop()
    scene.run([program("pg_restore"), "--no-owner", "--dbname", restored, "monday.dump"]).finish()
    ana.door = beto.door = Member(scene, LOOPBACK_HOSTS[0], ["--db", restored]).start()
    for player in (ana, beto):
        player.close()
    assert beto.until(bool)["moves"] == [0, 3, 1]
    finish_game(ana, beto)
