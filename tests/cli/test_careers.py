"""Wounds, Distinction, promotion and replacement. The figures are worked from the draft and the GURPS tables."""

import json

from careers import CareerCase, advance_to, career, character, pending, result
from harness import Case, cards, faces, pdf_text, run, run_json
from post import PostCase

PASS, FAIL = faces(9), faces(16)


def hit(location, damage, dice=2):
    return faces(location) + faces(damage, dice)


class Injuries(Case):
    def test_r8_hit_locations(self):
        places = ["brain", "brain", "head", "far-arm", "hand", "near-arm", "torso", "torso", "torso", "far-leg",
                  "near-leg", "near-leg", "foot", "foot", "vitals", "vitals"]
        self.assert_rulings("gurps.wound", (
            ({"ht": 10}, hit(roll, 2) + (PASS if place == "head" else []), {"location": place})
            for roll, place in enumerate(places, start=3)))

    def test_r8_what_a_wound_does(self):
        self.assert_rulings("gurps.wound", [
            ({"ht": 10}, hit(10, 9), {"loss": 9, "unconscious": False, "death_rolls": 0}),
            ({"ht": 10}, hit(10, 10) + PASS, {"loss": 10, "unconscious": False}),
            ({"ht": 10}, hit(10, 10) + FAIL, {"unconscious": True}),
            ({"ht": 10}, hit(5, 3) + FAIL, {"loss": 3, "unconscious": True}),
            ({"ht": 10}, hit(8, 5), {"loss": 5, "crippled": False}),
            ({"ht": 10}, hit(8, 6), {"loss": 5, "crippled": True}),
            ({"ht": 12}, hit(7, 4), {"loss": 4, "crippled": False}),
            ({"ht": 12}, hit(15, 12), {"loss": 4, "crippled": True}),
            ({"ht": 10}, hit(3, 2), {"loss": 0, "unconscious": False}),
            ({"ht": 10}, hit(3, 3), {"loss": 4, "unconscious": False}),
            ({"ht": 10}, hit(4, 4), {"loss": 8, "unconscious": True}),
            ({"ht": 10}, hit(17, 7) + PASS, {"loss": 21, "death_rolls": 1}),
            ({"ht": 10, "dice": 4}, hit(10, 19, 4) + PASS, {"death_rolls": 0}),
            ({"ht": 10, "dice": 4}, hit(10, 20, 4) + PASS, {"death_rolls": 1}),
            ({"ht": 10, "dice": 4}, hit(18, 10, 4) + PASS, {"loss": 30, "death_rolls": 3}),
            ({"ht": 10, "dice": 4}, hit(18, 19, 4) + PASS, {"loss": 57, "death_rolls": 8, "dead": False}),
            ({"ht": 10, "dice": 4}, hit(18, 20, 4), {"loss": 60, "dead": True}),
            ({"ht": 10, "injury": 21}, hit(10, 3) + PASS, {"death_rolls": 0}),
            ({"ht": 10, "injury": 21}, hit(10, 4) + PASS, {"death_rolls": 1}),
        ])

    def test_r8_odds_of_a_torso_hit_on_an_eliminated_leader(self):
        """Of the 1296 throws of four dice, 126 are under 10 and 70 are 20 or more."""
        outcomes = [(each["result"],
                     each["probability"]) for each in run_json("odds", "gurps.wound", "ht=10", "dice=4")["results"]]
        torso = [(wound, chance) for wound, chance in outcomes if wound["location"] == "torso"]
        total = sum(chance for _, chance in torso)
        self.assertAlmostEqual(total, 79 / 216)
        self.assertAlmostEqual(sum(chance for wound, chance in torso if wound["loss"] >= 10) / total, 1170 / 1296)
        self.assertAlmostEqual(sum(chance for wound, chance in torso if wound["death_rolls"]) / total, 70 / 1296)

    def test_death_first_aid_and_rest(self):
        self.assert_rulings("gurps.death-roll", [({"ht": 10}, faces(10), {"lives": True}),
                                                 ({"ht": 10}, faces(11), {"lives": False})])
        self.assert_rulings("gurps.first-aid", [({"loss": 9}, [1], {"restored": 1}),
                                                ({"loss": 9}, [6], {"restored": 5}),
                                                ({"loss": 2}, [6], {"restored": 2})])
        self.assert_rulings("gurps.rest", [
            ({"ht": 10, "injury": 5, "days": 3}, faces(10) + faces(11) + faces(3), {"restored": 2}),
            ({"ht": 10, "injury": 5, "care": 1}, faces(11), {"restored": 1}),
            ({"ht": 10, "injury": 1, "days": 30}, PASS, {"restored": 1}),
        ])
        month = run("odds", "gurps.rest", "ht=10", "injury=20", "days=30", statuses=(1,))
        self.assertIn("too many rolls", month.stderr)

    def test_r14_t6_the_six_awards(self):
        leading = {"objectives_met": True, "light_losses": True, "inflicted_more": True}
        self.assert_rulings("asl.distinction", [
            ({"survived": True}, [], {"points": 1}), ({"operational_recon": True}, [], {"points": 2}),
            ({"tactical_recon": True}, [], {"points": 1}), (leading, [], {"points": 0}),
            ({**leading, "commander": True, "survived": True}, [], {"points": 4}),
        ])

    def test_r15_house_awards(self):
        self.assert_rulings("asl.distinction", [({"prisoner": True}, [], {"points": 2}),
                                                ({"heroic_actions": 2}, [], {"points": 2})])

    def test_p5_the_scale_ends_at_o7_e9_and_cwo3(self):
        steps = {"e7": ("e8", 0), "e8": ("e9", 5), "cwo2": ("cwo3", 5), "o2": ("o3", 5),
                 "o3": ("o4", 0), "o6": ("o7", 5)}
        self.assert_rulings("asl.promotion", [({"grade": old}, [], {"grade": new, "cost": cost, "retires": False})
                                              for old, (new, cost) in steps.items()]
                            + [({"grade": top}, [], {"retires": True}) for top in ("o7", "e9", "cwo3")])


