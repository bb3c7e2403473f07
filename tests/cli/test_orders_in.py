"""Orders on their way back to the referee: rows F8 and F9, and player files that cannot be trusted."""

import json

from harness import Campaign
from post import PostCase

KING = "The King’s Army"
MARCH = "Orders for The King's Army\nefforts: march 28"
SCREEN = "Orders for The King's Army\nefforts: screen"


class Letters(PostCase):
    def setUp(self):
        super().setUp()
        self.game, self.prussia, _ = self.sample_and_desks()

    def test_orders_are_one_step_that_can_be_undone(self):
        self.take(self.game, self.letter(self.prussia, MARCH + "\n\nOrders for Advance Guard\nefforts: screen"))
        self.assertEqual(self.orders(self.game), {KING: ["march 28"], "Advance Guard": ["screen"]})
        self.game.run("undo")
        self.assertEqual(self.orders(self.game), {})

    def test_f8_another_turn(self):
        self.game.script("syw.resolve\nsyw.resolve\nsyw.resolve")
        self.not_taken(self.game, "for turn 3, and it is now turn 4", self.letter(self.prussia, MARCH, turn=3))

    def test_f8_another_campaign_even_from_the_same_seed(self):
        self.not_taken(self.sample(), "another campaign", self.letter(self.prussia, MARCH))

    def test_f8_the_same_orders_twice(self):
        for revision in (1, None):
            game = self.game.copy(f"twice-{revision}")
            self.take(game, self.letter(self.prussia, MARCH, revision=revision))
            self.not_taken(game, "already been taken in", self.letter(self.prussia, MARCH.upper(), revision=revision))

    def test_f8_the_later_revision_stands_in_either_order(self):
        first, second = self.letter(self.prussia, MARCH), self.letter(self.prussia, SCREEN, revision=2)
        backwards = self.game.copy("backwards")
        self.take(backwards, second)
        self.not_taken(backwards, "Revision 2 has already been taken in", first)
        self.take(self.game, first)
        self.take(self.game, second)
        self.assertEqual([self.orders(self.game), self.orders(backwards)], [{KING: ["screen"]}] * 2)

    def test_f8_half_a_file(self):
        whole = self.letter(self.prussia, MARCH)
        self.not_taken(self.game, "", whole[:whole.index("END")])
        self.prussia.do(f"syw.order 'unit={KING}' efforts=screen")
        half = self.folder / "half.acetate"
        half.write_bytes(self.prussia.path.read_bytes()[:self.prussia.path.stat().st_size // 2])
        self.refused(self.game, "not a whole player’s file", "import", "orders", half)

    def test_f8_identity_comes_from_the_contents(self):
        path = self.folder / "Allied player (Alliance) - turn 9.orders"
        path.write_text(self.letter(self.prussia, MARCH))
        self.refused(self.game, "from Prussian player, not Alliance", "import", "orders", path, "--side", "Alliance")
        self.assertIn("Prussian player", self.game.json("import", "orders", path)["text"])

    def test_a_guessed_token(self):
        text = self.letter(self.prussia, MARCH)
        self.not_taken(self.game, "token", text.replace("Token: ", "Token: X"))

    def test_one_illegal_order_spoils_them_all_and_is_quoted(self):
        said = self.not_taken(self.game, "eight squares",
                              self.letter(self.prussia, MARCH + "\n\nOrders for Advance Guard\nefforts: march 1"))
        self.assertIn("Advance Guard", said)

    def test_the_referees_commands_cannot_be_posted(self):
        for command in ("syw.power", "unit.move", "staff.orders"):
            self.not_taken(self.game, command, self.letter(self.prussia, f"Orders for Prussia ({command})"))

    def held(self):
        return self.game.show()["held_orders"]

    def test_f9_orders_to_an_enemy_are_held_and_only_the_players_own_can_be_applied(self):
        self.take(self.game, self.letter(self.prussia, MARCH + "\n\nOrders for Imperial Army\nefforts: screen"))
        self.assertEqual(self.orders(self.game), {})
        self.assertIn("does not command", self.held()[0]["reason"])
        self.assertEqual(self.game.show("--as", "Prussia")["held_orders"], [])
        self.game.run("release", self.held()[0]["id"])
        self.assertEqual((self.orders(self.game), self.held()), ({KING: ["march 28"]}, []))

    def test_f9_a_replaced_players_orders_are_held(self):
        self.game.do("player.replace 'player=Prussian player' name=Clara")
        self.take(self.game, self.letter(self.prussia, MARCH))
        self.assertEqual(self.orders(self.game), {})
        self.assertIn("Clara has replaced", self.held()[0]["reason"])
        self.not_taken(self.game, "already being held", self.letter(self.prussia, MARCH))
        self.take(self.game, self.letter(self.desks(self.game)[0], SCREEN))
        self.assertEqual(self.orders(self.game), {KING: ["screen"]})

    def test_different_orders_with_one_revision_are_held(self):
        self.take(self.game, self.letter(self.prussia, MARCH))
        self.take(self.game, self.letter(self.prussia, SCREEN))
        self.assertEqual((self.orders(self.game), len(self.held())), ({KING: ["march 28"]}, 1))

    def test_f9_two_players_of_one_name(self):
        self.game.script("player.edit 'player=Prussian player' name=Sam\n"
                         "player.add name=sam side=Prussia 'formations=Advance Guard'")
        whole, _, part = self.desks(self.game)
        self.assertNotEqual(whole.path.name.casefold(), part.path.name.casefold())
        self.take(self.game, self.letter(part, "Orders for Advance Guard\nefforts: screen"))
        self.take(self.game, self.letter(whole, MARCH))
        self.take(self.game, self.letter(part, SCREEN, revision=2))
        self.assertEqual(self.orders(self.game), {KING: ["march 28"], "Advance Guard": ["screen"]})
        self.assertEqual(len(self.held()), 1)


class Desks(PostCase):
    def setUp(self):
        super().setUp()
        self.game, self.desk, _ = self.sample_and_desks()

    def test_a_desk_takes_orders_and_nothing_else(self):
        self.refused(self.desk, "player’s file", "do", "syw.resolve")
        self.refused(self.desk, "player’s file", "do", "unit.move", f"unit={KING}", "to=1,1")
        self.refused(self.desk, "player’s file", "dispatch", self.folder / "more")
        self.refused(self.desk, "no unit called", "do", "syw.order", "unit=Imperial Army")
        self.refused(self.desk, "eight squares", "do", "syw.order", f"unit={KING}", "efforts=march 1")

    def test_orders_that_cannot_be_saved_do_not_count_as_sent(self):
        self.desk.script(f"syw.order 'unit={KING}' efforts=screen")
        self.refused(self.desk, "nowhere", "send", self.folder / "nowhere" / "mine.orders")

    def test_the_last_word_on_each_army_is_sent_and_revisions_count_submissions(self):
        self.desk.script(f"syw.order 'unit={KING}' efforts=screen\nsyw.order 'unit={KING}' 'efforts=march 28'")
        first = self.desk.run("send").stdout
        self.assertNotIn("screen", first)
        self.assertIn("Revision: 1", first)
        self.assertEqual(self.desk.run("send").stdout, first)
        self.desk.run("undo")
        self.take(self.game, first)
        self.assertIn("revision 2", self.take(self.game, self.desk.run("send").stdout)["text"])
        self.assertEqual(self.orders(self.game), {KING: ["screen"]})

    def test_a_sketch_travels_with_the_file_and_replaces_the_last(self):
        def marks():
            return [mark["text"] for overlay in self.game.show()["overlays"] for mark in overlay["marks"]]

        self.game.script("overlay.add name=Mine\nmark.add overlay=Mine type=text points=5,5 text=Umpire")
        self.desk.do("mark.add type=text points=9000,9000 text=Feint")
        self.game.run("import", "orders", self.desk.path)
        self.assertEqual(marks(), ["Umpire", "Feint"])
        desk = self.desks(self.game)[0]
        desk.script(f"mark.erase mark={desk.show()['overlays'][0]['marks'][0]['id']}\n"
                    "mark.add type=text points=9000,9000 text=Thrust")
        desk.run("send", self.folder / "out.orders")
        self.game.run("import", "orders", self.folder / "out.orders")
        self.assertEqual(marks(), ["Umpire", "Thrust"])
        self.assertEqual(self.game.show("--as", "Alliance")["overlays"], [])

    def test_a_doctored_file_changes_nothing_but_its_orders(self):
        self.desk.do(f"syw.order 'unit={KING}' efforts=screen")
        self.desk.sql("UPDATE entity SET body = json_set(body, '$.will', 999) WHERE kind = 'syw.power'")
        self.game.run("import", "orders", self.desk.path)
        self.assertEqual([power["will"] for power in self.game.show()["powers"]], [100, 90])

    def test_orders_are_checked_again_on_arrival(self):
        self.desk.sql("UPDATE entity SET body = json_set(body, '$.square', 8) WHERE kind = 'syw.army'")
        self.desk.do(f"syw.order 'unit={KING}' 'efforts=march 3'")
        self.refused(self.game, "eight squares", "import", "orders", self.desk.path)

    def test_what_is_not_a_desk_with_orders_is_refused(self):
        self.refused(self.game, "No orders have been drafted", "import", "orders", self.desk.path)
        self.refused(self.game, "referee’s campaign", "import", "orders", self.game.copy("other").path)
        self.refused(self.game, "not a file", "import", "orders", self.folder)
        huge = self.folder / "huge.orders"
        huge.write_bytes(b"x" * 2_000_000)
        self.refused(self.game, "too large", "import", "orders", huge)

    def test_dispatching_never_writes_over_a_campaign_or_drafted_orders(self):
        self.desk = self.desks(self.game)[0]
        folder = self.desk.path.parent
        self.game.run("dispatch", folder, "--side", "Prussia")
        self.desk.do(f"syw.order 'unit={KING}' efforts=screen")
        self.refused(self.game, "has orders drafted in it", "dispatch", folder)
        self.desk.path.write_bytes(self.game.path.read_bytes())
        self.refused(Campaign(self.desk.path), "is a campaign", "dispatch", folder)

    def test_a_player_cannot_deploy_guns_that_the_force_lacks(self):
        game = self.new("syw", "syw.sides\nsyw.sample-force side=Prussia\nsyw.deploy side=Prussia")
        shown = game.show()
        armies = [{"unit": army["unit"], "square": 33, "guns": army["guns"] + 1, "chief": army["name"] == KING,
                   "brigades": [each["id"] for each in shown["brigades"] if each["army"] == army["unit"]]}
                  for army in shown["armies"]]
        words = ("do", "syw.deploy", "side=Prussia", "armies=" + json.dumps(armies))
        self.refused(game, "9 batteries to share out, not 12", *words, "--as", "Prussia")
        game.run(*words)

    def test_deployment_and_a_contact_are_answered_by_post(self):
        game = self.new("syw", "syw.sides\nsyw.sample-force side=Prussia\nsyw.sample-force side=Alliance\n"
                               "player.add name=Anna side=Prussia\nplayer.add name=Bert side=Alliance")
        for desk, side in zip(self.desks(game), ("Prussia", "Alliance")):
            desk.script(f"syw.deploy side={side}\nsyw.objectives side={side}")
            self.take(game, desk.run("send").stdout)
        middle = json.dumps(game.show()["squares"][17]["at"])[1:-1].replace(" ", "")
        game.script(f"syw.begin\nunit.move 'unit={KING}' to={middle}\nunit.move 'unit=Imperial Army' to={middle}\n"
                    "syw.resolve")
        anna = self.desks(game)[0]
        self.assertEqual([decision["command"] for decision in anna.json("pending")][0], "syw.meet")
        anna.do(f"syw.meet 'unit={KING}' intent=attack")
        self.take(game, anna.run("send").stdout)
        game.script("syw.roll-contacts --dice 12\nsyw.draw-up")
        self.assertEqual(game.show()["battles"][0]["attacker"], "Prussia")
