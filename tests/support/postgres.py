"""A private PostgreSQL for tests and benchmarks, on loopback, in a temporary folder.

    with Postgres() as primary, Postgres(standby_of=primary) as standby:
        url = primary.url("gato", standby)
        primary.crash()
        standby.promote()
"""

import glob
import os
import pwd
import random
import secrets
import shutil
import signal
import socket
import subprocess
import tempfile
import time
from contextlib import suppress
from pathlib import Path

PATIENCE = int(os.environ.get("GATO_PATIENCE", 60))  # seconds
USER = "gato"  # an ordinary role, which owns its databases
SUPERUSER = "postgres"
# Below the ports that the system hands out, so that a stopped server finds its own free again.
PORTS = range(20000, 32000)


def program(name):
    """Debian keeps the server's programs out of the PATH."""
    found = glob.glob(f"/usr/lib/postgresql/*/bin/{name}")
    path = max(found, key=lambda path: float(path.split("/")[4]), default=shutil.which(name))
    assert path, f"PostgreSQL's {name} is missing. Run: make deps FOR=postgres"
    return path


def ordinary_user():
    """PostgreSQL refuses to run as root."""
    nobody = pwd.getpwnam("nobody")
    return (nobody.pw_uid, nobody.pw_gid) if os.getuid() == 0 else None


def command(name, *words):
    """Where setpriv exists, the program ends with the thread that started it."""
    user = ordinary_user()
    become = [f"--reuid={user[0]}", f"--regid={user[1]}", "--clear-groups"] if user else []
    wrapper = ["setpriv", *become, "--pdeathsig=QUIT"] if user or shutil.which("setpriv") else []
    return [*wrapper, program(name), *map(str, words)]


def free_port():
    while True:
        with socket.socket() as probe, suppress(OSError):
            probe.bind(("127.0.0.1", random.SystemRandom().choice(PORTS)))
            return probe.getsockname()[1]


def wait_until(holds, what):
    deadline = time.monotonic() + PATIENCE
    while not (result := holds()):
        assert time.monotonic() < deadline, f"Gave up waiting until {what}."
        time.sleep(0.01)
    return result


class Postgres:
    """A running server with the empty database "gato", or a synchronous standby of one.

    Unless it `is_durable`, it does not wait for the disk, and so survives only a crash of its own.
    Other keywords are settings of PostgreSQL's.
    """

    def __init__(self, standby_of=None, is_durable=False, **settings):
        self.folder = Path(tempfile.mkdtemp(prefix="gato-postgres-"))
        if user := ordinary_user():
            os.chown(self.folder, *user)
        self.data, self.log = self.folder / "data", self.folder / "log"
        self.port, self.process = free_port(), None
        self.password = standby_of.password if standby_of else secrets.token_hex(12)
        self.settings = {
            "listen_addresses": "127.0.0.1", "port": self.port,
            "unix_socket_directories": self.folder, "fsync": "on" if is_durable else "off",
            "wal_retrieve_retry_interval": "100ms", **settings}
        try:
            self.follow(standby_of) if standby_of else self.create()
        except BaseException:
            self.close()
            raise

    def run(self, name, *words, text=None):
        done = subprocess.run(command(name, *words), input=text, capture_output=True, text=True,
                              cwd=self.folder, env={"PATH": os.environ["PATH"]})
        assert done.returncode == 0, f"{name} failed: {done.stderr}"
        return done.stdout.strip()

    def create(self):
        self.run("initdb", "--no-sync", "--no-locale", "--encoding=UTF8", "--auth-local=trust",
                 "--auth-host=scram-sha-256", f"--username={SUPERUSER}", self.data)
        self.start()
        self.sql(f"CREATE ROLE {USER} LOGIN PASSWORD '{self.password}';"
                 f"CREATE DATABASE gato OWNER {USER}", "postgres")

    def follow(self, primary):
        self.run("pg_basebackup", "--no-sync", "--checkpoint=fast", "--write-recovery-conf",
                 "--dbname", primary.admin_url(), "--pgdata", self.data)
        self.start()
        self.set(synchronous_standby_names="")
        primary.set(synchronous_standby_names="*")
        wait_until(lambda: primary.sql("SELECT count(*) FROM pg_stat_replication"
                                       " WHERE sync_state = 'sync'") != "0", "the standby follows")

    def url(self, database="gato", *others):
        """For gato-server. It names this server and then the others."""
        hosts = ",".join(f"127.0.0.1:{server.port}" for server in (self, *others))
        return f"postgresql://{USER}:{self.password}@{hosts}/{database}"

    def admin_url(self, database="gato"):
        return f"postgresql:///{database}?host={self.folder}&port={self.port}&user={SUPERUSER}"

    def sql(self, text, database="gato"):
        """Runs statements as the superuser. A row is a line, with | between its columns."""
        return self.run("psql", "--no-psqlrc", "--quiet", "--no-align", "--tuples-only",
                        "--set=ON_ERROR_STOP=1", self.admin_url(database), text=text)

    def set(self, **settings):
        self.sql("".join(f"ALTER SYSTEM SET {name} = '{value}';"
                         for name, value in settings.items()) + "SELECT pg_reload_conf()")

    def new_database(self):
        """Returns its name."""
        name = f"gato_{secrets.token_hex(4)}"
        self.sql(f"CREATE DATABASE {name} OWNER {USER}")
        return name

    def is_ready(self):
        assert self.process.poll() is None, f"PostgreSQL ended:\n{self.log.read_text()}"
        with suppress(FileNotFoundError):
            lines = (self.data / "postmaster.pid").read_text().split()
            return lines[:1] == [str(self.process.pid)] and lines[-1] in ("ready", "standby")

    def start(self):
        flags = [f"--{name}={value}" for name, value in self.settings.items()]
        with self.log.open("a") as log:
            self.process = subprocess.Popen(
                command("postgres", "-D", self.data, *flags), cwd=self.folder,
                env={"PATH": os.environ["PATH"]}, stdin=subprocess.DEVNULL, stdout=log, stderr=log)
        wait_until(self.is_ready, "PostgreSQL is ready")

    def end(self, how):
        if self.process and self.process.poll() is None:
            self.thaw()
            self.process.send_signal(how)
            self.process.wait(PATIENCE)

    def stop(self):
        """In good order, as for maintenance."""
        self.end(signal.SIGINT)

    def crash(self):
        """At once, so that the next start recovers from the log."""
        self.end(signal.SIGQUIT)

    def promote(self):
        assert self.sql("SELECT pg_promote()") == "t"

    def pids(self):
        """The server's own, and then its children's."""
        children = subprocess.run(["pgrep", "-P", str(self.process.pid)], capture_output=True)
        return [self.process.pid, *map(int, children.stdout.split())]

    def signal_all(self, number):
        self.process.send_signal(number)
        for pid in self.pids()[1:]:
            with suppress(ProcessLookupError):
                os.kill(pid, number)

    def freeze(self):
        self.signal_all(signal.SIGSTOP)

    def thaw(self):
        self.signal_all(signal.SIGCONT)

    def close(self):
        self.crash()
        shutil.rmtree(self.folder)

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.close()
