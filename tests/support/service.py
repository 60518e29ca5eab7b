"""Several gato-servers on one database, behind HAProxy as docs/cluster.md sets it up."""

import csv
import http.client
import os
import re
import shutil
import signal
import socket
import subprocess
import time
from contextlib import suppress
from pathlib import Path
from urllib.parse import urlsplit

from programs import BUILD, PATIENCE, Program

MANUAL = Path(__file__).parents[2] / "docs/cluster.md"
DOCUMENTED_PORT = 4286
DOCUMENTED_HOSTS = ["10.0.0.11", "10.0.0.12", "10.0.0.13"]
# Connections come from 127.0.0.1, so none of them can take a dead server's port at these.
LOOPBACK_HOSTS = ["127.0.0.11", "127.0.0.12", "127.0.0.13"]


def wait_until(holds, what):
    """Asks until it holds. A server that cannot be reached is asked again."""
    deadline = time.monotonic() + PATIENCE
    while True:
        with suppress(OSError, http.client.HTTPException):
            if result := holds():
                return result
        assert time.monotonic() < deadline, f"Gave up waiting until {what}."
        time.sleep(0.05)


class Door:
    """Where a client comes in: a server, or the balancer."""

    host, port = None, 0

    @property
    def address(self):
        return f"{self.host}:{self.port}"

    def get(self, path):
        """Returns the status and the body."""
        web = http.client.HTTPConnection(self.host, self.port, timeout=PATIENCE)
        try:
            web.request("GET", path)
            response = web.getresponse()
            return response.status, response.read().decode()
        finally:
            web.close()


class Member(Door):
    """One of the servers. It keeps its address when it is started again."""

    def __init__(self, stage, host, flags, wrapper=(), port=0):
        self.stage, self.host, self.port = stage, host, port
        self.flags, self.wrapper, self.past_logs = list(flags), wrapper, ""
        self.program = None

    def start(self):
        if self.program:
            self.past_logs += self.program.text
        self.program = self.stage.keep(Program(
            [*self.wrapper, BUILD / "gato-server", "--host", self.host, "--port", str(self.port),
             "--exit-with-stdin", *self.flags], self.stage.folder / "server"))
        self.port = int(self.program.expect(r"listening on \S+\n").rsplit(":", 1)[1])
        return self

    def signal(self, number):
        self.program.process.send_signal(number)

    def kill(self):
        self.signal(signal.SIGKILL)
        self.program.finish(-signal.SIGKILL)

    def stop(self):
        """Returns its log."""
        self.signal(signal.SIGTERM)
        self.logs("stopping")
        return self.program.finish()

    def freeze(self):
        self.signal(signal.SIGSTOP)
        os.waitid(os.P_PID, self.program.process.pid, os.WSTOPPED)

    def thaw(self):
        self.signal(signal.SIGCONT)

    def logs(self, event):
        """Waits for its next such line, and returns it."""
        return self.program.expect(rf"event={event}\b.*\n")

    def metric(self, name):
        return int(re.search(rf"^gato_{name} (\d+)$", self.get("/metrics")[1], re.M)[1])

    def whole_log(self):
        """Kills it, if it still runs."""
        if self.program.process.poll() is None:
            self.kill()
        return self.past_logs + self.program.text


class Balancer(Door):
    """The manual's block, with only its addresses changed."""

    def __init__(self, stage, host, members):
        config = re.search(r"```haproxy\n(.*?)```", MANUAL.read_text(), re.S)[1]
        self.stats = stage.folder / "haproxy.socket"
        with socket.create_server((host, 0), backlog=1024) as listener:
            self.host, self.port = listener.getsockname()
            changes = {f"bind :{DOCUMENTED_PORT}": f"bind fd@{listener.fileno()}"}
            for documented, member in zip(DOCUMENTED_HOSTS, members, strict=True):
                changes[f"{documented}:{DOCUMENTED_PORT}"] = member.address
            for old, new in changes.items():
                assert old in config, f"The manual's block has no {old}."
                config = config.replace(old, new)
            path = stage.folder / "haproxy.cfg"
            path.write_text(f"global\n    maxconn 400\n    stats socket {self.stats}\n{config}")
            program = shutil.which("haproxy", path=f"{os.environ['PATH']}:/usr/sbin")
            process = subprocess.Popen([program, "-q", "-db", "-f", path],
                                       pass_fds=[listener.fileno()])
        stage.callback(process.wait)
        stage.callback(process.kill)

    def servers(self):
        """HAProxy's own figures, a row for each."""
        with socket.socket(socket.AF_UNIX) as asking:
            asking.connect(str(self.stats))
            asking.sendall(b"show stat -1 4 -1\n")
            return list(csv.DictReader(asking.makefile()))

    def count_healthy(self):
        return sum(row["status"] == "UP" and row["check_status"].endswith("L7OK")
                   for row in self.servers())


class Service:
    """Three servers and their balancer, whole by the time that this returns."""

    def __init__(self, stage, url, *flags, balancer_host="127.0.0.1", hosts=LOOPBACK_HOSTS,
                 wrapper=lambda host: ()):
        self.stage, self.password = stage, urlsplit(url).password
        self.admin_key_file = stage.folder / "admin-key"
        flags = ["--db", url, "--trusted-proxy", balancer_host, "--admin-key-file",
                 str(self.admin_key_file), "--think-ms", "20", *flags]
        self.members = []
        stage.push(self.explain_failure)
        for host in hosts:
            self.members.append(Member(stage, host, flags, wrapper(host)).start())
        stage.push(self.check_logs)
        self.balancer = Balancer(stage, balancer_host, self.members)
        self.await_whole()

    def await_whole(self):
        others = len(self.members) - 1
        wait_until(lambda: all(member.metric("trunks") == others for member in self.members),
                   "every server reaches every other")
        wait_until(lambda: self.balancer.count_healthy() == len(self.members),
                   "the balancer uses every server")

    def owner(self):
        """The server that has the rooms, where only one has any."""
        def find():
            owners = [member for member in self.members if member.metric("rooms")]
            return len(owners) == 1 and owners[0]
        return wait_until(find, "one server has the rooms")

    def others(self, member):
        return [other for other in self.members if other is not member]

    def check_logs(self, *_):
        assert not any(self.password in member.whole_log() for member in self.members)

    def explain_failure(self, _, failure, __):
        for member in self.members if failure else []:
            failure.add_note(f"The log of {member.address} ends:\n{member.whole_log()[-3000:]}")
