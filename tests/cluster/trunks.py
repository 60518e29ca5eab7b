"""What lies between servers, and who may use it."""

import re
import secrets
import socket
import ssl
import threading
from contextlib import suppress

from certificates import make_certificate
from scene import finish_game
from service import LOOPBACK_HOSTS, Member, wait_until


class Tap:
    """Stands at a server's advertised address, passes everything on, and keeps what it sees.
    Given a certificate, it ends TLS and starts it again."""

    def __init__(self, scene, certificate=None):
        self.listener = scene.enter_context(socket.create_server(("127.0.0.1", 0)))
        self.port = self.listener.getsockname()[1]
        self.certificate, self.seen = certificate, bytearray()

    def lead_to(self, member):
        threading.Thread(target=self.accept, args=[member], daemon=True).start()

    def accept(self, member):
        while self.listener.fileno() >= 0:
            with suppress(OSError):
                caller, _ = self.listener.accept()
                ends = caller, socket.create_connection((member.host, member.port))
                threading.Thread(target=self.take_turns if self.certificate else self.relay,
                                 args=ends, daemon=True).start()

    def relay(self, caller, callee):
        threading.Thread(target=self.copy, args=(callee, caller), daemon=True).start()
        self.copy(caller, callee)

    def copy(self, source, sink):
        with source, sink, suppress(OSError):
            while data := source.recv(1 << 16):
                self.seen += data
                sink.sendall(data)

    def take_turns(self, caller, callee):
        serving = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
        serving.load_cert_chain(self.certificate, self.certificate.with_suffix(".key"))
        with suppress(OSError), serving.wrap_socket(caller, server_side=True) as source, \
                trusting(self.certificate).wrap_socket(callee) as sink:
            while data := source.recv(1 << 16):
                self.seen += data
                sink.sendall(data)
                source, sink = sink, source


def trusting(certificate):
    context = ssl.create_default_context(cafile=certificate)
    context.check_hostname = False
    return context


def tls_flags(certificate):
    return ["--tls-cert", str(certificate), "--tls-key", str(certificate.with_suffix(".key"))]


def two_servers(scene, tap, *flags):
    """The first is reached through the tap, by a name."""
    flags = ["--db", scene.new_url(), *flags]
    first = Member(scene, LOOPBACK_HOSTS[0], [*flags, "--advertise", f"localhost:{tap.port}"])
    tap.lead_to(first.start())
    return first, Member(scene, LOOPBACK_HOSTS[1], flags).start()


def test_a_trunk_is_encrypted_if_the_servers_have_tls(scene):
    certificate = make_certificate(scene.folder, "gato")
    for flags in ([], tls_flags(certificate)):
        tap = Tap(scene)
        finish_game(*scene.pair(*two_servers(scene, tap, *flags)))
        assert tap.seen
        assert (b"gato-trunk" in tap.seen, b'"state"' in tap.seen) == (not flags, not flags)


def test_tls_passes_through_the_balancer(scene):
    certificate = make_certificate(scene.folder, "gato")
    service = scene.service(*tls_flags(certificate))
    finish_game(*scene.pair(service.balancer, service.balancer, {"tls": trusting(certificate)}))
    assert service.balancer.get("/")[0] == 403
    plain = scene.link(service.balancer)
    plain.tell("ping")
    assert plain.read()["code"] == "tls_required"

    bare = Member(scene, LOOPBACK_HOSTS[0], service.members[0].flags[:2]).start()
    for member in service.members:
        assert "without TLS" in member.logs("trunk_refused")
    bare.logs("trunk_failed")
    assert bare.metric("trunks") == 0


def test_a_proof_does_not_pass_between_two_tls_sessions(scene):
    certificate = make_certificate(scene.folder, "gato")
    tap = Tap(scene, certificate)
    first, second = two_servers(scene, tap, *tls_flags(certificate))
    first.program.expect(r"event=trunk_refused .*does not know this database's secret")
    assert b"gato-trunk" in tap.seen and second.metric("trunks") == 0


def answers_to(scene, door, *lines):
    """All that it says to these lines, until it hangs up."""
    link = scene.link(door)
    link.socket.sendall("".join(lines).encode())
    said = b""
    with suppress(ConnectionResetError):
        while more := link.socket.recv(1 << 16):
            said += more
    return said.decode()


def test_a_client_cannot_pose_as_a_server(scene):
    service = scene.service()
    server = service.members[0]
    guess = f"{secrets.token_hex(32)}\n"
    greeting = f"gato-trunk/1 {server.metric('server_id')} {guess}"
    refused = server.metric("trunks_refused_total")
    challenges = [answers_to(scene, server, greeting, rest)
                  for rest in (guess, '{"type":"list"}\n', "\n", "a" * 200, "")]
    assert all(re.fullmatch(r"[0-9a-f]{64}\n", said) for said in challenges), challenges
    assert len(set(challenges)) == len(challenges)
    assert answers_to(scene, server, f"gato-trunk/1 0 {guess}") == ""
    wait_until(lambda: server.metric("trunks_refused_total") == refused + 6, "all are counted")

    outsider = scene.link(service.balancer)
    outsider.socket.sendall(greeting.encode())
    assert outsider.read()["code"] == "bad_json"


def test_a_full_server_takes_trunks_and_they_take_no_places(scene):
    flags = ["--db", scene.new_url(), "--per-address", "0", "--max-connections", "1"]
    first = Member(scene, LOOPBACK_HOSTS[0], flags).start()
    ana = scene.player(first, "Ana")
    room = ana.sit("create", first="x")
    second = Member(scene, LOOPBACK_HOSTS[1], flags).start()
    second.program.expect(r'event=trunks up="1"')
    first.program.expect(r'event=trunks up="1"')
    beto = scene.player(second, "Beto")
    beto.sit("join", room=room)
    ana.move(0)
    beto.move(3)
    finish_game(ana, beto)
    assert scene.link(first).read()["code"] == "server_full"
