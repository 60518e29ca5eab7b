"""A release's gato plays on today's server, and today's on the release's."""

from programs import BOT
from release import NEW, OLD, ReleaseTest


class MixedPlay:
    """CLIENT plays on SERVER, against a gato of the server's own age."""

    def setUp(self):
        super().setUp()
        self.server = self.stage.server("--db", "gato.db", build=self.SERVER)

    def gato(self, command, *words, user="ana"):
        build = self.SERVER if user == "beto" else self.CLIENT
        return self.stage.gato(command, "--server", self.server.address, "--name", user.title(),
                               *words, build=build, user=user)

    def restart_server(self):
        self.server.kill()
        self.server = self.stage.server("--db", "gato.db", "--port", str(self.server.port),
                                        build=self.SERVER)

    def test_an_invitation_with_offers_chat_a_spectator_a_restart_and_a_review(self):
        ana = self.gato("create", "--clock", "60+1")
        link = ana.expect(r"http://\S+/r/\w{6}")
        beto = self.gato("join", link, user="beto")
        beto.expect("You play O")
        fan = self.gato("watch", link, user="fan")
        fan.expect("You are watching")
        ana.type("say ¡hola!", "1")
        beto.expect("¡hola!")
        beto.type("9")
        ana.answer("played 9", "takeback")
        self.stage.spectator(self.server, link[-6:]).until(lambda state: "offer" in state)
        beto.type("accept")
        self.stage.spectator(self.server, link[-6:]).until(lambda state: state["moves"] == [])
        self.restart_server()
        for program in (ana, beto, fan):
            program.expect("Connected again")
        ana.type("1", "2", "3", "r")
        beto.type("4", "5")
        ana.expect(r"You won in 5 turns\.(?s:.*)Move 2 turned a draw into a loss")
        fan.expect(r"Ana won in 5 turns\.")
        ana.type("q", "y")
        beto.answer(r"Ana won in 5 turns\.", "y")
        ana.expect("Game 2")
        beto.type("resign")
        ana.expect("Beto resigned")

    def test_a_quick_match(self):
        ana = self.gato("quick", "--rules", "4x4k3")
        ana.expect("(?i)waiting|looking")
        beto = self.gato("quick", "--rules", "4x4k3", user="beto")
        ana.type("1", "2", "3")
        beto.type("5", "6")
        beto.expect(r"Ana won in 5 turns\.")
        ana.expect(r"You won in 5 turns\.")

    def test_the_computer_with_a_hint_and_a_kept_seat(self):
        ana = self.gato("play", "--level", "best")
        ana.type("1", "hint")
        self.assertIn("Hint:", ana.finish())
        said = self.run_gato(self.CLIENT, "resume", typed=["2", "4"])
        self.assertIn("You have been defeated by a computer in 6 turns.", said)

    def test_the_list_and_a_replay(self):
        wire = self.stage.wire(self.server)
        room = wire.ask("create", hotseat=True)["room"]
        for index, cell in enumerate([0, 3, 1, 4, 2]):
            wire.move("xo"[index % 2], cell)
        self.assertIn(room, self.gato("list").finish())
        self.assertIn("Beto won in 5 turns.", self.gato("replay", room).finish())

    def test_a_bot_against_the_computer(self):
        said = self.gato("bot", "--level", "best", "--games", "2", "--", *BOT).finish()
        self.assertIn("0 won, 0 drawn, 2 lost", said)

    def test_two_bots_in_a_quick_match(self):
        bots = [self.gato("bot", "--games", "2", "--", *BOT, user=user) for user in ("ana", "beto")]
        for bot in bots:
            self.assertIn("1 won, 0 drawn, 1 lost", bot.finish())

    def test_a_bot_in_a_persons_room(self):
        beto = self.gato("create", user="beto")
        bot = self.gato("bot", "--room", beto.expect(r"http://\S+/r/\w{6}"), "--", *BOT)
        beto.type("4", "5", "6")
        self.assertIn("0 won, 0 drawn, 1 lost", bot.finish())


class OldClientOnNewServer(MixedPlay, ReleaseTest):
    CLIENT, SERVER = OLD, NEW

    def test_a_game_against_a_strength_is_watched_reviewed_and_saved(self):
        wire = self.stage.wire(self.server)
        room = wire.ask("create", rules="gomoku", computer="best", strength=5,
                        moves=[112, 0, 113, 2, 114, 4, 115, 6])["room"]
        fan = self.gato("watch", room, user="fan")
        fan.expect("You are watching")
        wire.move("x", 116)
        fan.expect(r"won in 9 turns\.")
        record = wire.ask("replay", room=room, game=1)["record"]
        self.assertIn("strength 5", record)
        (self.stage.folder / "fan/game.txt").write_text(record)
        for target in (room, "game.txt"):
            self.assertIn("is an estimate", self.gato("replay", target, user="fan").finish())


class NewClientOnOldServer(MixedPlay, ReleaseTest):
    CLIENT, SERVER = NEW, OLD

    def test_a_strength_is_refused_in_plain_words(self):
        self.gato("play", "--rules", "gomoku", "--strength", "5").expect("too old for strengths")
