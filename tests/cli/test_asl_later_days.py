"""What the referee is offered and told around a battle: contact that lasts, titles, absentees and nations."""

import front
from battlefield import BattleCase, element, force, losses, result, stored, to_the_table
from harness import pdf_text

NIGHT = "asl.march\n" + front.CLEAR_WEATHER + "asl.update-intelligence\n"


class LaterDays(BattleCase):
    def test_the_draft_and_the_boards_of_forces_still_in_contact(self):
        game = self.battle()
        game.script(result() + NIGHT)
        self.assertRegex(game.run("show").stdout, r"(?s)Able.*Draft: Prepared Attack.*Anton.*Draft: Prepared Defence")
        game.script("asl.issue-orders\nasl.march\n" + to_the_table(("prepared", "prepared")))
        first, second = (battle["scenario"] for battle in stored(game, "asl.battle"))
        self.assertEqual(second["grounds"], first["grounds"])
        self.assertEqual(second["title"], first["title"] + ", Part 2")

    def test_r11_an_attack_that_the_referee_orders_while_still_in_contact_is_prepared(self):
        game = self.battle()
        game.script(result() + NIGHT + "asl.order unit=Able posture=prepared-defence\nasl.issue-orders\nasl.march\n"
                    "asl.stand-off battle=first")
        self.assertEqual([part["posture"] for part in stored(game, "asl.part") if part["name"] == "Able"],
                         ["hasty-attack", "prepared-attack"])

    def test_r10_an_element_that_joins_a_battle_brings_its_ammo_shortage(self):
        game = self.battle(element("Berta", "Red", "10500,5000", "hasty-defence", {"4-6-7": 9}),
                           before="asl.supply unit=Berta days_unsupplied=5\nasl.join unit=Berta\n")
        self.assertTrue("suffers Ammo Shortage" in " ".join(pdf_text(game.print(game.scenarios()[0])).split()))

    def test_a_battle_whose_enemy_was_removed_holds_nothing_up(self):
        game = self.battle()
        game.do("unit.remove unit=Anton")
        self.assertNotIn("asl.table-turn", self.offered(game))
        game.do("""asl.cross-attach from=Able counters='[{"counter": "MMG"}]'""")
        self.assertEqual(force(game, "Able")["MMG"], 2)

    def test_a_battle_left_unfought_does_not_come_back_in_the_next_operation(self):
        game = self.battle()
        game.script("unit.lift unit=Anton\nasl.end-operation\nasl.next-operation\nunit.move unit=Anton to=20000,0")
        self.assertNotIn("asl.result", self.offered(game))

    def test_nobody_is_in_contact_with_an_enemy_who_has_gone(self):
        game = self.battle()
        game.script(result() + "asl.withdraw unit=Anton reserves=true\n" + NIGHT)
        self.assertIn("Pursuit", game.do("asl.order unit=Able posture=pursuit")["text"])

    def test_contact_lasts_while_part_of_a_combined_force_stays(self):
        game = self.battle(element("Berta", "Red", "10500,5000", "hasty-defence", {"4-6-7": 9}),
                           before="asl.join unit=Berta\n")
        game.script(result(rolls=None) + "asl.withdraw unit=Anton reserves=true\n" + NIGHT)
        self.assertIn("Prepared Attack", game.do("asl.order unit=Able posture=pursuit")["text"])

    def test_the_result_asks_after_detachments(self):
        game = self.battle(purchases="""asl.purchase unit=Anton exchange='[{"name": "4-6-7"}]' san=1""")
        game.script(result())
        self.assertIn("Back from detachment: 1 × 4-6-7", game.run("journal").stdout)

    def test_a_correction_reaches_a_waiting_battle_but_not_one_that_is_over(self):
        game = self.battle()
        game.do("asl.edit-counter nation=German counter=LMG name=MG34")
        game.script(result(defender={"losses": losses(lost={"MG34": 2})}))
        before = game.print(game.scenarios()[0]).read_bytes()
        game.script("asl.edit-counter nation=German counter=MG34 name=MG42\n"
                    "asl.edit-counter nation=German counter=4-6-7 bpv=12")
        self.assertEqual(force(game, "Anton")["MG42"], 6)
        self.assertTrue(game.print(game.scenarios()[0]).read_bytes() == before)

    def test_the_days_two_short_cuts_come_to_the_same_as_their_steps(self):
        quick, slow = self.new("asl", sample=True, seed=2), self.new("asl", sample=True, seed=2)
        march = "asl.issue-orders\nasl.march\n"
        quick.script("asl.begin-day\n" + march + "asl.prepare")
        slow.script("asl.roll-weather\nasl.gather-intelligence side=Allies\nasl.gather-intelligence side=Germans\n"
                    + march + "asl.patrol\nasl.contest\nasl.support")
        self.assertEqual(quick.state(), slow.state())
        for side in ("Allies", "Germans"):
            self.assertEqual(quick.journal("--as", side), slow.journal("--as", side))
        self.refused(quick, "begun already", "do", "asl.begin-day")

    def test_scouting_that_is_for_no_side_is_refused(self):
        game = self.new("asl", front.SIDES)
        for word in ("recon=roll", "modifier=2"):
            self.refused(game, "Name the side", "do", "asl.begin-day", word)
        game.do("asl.begin-day side=Blue modifier=2")

    def test_preparing_a_battle_stops_when_asked_or_when_a_scout_is_lost(self):
        game = self.new("asl", "asl.begin-day\nasl.issue-orders\nasl.march", sample=True, seed=2)
        for words, then in (("patrols_only=true", "asl.contest"), ("patrols.attacker=lost", "asl.scout-fate")):
            self.assertNotIn("asl.surprise", [card["ruling"] for card in game.do(f"asl.prepare {words}")["rulings"]])
            self.assertEqual(self.next_command(game), then)
            game.run("undo")

    def test_the_first_morning_names_an_element_left_off_the_map(self):
        game = self.new("asl", front.SIDES + "unit.add name=Able side=Blue\nunit.add name=Anton side=Red at=0,0")
        self.assertIn("dragged onto the map: Able.", game.run("pending").stdout)

    def test_a_side_takes_the_nation_that_it_is_named_after(self):
        game = self.new("asl", "".join(f"side.add name='{name}'\n" for name in ("Germany", "Prussia", "russians")))
        self.assertEqual([army["nation"] for army in stored(game, "asl.army")], ["German", "American", "Russian"])