class Careers(CareerCase, PostCase):
    def wound(self, game, name, dice, fate="wounded", aid=3):
        game.do(result(**{name: fate}))
        entry = game.overrule("gurps.wound --dice " + ",".join(map(str, dice)))
        return game.overrule(f"gurps.first-aid --dice {aid}") if aid else entry

    def test_r8_r14_a_wound_from_the_result_to_his_return(self):
        game = self.on_the_table()
        half = character(game, "Moss")["build"]["ht"] // 2
        self.wound(game, "Moss", hit(13, 12))
        self.assert_career(game, "Moss", injury=half - 2, crippled=True, disabled=True, distinction=1,
                           character_points=1)
        self.assertEqual((pending(game)[0], pending(game, "--as", "Blue")[0]), ("asl.evacuate", "asl.evacuate"))
        self.assertNotIn("Moss", json.dumps([game.journal("--as", "Red"), game.json("pending", "--as", "Red")]))

        stayed = game.copy("stayed")
        self.assertIn("under a wound counter", stayed.do("asl.evacuate character=Moss course=fight-on")["text"])
        self.assert_career(stayed, "Moss", standing="serving", disabled=True)

        game.run("advance")
        self.assert_career(game, "Moss", standing="evacuated")
        game.do("asl.end-operation rest_days=60")
        self.assert_career(game, "Moss", standing="serving", injury=0, crippled=False, disabled=False, operations=1,
                           character_points=2)

    def test_first_aid_does_not_mend_a_crippled_hand(self):
        game = self.on_the_table()
        self.wound(game, "Moss", hit(7, 12), aid=6)
        self.assert_career(game, "Moss", injury=1, crippled=True, disabled=True)

    def test_a_crippling_disadvantage_from_play_threatens_a_transfer(self):
        maim = """asl.character character=Moss traits='[{"name": "One Arm", "points": -20}]'"""
        game = self.on_the_table()
        self.refuses(game, "invalided out", maim)
        self.refuses(game, "not facing a transfer", "asl.transfer character=Moss")
        self.wound(game, "Moss", hit(8, 12))
        game.do(maim)
        game.do("asl.evacuate character=Moss")
        self.assertEqual(pending(game)[0], "asl.transfer")
        for posting, standing in (("home-guard", "retired"), ("training", "retired"), ("stays", "evacuated")):
            game.do(f"asl.transfer character=Moss posting={posting}")
            self.assert_career(game, "Moss", standing=standing)
            self.assertEqual({"asl.transfer", "asl.replace"} & set(pending(game)),
                             set() if posting == "stays" else {"asl.replace"})
            game.run("undo")

    def test_r8_elimination_death_and_capture(self):
        game = self.on_the_table()
        ht = character(game, "Moss")["build"]["ht"]
        lived, died, taken = game.copy("lived"), game.copy("died"), game.copy("taken")

        entry = self.wound(lived, "Moss", hit(10, 14, 4) + PASS, "eliminated")
        self.assertEqual(cards(entry, "gurps.wound")[0]["result"]["loss"], 14)
        self.assert_career(lived, "Moss", injury=12, distinction=0, character_points=0, question="treatment")
        self.assertEqual(pending(lived)[0], "asl.treat")
        lived.do("asl.treat character=Moss treatment=invalided")
        self.assert_career(lived, "Moss", standing="retired")

        self.wound(died, "Moss", hit(17, -(-2 * ht // 3), 4) + PASS, "eliminated", aid=None)
        died.overrule("gurps.death-roll --dice 6,6,6")
        self.assert_career(died, "Moss", standing="dead")
        self.assertIn("asl.replace", pending(died)[1:])

        self.assertEqual(cards(taken.do(result(Moss="captured")), "gurps.wound"), [])
        self.assert_career(taken, "Moss", standing="prisoner", distinction=0)
        self.refuses(taken, "not a prisoner", "asl.release character=Hale")
        taken.do("asl.release character=Moss")
        self.assert_career(taken, "Moss", standing="on-his-way")

    def test_a_player_chooses_by_post(self):
        game = self.on_the_table()
        self.wound(game, "Moss", hit(10, 4))
        game.do("player.add name=Ann side=Blue")
        desk = self.desks(game)[0]
        desk.do("asl.evacuate character=Moss course=evacuate")
        self.take(game, desk.run("send").stdout)
        self.assert_career(game, "Moss", standing="evacuated")

    def test_r14_o4_reconnaissance(self):
        game = self.company("asl.roll-weather --dice 3,4")
        for recon, points in (("failed", 0), ("success", 2), ("critical", 4)):
            game.do(f"asl.gather-intelligence side=Blue recon={recon} scouts=Moss")
            self.assert_career(game, "Moss", distinction=points)
            game.run("undo")

        game.do("asl.gather-intelligence side=Blue recon=lost scouts=Moss")
        self.assert_career(game, "Moss", standing="serving")
        self.assertEqual(pending(game)[0], "asl.scout-fate")
        for words, standing in (("--dice 3", "dead"), ("--dice 4", "prisoner"), ("fate=escapes", "serving")):
            game.do(f"asl.scout-fate character=Moss {words}")
            self.assert_career(game, "Moss", standing=standing, question="none")
            game.run("undo")

    def test_a_night_heals_only_those_at_rest_and_brings_up_a_replacement(self):
        game = self.company("""
            asl.order unit=Able posture=hasty-defence
            unit.move unit=Anton to=15000,5000
            asl.set-health character=Hale hit_points=5
            asl.retire character=Moss
            asl.replace character=Moss name=Nash
            asl.roll-weather --dice 3,4
            asl.gather-intelligence side=Blue recon=not-tried""")
        self.assert_career(game, "Nash", standing="on-his-way")
        injury = career(game, "Hale")["injury"]
        marching = game.copy("marching")
        marching.do("asl.order unit=Able posture=recon-in-force objective=1000,8000")
        self.assertEqual(cards(advance_to(marching, "asl.march").do("asl.march"), "gurps.rest"), [])

        advance_to(game, "asl.march").do("asl.march")
        game.overrule("gurps.rest --dice 3,3,3")
        self.assert_career(game, "Hale", injury=injury - 1)
        self.assert_career(game, "Nash", standing="serving")

    def test_r15_the_ledger_and_a_review_every_15_points(self):
        game = self.company(
            "asl.award character=Tull distinction=14 character_points=2 medal='Silver Star' reason='<b>Aune'")
        self.assertNotIn("asl.promote", pending(game))
        self.refuses(game, "only 14 to lose", "asl.award character=Tull distinction=-15 reason=Drunk")
        self.refuses(game, "Give some", "asl.award character=Tull reason=Nothing")
        self.refuses(game, "Only the referee", "asl.award character=Tull distinction=9 reason=Me --as Blue")
        game.do("asl.award character=Tull distinction=1 reason=Zeal")
        self.assertEqual(pending(game)[0], "asl.promote")
        game.run("advance")
        self.assertEqual(character(game, "Tull")["build"]["grade"], "o2")
        self.assertNotIn("asl.promote", pending(game))

        self.refuses(game, "costs 5 points", "asl.promote character=Tull outcome=paid-for")
        game.do("asl.award character=Tull character_points=4 reason=Study")
        game.do("asl.promote character=Tull outcome=paid-for")
        self.assert_career(game, "Tull", character_points=1, reviews=1)

        sheet = next(each["name"] for each in game.json("sheets") if each["title"] == "Service Record: Tull")
        text = pdf_text(game.print(sheet, "--as", "Blue"))
        for part in ("Captain · Able", "Silver Star", "<b>Aune", "+14", "Promoted: First lieutenant", "reviewed at 30"):
            self.assertIn(part, text)
        self.assertNotIn(sheet, [each["name"] for each in game.json("sheets", "--as", "Red")])

    def test_p5_promotion_off_the_scale_makes_a_patron_at_half_cost(self):
        game = self.company("asl.promote character=Moss\n" * 2)
        self.assert_career(game, "Moss", standing="serving")
        self.refuses(game, "not dead, a prisoner or retired", "asl.replace character=Moss name=Nash")
        game.do("asl.promote character=Moss")
        self.assert_career(game, "Moss", standing="retired")
        self.refuses(game, "already a character called Hale", "asl.replace character=Moss name=Hale")
        game.do("asl.replace character=Moss name=Nash")
        build = character(game, "Nash")["build"]
        self.assertEqual((build["grade"], [(trait["name"], bool(trait["patron"])) for trait in build["traits"]]),
                         ("e7", [("Patron", True)]))
        self.assertNotIn("asl.replace", pending(game))
        game.run("check")

    def test_a_year_at_war_counts_toward_his_counter(self):
        game = self.company("asl.end-operation rest_days=364")
        self.assertEqual(character(game, "Hale")["build"]["campaign_years"], 1)

    def test_between_operations_a_replacement_is_offered_and_joins_at_once(self):
        game = self.company("asl.retire character=Moss\nasl.end-operation")
        self.assertIn("asl.replace", pending(game)[1:])
        game.do("asl.replace character=Moss name=Nash")
        self.assert_career(game, "Nash", standing="serving", operations=0)
