"""gato-server itself on PostgreSQL: what it says to a mistake, moving in, and a failover."""

import os
import shutil
import sqlite3
import unittest
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path

from postgres import Postgres, free_port, wait_until
from programs import BUILD, Stage

FIXTURE = Path(__file__).parent.parent / "fixtures/format-1.db"


class OnPostgres(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        cls.postgres = Postgres()
        cls.addClassCleanup(cls.postgres.close)

    def setUp(self):
        self.stage = Stage()
        self.addCleanup(self.stage.close)

    def run_server(self, url, *flags, code=1):
        said = self.stage.run([BUILD / "gato-server", "--host", "127.0.0.1", "--port", "0",
                               "--exit-with-stdin", "--db", url, *flags]).finish(code)
        for secret in (self.postgres.password, "SECRET", "CRET"):
            self.assertNotIn(secret, said)
        return said


class Mistakes(OnPostgres):
    def test_a_wrong_url_gets_advice(self):
        url, port = self.postgres.url(), str(self.postgres.port)
        for wrong, advice in (
                (url.replace(self.postgres.password, "SECRET"), "Check the user's name, and the"),
                (url.replace(":" + self.postgres.password, ""), "Give the password"),
                (url + "x", "Check its name, or make it with: createdb"),
                (url.replace(f":{port}/", f":{free_port()}/"), "Check that PostgreSQL is running"),
                (url + "?sslmode=require", "Check sslmode"),
                (url + "?options=-csearch_path%3Dnowhere", "Make the schema"),
                (url + "?options=-cdefault_transaction_read_only%3Don", "Name the primary"),
                (url + "?pasword=SECRET", "check the parameters"),
                ("postgresql://gato:SE%CRET@127.0.0.1/gato", "Write % as %25"),
                ("postgresql://gato:SE@CRET@127.0.0.1/gato", "write @ as %40"),
                ("postgresql://gato:SECRET/gato", "Give each port as a number"),
                ("postgress://gato:SECRET@127.0.0.1/gato", "Start it with postgresql://")):
            with self.subTest(advice):
                self.assertIn(advice, self.run_server(wrong))
        self.assertEqual(os.listdir(self.stage.folder / "ana"), [])

    def test_a_database_that_is_not_fit_is_left_untouched(self):
        self.postgres.sql("CREATE DATABASE theirs; CREATE DATABASE latin OWNER gato"
                          " ENCODING LATIN1 TEMPLATE template0")
        self.assertIn("Connect as the owner", self.run_server(self.postgres.url("theirs")))
        self.assertIn("--encoding UTF8", self.run_server(self.postgres.url("latin")))
        self.postgres.sql("CREATE TABLE gato (name text); GRANT ALL ON SCHEMA public TO gato",
                          "theirs")
        self.assertIn("not gato's", self.run_server(self.postgres.url("theirs")))
        self.assertEqual(self.postgres.sql("SELECT count(*) FROM pg_stat_user_tables", "theirs"),
                         "1")

    def test_a_user_who_may_only_read_is_told_so(self):
        self.run_server(self.postgres.url(), code=0)
        self.postgres.sql(f"CREATE ROLE reader LOGIN PASSWORD '{self.postgres.password}'"
                          " IN ROLE pg_read_all_data")
        self.assertIn("Connect as the owner",
                      self.run_server(self.postgres.url().replace("//gato", "//reader")))

    def test_options_that_are_for_a_file_are_refused(self):
        url = self.postgres.url()
        self.assertIn("pg_dump", self.run_server(url, "--backup", "copy.db", code=2))
        self.assertIn("Leave --sync out", self.run_server(url, "--sync", "normal"))
        self.assertIn("give --db the URL", self.run_server("a.db", "--import", "b.db", code=2))
        self.assertIn("give --db the URL", self.run_server(url, "--import", url, code=2))


class MovingIn(OnPostgres):
    def setUp(self):
        super().setUp()
        self.name = self.postgres.new_database()
        self.url = self.postgres.url(self.name)
        self.old = self.stage.folder / "old %3F#?"
        self.old.mkdir()
        self.file = shutil.copy(FIXTURE, self.old / "gato.db")

    def take_in(self, file, code=1):
        return self.run_server(self.url, "--import", file, code=code)

    def count(self, table):
        return int(self.postgres.sql(f"SELECT count(*) FROM {table}", self.name))

    def test_a_file_is_copied_once_and_only_read(self):
        self.assertRegex(self.take_in(self.file, 0), r"^Imported 3 rooms, \d games, .*\.\n$")
        self.assertEqual(os.listdir(self.old), ["gato.db"])
        self.assertEqual(self.file.read_bytes(), FIXTURE.read_bytes())
        self.assertIn("is not empty", self.take_in(self.file))

    def test_a_crashed_servers_file_is_copied_with_its_log(self):
        server = self.stage.server("--db", self.file)
        wire = self.stage.wire(server)
        joined = wire.ask("create", hotseat=True)
        wire.move("x", 4)
        self.assertIn("is in use by another server", self.take_in(self.file))
        server.kill()
        stored = [Path(f"{self.file}{end}") for end in ("", "-wal")]
        before = [path.read_bytes() for path in stored]
        self.assertIn("4 rooms", self.take_in(self.file, 0))
        self.assertEqual([path.read_bytes() for path in stored], before)
        wire = self.stage.wire(self.stage.server("--db", self.url))
        wire.ask("join", room=joined["room"], token=joined["token"])
        self.assertEqual(wire.state["moves"], [4])

    def test_what_cannot_be_copied_whole_leaves_nothing(self):
        self.assertIn("No such file", self.take_in(self.old / "none.db"))
        (self.old / "empty.db").touch()
        self.assertIn("not a gato database", self.take_in(self.old / "empty.db"))
        with closing(sqlite3.connect(self.file)) as db, db:
            db.execute("UPDATE play SET moves = x'04000400' WHERE serial = 1")
        self.assertRegex(self.take_in(self.file), "is damaged.*--import")
        self.assertEqual(self.count("games") + self.count("leases"), 0)

    def test_a_database_that_a_server_is_using_is_refused(self):
        server = self.stage.server("--db", self.url)
        self.postgres.sql("UPDATE leases SET lasts = '1 h'", self.name)
        self.assertIn("Stop its servers", self.take_in(self.file))
        server.finish()
        self.take_in(self.file, 0)


class Failover(OnPostgres):
    def waiting(self):
        return self.postgres.sql("SELECT pid FROM pg_stat_activity WHERE wait_event = 'SyncRep'")

    def come_back(self, server, joined):
        def attempt():
            try:
                wire = self.stage.wire(server)
                wire.ask("join", room=joined["room"], token=joined["token"])
                return wire
            except (ValueError, OSError):  # it said bye, and hung up
                return None
        return wait_until(attempt, "the server serves again")

    def test_only_what_the_standby_has_is_ever_shown(self):
        standby = self.stage.enter_context(Postgres(standby_of=self.postgres))
        server = self.stage.server("--db", self.postgres.url("gato", standby))
        wire = self.stage.wire(server)
        joined = wire.ask("create", hotseat=True)
        wire.move("x", 4)

        # A cancelled wait is reported as a success. The server must go back to waiting.
        standby.stop()
        first = wait_until(self.waiting, "a write waits for the standby")
        with ThreadPoolExecutor() as pool:
            move = pool.submit(wire.move, "o", 0)
            for _ in range(3):
                self.postgres.sql(f"SELECT pg_cancel_backend({first})")
                first = wait_until(self.waiting, "it waits again")
            self.postgres.crash()
            standby.start()
            standby.promote()
            is_acknowledged = move.exception() is None
        moves = self.come_back(server, joined).state["moves"]
        self.assertIn(moves, [[4, 0]] if is_acknowledged else [[4], [4, 0]])
        self.assertEqual(standby.sql("SELECT count(*) FROM leases"), "1", "it kept its lease")
        self.come_back(server, joined).move("xo"[len(moves) % 2], 8)
        self.assertNotIn(self.postgres.password, server.finish())
