"""The database goes away."""

import signal

from postgres import Postgres
from scene import finish_game
from service import wait_until


def await_unhealthy(service):
    for member in service.members:
        wait_until(lambda: member.get("/healthz")[0] == 503 and member.metric("lapses_total"),
                   "it says that it cannot serve")
        member.logs("database_away")
        assert member.metric("server_id") == 0


def test_the_database_restarts(scene):
    postgres = scene.enter_context(Postgres())
    service = scene.service(url=postgres.url())
    first, second, third = service.members
    ana, beto = scene.pair(first, second)
    ana.until(lambda state: state["turn"] == "x")
    postgres.stop()
    ana.link.tell("move", id=99, room=ana.seat["room"], cell=1)
    said = ana.link.last_words() + beto.link.last_words()
    assert not any(one["type"] == "ok" or 1 in one.get("moves", []) for one in said), said
    await_unhealthy(service)
    newcomer = scene.link(third)
    newcomer.tell("create")
    assert "storage_failed" in str(newcomer.last_words())

    postgres.start()
    for player in (ana, beto):
        player.close()
        player.door = service.balancer
    finish_game(ana, beto)
    service.await_whole()
    for member in service.members:
        member.logs("database_back")
    assert [member.get("/healthz")[0] for member in service.members] == [200] * 3


def test_a_server_stops_while_the_database_hangs(scene):
    postgres = scene.enter_context(Postgres())
    service = scene.service(url=postgres.url())
    owner = service.members[0]
    ana, beto = scene.pair(owner, service.balancer)
    postgres.freeze()
    owner.signal(signal.SIGTERM)
    owner.logs("stopping")
    assert owner.get("/healthz") == (503, "This server is stopping.\n")
    assert "not_handed_over" in owner.program.finish()
    postgres.thaw()
    ana.door = service.balancer
    finish_game(ana, beto)


def test_the_database_fails_over(scene):
    primary = scene.enter_context(Postgres())
    standby = scene.enter_context(Postgres(standby_of=primary))
    service = scene.service(url=primary.url("gato", standby))
    ana, beto = scene.pair(service.balancer, service.balancer)
    primary.crash()
    standby.promote()
    finish_game(ana, beto)
    service.await_whole()
