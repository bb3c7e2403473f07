"""The ground of the Up Front campaign: moves, purchases, works and battles."""

import json
import shlex

from harness import Case, pdf_text

# A blank map, 2 km wide, of ASL hexes. Routes run down a column, so that their hexes can be counted by hand.
FIELD = """
map.calibrate from=0,0 to=2000,0 km=2
side.add name=Germans
side.add name=Russians
"""
HAND_SIZES = {"Germans": 5, "Russians": 4}


def at(hex_name):
    column, row = ord(hex_name[0]) - ord("A"), int(hex_name[1:])
    return f"{round(24 + column * 20 * 3 ** 0.5)},{40 * row - (0 if column % 2 else 20)}"


def group(name, side, hex_name, **counters):
    lines = [f"unit.add name={name} side={side} size=platoon at={at(hex_name)}", f"asl.element unit={name} force="]
    lines += [f"asl.set-piece unit={name} piece='{piece}' count={count}" for piece, count in counters.items()]
    return "\n".join(lines) + "\n"


SQUADS = group("Adler", "Germans", "C2", **{"4-6-7": 3, "LMG": 1})
LED = group("Adler", "Germans", "C2", **{"4-6-7": 3, "8-0": 1})
FAR_ENEMY = group("Berkut", "Russians", "Z30", **{"4-4-7": 4})
NEAR_ENEMY = group("Berkut", "Russians", "C14", **{"4-4-7": 4})
END_HOUR = "upfront.end-turn side=Germans\nupfront.end-turn side=Russians\n"


def deal(germans, russians):
    lines = ["upfront.options real_deck=true", "upfront.deal"]
    for side, cards in (("Germans", germans), ("Russians", russians)):
        lines += [f"upfront.enter side={side} type={card}" for card in [*cards, *["cower"] * 5][:HAND_SIZES[side]]]
    return "\n".join([*lines, "upfront.options real_deck=false"]) + "\n"


class Ground(Case):
    def game(self, setup, germans=(), russians=(), then=""):
        return self.new("upfront", FIELD + setup + deal(germans, russians) + then)

    def moving(self, setup, card="movement"):
        return self.game(setup, [card], then="upfront.movement side=Germans unit=Adler")

    def groups(self, game, *words):
        return {each["name"]: each for each in game.show(*words)["groups"]}

    def refuses(self, game, cause, line):
        self.refused(game, cause, "do", *shlex.split(line))

    def moves(self, game, words, unit="Adler"):
        """Each move's hexes with their costs."""
        details = game.do(f"upfront.move unit={unit} {words}")["details"]
        return [line.split(": ")[1] for line in details if line.startswith("Move ")]


class Moves(Ground):
    def test_u10_cover_makes_a_watched_hex_cheaper(self):
        self.assert_rulings("upfront.move-cost", [
            *(({"cover": cover, "watched": True}, [], {"cost": cost})
              for cover, cost in ((0, 5), (1, 4), (2, 3), (3, 2), (4, 1), (6, 1))),
            ({"cover": 0, "watched": False}, [], {"cost": 1}),
        ])

    def test_u10_exactly_16_hexes_is_near(self):
        game = self.moving(LED + group("Berkut", "Russians", "C21", **{"4-4-7": 1})
                           + "report.add unit=Berkut side=Germans\n")
        self.assertEqual(self.moves(game, "hexes=C5"), ["C3 (1), C4 (1)", "C5 (5)"])

    def test_an_enemy_who_is_not_known_costs_nothing(self):
        game = self.moving(LED + group("Berkut", "Russians", "C21", **{"4-4-7": 1}))
        self.assertEqual(self.moves(game, "hexes=C6"), ["C3 (1), C4 (1), C5 (1), C6 (1)"])
        self.assertIn("Enemy sighted at hex C21", game.journal("--as", "Germans"))

    def test_an_obstacle_hides_the_hexes_behind_it(self):
        game = self.moving(LED + NEAR_ENEMY + "report.add unit=Berkut side=Germans\n"
                                              "upfront.mark terrain='Stone building' hexes=C5\n")
        self.assertEqual(self.moves(game, "hexes=C6"), ["C3 (1), C4 (1), C5 (2)", "C6 (5)"])

    def test_hills_hide_and_are_seen_over(self):
        """The enemy watches from C14, and Adler walks down the column from C3 to C6."""
        for marks, costs in (
            ({"Hill": "C9"}, "1111"),
            ({"Hill": "C14", "Woods": "C9"}, "1111"),
            ({"Hill": "C4 C14", "Woods": "C9"}, "1511"),
            ({"Hill": "C13 C14"}, "1111"),
            ({"High hill": "C14", "Woods": "C7"}, "5551"),
            ({"High hill": "C14", "Hill": "C7"}, "5555"),
            ({"High hill": "C14", "Wooded hill": "C9"}, "1111"),
        ):
            with self.subTest(marks):
                game = self.moving(LED + NEAR_ENEMY + "report.add unit=Berkut side=Germans\n" + "".join(
                    f"upfront.mark terrain='{terrain}' hexes='{hexes}'\n" for terrain, hexes in marks.items()))
                self.assertEqual(", ".join(self.moves(game, "hexes=C6")),
                                 ", ".join(f"C{row} ({cost})" for row, cost in enumerate(costs, 3)))

    def test_a_new_group_is_a_company_unless_it_is_said_not_to_be(self):
        game = self.new("upfront", FIELD + "unit.add name=A side=Germans\nunit.add name=B side=Germans size=battalion")
        self.assertEqual(game.sql("SELECT body ->> 'size' FROM entity WHERE kind = 'unit' ORDER BY id"),
                         [("company",), ("battalion",)])

    def test_a_player_marks_cover_and_sight_and_the_referee_is_told(self):
        game = self.moving(SQUADS + NEAR_ENEMY)
        marks = json.dumps([{"at": json.loads(f"[{at('C3')}]"), "cover": 2, "seen": True},
                            {"at": json.loads(f"[{at('C4')}]"), "cover": 0, "seen": False}])
        game.do(f"upfront.move unit=Adler hexes=C4 marks='{marks}' --as Germans")
        details = game.json("journal")[-1]["details"]
        self.assertIn("Move 1: C3 (3), C4 (1)", details)
        self.assertIn("Hex C4 was marked as out of the enemy’s sight, with cover +0", details)

    def test_a_card_gives_four_moves_of_4_mf(self):
        game = self.game(SQUADS + FAR_ENEMY, ["movement"])
        self.refuses(game, "needs a Movement card", "upfront.move unit=Adler hexes=C3")
        game.do("upfront.movement side=Germans unit=Adler")
        self.refuses(game, "4 moves, which end short of hex C19", "upfront.move unit=Adler hexes=C19")
        self.assertEqual(len(self.moves(game, "hexes=C7 keep=true")), 2)
        self.refuses(game, "2 moves, which end short of hex C16", "upfront.move unit=Adler hexes=C16")
        game.do("upfront.move unit=Adler hexes=C15")
        self.assertEqual(self.groups(game)["Adler"]["hex"], "C15")
        self.refuses(game, "needs a Movement card", "upfront.move unit=Adler hexes=C16")

    def test_a_whole_move_along_a_road_has_one_more(self):
        game = self.moving(SQUADS + FAR_ENEMY + "upfront.mark terrain=Road hexes=C3-C9\n")
        self.assertEqual([move.count("(") for move in self.moves(game, "hexes=C13")], [5, 4, 2])

    def test_vehicles_use_their_mp_and_may_risk_esb(self):
        game = self.moving(group("Adler", "Germans", "C2", **{"StuG IIIG": 1}) + FAR_ENEMY)
        self.assertEqual([move.count("(") for move in self.moves(game, "hexes=C18")], [12, 4])
        game.run("undo")
        self.assertEqual([move.count("(") for move in self.moves(game, "hexes=C18 esb=true")], [15, 1])

    def test_u11_watched_open_ground_needs_a_leader_and_nothing_carries_over(self):
        self.refuses(self.moving(SQUADS + NEAR_ENEMY), "costs 5, but one move has only 4",
                     "upfront.move unit=Adler hexes=C3")

        # Four moves of 6 MF would be 24, or six hexes at 4 each, if what is left over could be saved.
        game = self.moving(LED + NEAR_ENEMY + "upfront.mark terrain=Shellholes hexes=C3-C8\n")
        self.refuses(game, "end short of hex C7", "upfront.move unit=Adler hexes=C7")
        self.assertEqual(self.moves(game, "hexes=C6"), ["C3 (4)", "C4 (4)", "C5 (4)", "C6 (4)"])

    def test_u11_only_the_attacker_has_one_free_move(self):
        game = self.game(LED + NEAR_ENEMY, ["fire value=1 factors=1"],
                         then="upfront.attack side=Germans\n" + END_HOUR + "upfront.next")
        self.refuses(game, "only an attacking group moves", "upfront.move unit=Berkut hexes=C13")
        self.refuses(game, "1 move, which ends short of hex C4", "upfront.move unit=Adler hexes=C4")
        self.assertEqual(self.moves(game, "hexes=C3"), ["C3 (5)"])
        self.refuses(game, "only an attacking group moves", "upfront.move unit=Adler hexes=C4")

    def test_u23_a_flank_card_alone_gives_four_moves_at_1_a_hex(self):
        game = self.moving(SQUADS + group("Berkut", "Russians", "E10", **{"4-4-7": 1}), "flank")
        self.refuses(game, "end short of hex C19", "upfront.move unit=Adler hexes=C19")
        self.assertEqual([move.count("(1)") for move in self.moves(game, "hexes=C18")], [4, 4, 4, 4])

    def test_bad_routes_are_refused(self):
        game = self.moving(LED + NEAR_ENEMY + "upfront.mark terrain=Water hexes=C1\n", "flank")
        for cause, words in (("Hex C1 is impassable", "hexes=C1"), ("It takes an attack", "hexes=C14"),
                             ("no hex “C999”", "hexes=C999"), ("off the map", "objective=-50,10")):
            self.refuses(game, cause, f"upfront.move unit=Adler {words}")

    def test_a_staff_goes_round_water_by_the_bridge(self):
        game = self.moving(LED + group("Berkut", "Russians", "M2", **{"4-4-7": 1})
                           + "report.add unit=Berkut side=Germans\nupfront.mark terrain=Water hexes=F1-F30\n"
                             "upfront.mark terrain=Road hexes=F6\n", "flank")
        self.assertIn("F6 (1)", " ".join(game.do("staff.orders side=Germans")["details"]))
        self.assertGreater(self.groups(game)["Adler"]["hex"], "G")


class Reinforcements(Ground):
    BUY = "upfront.buy side=Germans purchases='Rifle Platoon' name=Fresh\n"

    def test_u9_they_wait_for_their_delay_and_then_for_a_card(self):
        game = self.game(SQUADS + FAR_ENEMY, ["fire value=3 factors=2", "movement"], then=self.BUY + END_HOUR)
        self.refuses(game, "has not arrived yet", "upfront.move unit=Fresh hexes=B5")
        game.do("upfront.next")
        self.assertEqual((game.show()["time"], self.groups(game)["Fresh"]["stage"]), ("06:40", "waiting"))
        self.refuses(game, "needs a Movement card", "upfront.move unit=Fresh hexes=B5")
        game.script("upfront.next\nupfront.movement side=Germans unit=Fresh")
        self.assertEqual(self.moves(game, "hexes=A5", "Fresh"), ["A5 (1)"])
        self.assertEqual(self.groups(game)["Fresh"]["force"], "3 × 4-6-7, 1 × 8-0, 1 × LMG")
        self.assertNotIn("Fresh", json.dumps(game.show("--as", "Russians")))

    def test_u9_a_card_that_is_given_early_does_not_shorten_the_delay(self):
        game = self.game(SQUADS + FAR_ENEMY, ["fire value=3 factors=2", "movement"],
                         then=self.BUY + "upfront.movement side=Germans\n" + END_HOUR)
        self.refuses(game, "has not arrived yet", "upfront.move unit=Fresh hexes=A5")
        game.script("upfront.next\nupfront.move unit=Fresh hexes=A5")
        self.assertEqual(self.groups(game)["Fresh"]["hex"], "A5")

    def test_u9_hero_pillbox_and_ford_troops_need_no_card(self):
        game = self.game(SQUADS + FAR_ENEMY, ["hero", "pillbox", "fire value=3 factors=9", "ford"],
                         then="upfront.summon side=Germans\n" * 2 + self.BUY.strip() + " ford=true")
        for name in ("Volunteers 1", "Sappers 1", "Fresh"):
            self.assertEqual(self.groups(game)[name]["moves"], 4)
            game.do(f"upfront.move unit='{name}' hexes=A5")
            self.assertEqual(self.groups(game)[name]["hex"], "A5")

    def test_u25_heroes_are_three_squads_and_a_leader_and_may_join_any_group(self):
        game = self.game(SQUADS + FAR_ENEMY, ["hero"], then="upfront.summon side=Germans")
        self.assertEqual(self.groups(game)["Volunteers 1"]["force"], "3 × 4-6-7, 1 × 7-0")
        self.refuses(game, "only another group of its own side", "upfront.attach unit='Volunteers 1' to=Berkut")
        game.do("upfront.attach unit='Volunteers 1' to=Adler")
        self.assertEqual({name: each["force"] for name, each in self.groups(game, "--as", "Germans").items()},
                         {"Adler": "6 × 4-6-7, 1 × 7-0, 1 × LMG"})

    def test_u25_japanese_and_finns_have_no_leader(self):
        for nation in ("Japanese", "Finnish"):
            game = self.game(SQUADS + FAR_ENEMY, ["hero"], then=f"asl.add-nation nation=German name={nation}\n"
                             f"upfront.side side=Germans nation={nation}\nupfront.summon side=Germans")
            self.assertEqual(self.groups(game)["Volunteers 1"]["force"], "3 × 4-6-7")

    def test_u25_a_pillbox_is_engineers_or_10_to_60_fpp(self):
        game = self.game(SQUADS + FAR_ENEMY, ["pillbox"])
        for dice, fpp in (("1,1", 10), ("6,6", 60)):
            game.do(f"upfront.dig side=Germans --dice {dice}")
            self.assertEqual(game.show()["sectors"][0]["fpp"], fpp)
            game.run("do", "upfront.summon", "side=Germans", statuses=(1, 2))
            game.run("undo")
        game.do("upfront.summon side=Germans")
        self.assertEqual(self.groups(game)["Sappers 1"]["force"], "1 × 8-3-8, 2 × DC")

    def test_the_purchase_list_is_the_referees_to_change(self):
        row = {"nation": "German", "name": "Cooks", "cpp": 2, "counters": "2 4-4-7, 1 LMG"}
        game = self.game(SQUADS + FAR_ENEMY, ["fire value=3 factors=2"])
        rules = self.folder / "own.acetate-rules"
        game.run("export", "rules", rules)

        def write(**changes):
            tables = json.loads(rules.read_text(encoding="utf-8"))
            tables["tables"]["upfront.reinforcements"]["rows"] = [row | changes]
            rules.write_text(json.dumps(tables), encoding="utf-8")
            return rules

        self.refused(game, "a number from 1 to 30 and a counter", "import", "rules", write(counters="some cooks"))
        game.run("import", "rules", write())
        self.refuses(game, "no “Rifle Platoon”", self.BUY)
        game.do("upfront.buy side=Germans purchases=Cooks")
        self.assertEqual(self.groups(game)["Cooks 1"]["force"], "2 × 4-4-7, 1 × LMG")
        self.assertRegex(pdf_text(game.print("purchase-list", "--as", "Germans")), "Cooks 2 2 × 4-4-7, 1 × LMG")

    def test_a_copied_or_renamed_nation_keeps_its_purchase_list(self):
        game = self.game(SQUADS + FAR_ENEMY, ["fire value=3 factors=2"], then="""
            asl.add-nation nation=German name=Finnish
            asl.edit-nation nation=Finnish name=Estonian
            upfront.side side=Germans nation=Estonian
            asl.remove-nation nation=German
            """ + self.BUY)
        self.assertEqual(self.groups(game)["Fresh"]["force"], "3 × 4-6-7, 1 × 8-0, 1 × LMG")


class Works(Ground):
    def test_they_are_paid_for_and_kept_secret(self):
        game = self.game(SQUADS + NEAR_ENEMY + "upfront.give-fpp side=Russians fpp=26\n")
        self.refuses(game, "3 × Wire would cost 36 FPP", "upfront.fortify side=Russians work=Wire hexes=C10-C12")
        self.refuses(game, "enemy is known to be in hex C2", "upfront.fortify side=Russians work=Wire hexes=C2")
        game.do("upfront.fortify side=Russians work=Wire hexes='C10 C10'")
        self.assertEqual([(each["work"], each["count"]) for each in game.show()["works"]], [("Wire", 2)])
        self.assertEqual(game.show()["sectors"][1]["fpp"], 2)
        self.assertEqual(game.show("--as", "Germans")["works"], [])

    def test_a_concealment_card_buys_only_dummies_and_foxholes(self):
        game = self.game(SQUADS + FAR_ENEMY, ["concealment value=-2"], then="upfront.dig side=Germans --dice 6,4")
        self.refuses(game, "would cost 7 FPP", "upfront.fortify side=Germans work=Trench hexes=C3")
        game.script("upfront.fortify side=Germans work=Foxhole hexes=C3-C5\n"
                    "upfront.fortify side=Germans work=? hexes=C2")
        self.assertEqual((len(game.show()["works"]), game.show()["sectors"][0]["limited_fpp"]), (4, 0))


class Battles(Ground):
    def battle(self, then=""):
        """It opens at 06:20. The Russians have bought a group for 06:40 and one for 07:00, each with its card."""
        return self.game(
            LED + NEAR_ENEMY + "upfront.give-fpp side=Russians fpp=12\n"
                               "upfront.fortify side=Russians work=Wire hexes=C13\n",
            ["fire value=3 factors=1", "rally-all", "smoke", "rally value=1"],
            ["fire value=2 factors=2", "fire value=1 factors=3", "movement", "movement"], f"""
            upfront.attack side=Germans groups=Adler oba=1 air=1
            upfront.rally-all side=Germans
            upfront.plan side=Germans --dice 6
            upfront.reserve side=Germans name=Concealment
            upfront.end-turn side=Germans
            upfront.buy side=Russians purchases='Rifle Platoon' name=Soon
            upfront.movement side=Russians unit=Soon
            upfront.buy side=Russians purchases=Militia name=Late
            upfront.movement side=Russians unit=Late
            upfront.end-turn side=Russians
            upfront.next
            {then}""")

    def sheet(self, game, side):
        return pdf_text(game.print("battle-1", "--as", side))

    def result(self, *groups, words=""):
        return f"upfront.result {words} groups={shlex.quote(json.dumps(groups))}"

    def test_each_sheet_has_its_own_sides_setup_and_no_secret(self):
        game = self.battle(f"upfront.call side=Germans at={at('C10')}")
        game.do(f"upfront.answer side=Russians call={game.show()['calls'][0]['id']}")
        game.do("upfront.hand-out title='Red Dawn' victory='Hold the mill'")
        germans, russians = self.sheet(game, "Germans"), self.sheet(game, "Russians")

        for secret in ("Adler. Attacks from hex C2. ELR 5", "1 OBA module, from turn 1", "1 air strike, from turn 1",
                       "goes berserk", "Planning Hand. 1 × Concealment"):
            self.assertIn(secret, germans)
            self.assertNotIn(secret, russians)
        for secret in ("Berkut", "Wire in C13", "Soon", "Late"):
            self.assertIn(secret, russians)
            self.assertNotIn(secret, germans)
        for shared in ("RED DAWN", "Hold the mill", "Smoke FFE on hex C10"):
            self.assertIn(shared, germans)
            self.assertIn(shared, russians)

    def test_u2_an_arrival_k_steps_later_enters_on_turn_10k(self):
        sheet = self.sheet(self.battle(), "Russians")
        self.assertIn("Soon. Enters on turn 10 along the east edge", sheet)
        self.assertIn("Late. Enters on turn 20 along the east edge", sheet)

    def test_u2_each_ten_turns_or_part_of_ten_is_a_step(self):
        game = self.battle()
        for turns, time, soon, late in ((9, "06:40", "waiting", "on-order"), (10, "06:40", "in-play", "on-order"),
                                        (11, "07:00", "in-play", "waiting"), (21, "07:20", "in-play", "in-play")):
            game.do(f"upfront.result turns={turns}")
            stages = [self.groups(game)[name]["stage"] for name in ("Soon", "Late")]
            self.assertEqual([game.show()["time"], *stages], [time, soon, late])
            game.run("check")
            game.run("undo")

    def test_a_result_reaches_the_campaign_and_can_be_undone(self):
        game = self.battle()
        before = game.state()
        razed = json.dumps([{"works": game.show()["works"][0]["id"], "count": 1}])

        game.do(self.result({"unit": "Adler", "hex": "C13", "losses": [{"counter": "4-6-7", "lost": 1, "halved": 1}]},
                            {"unit": "Berkut", "losses": [{"counter": "4-4-7", "lost": 4}]},
                            {"unit": "Soon", "hex": "Z9"}, words=f"winner=Germans razed='{razed}'"))
        groups = self.groups(game)
        self.assertEqual({name: each["hex"] for name, each in groups.items()},
                         {"Adler": "C13", "Soon": "Z9", "Late": None})
        self.assertEqual(groups["Adler"]["force"], "1 × 4-6-7, 1 × 2-4-7, 1 × 8-0")
        self.assertEqual((game.show()["works"], game.show()["battles"][0]["winner"]), ([], "Germans"))
        self.assertIn("Berkut. Holds at hex C14", self.sheet(game, "Russians"))
        game.run("check")
        game.run("undo")
        self.assertEqual(game.state(), before)

    def test_an_impossible_result_is_refused(self):
        game = self.battle()
        for cause, line in (("Adler: ", {"unit": "Adler", "losses": [{"counter": "4-6-7", "lost": 4}]}),
                            ("Adler: ", {"unit": "Adler", "losses": [{"counter": "HMG", "lost": 1}]}),
                            ("no hex “C999”", {"unit": "Adler", "hex": "C999"}),
                            ("not due until turn 20", {"unit": "Late", "hex": "Z9"})):
            self.refuses(game, cause, self.result(line))
        self.refuses(game, "A battle is on", "upfront.next")

    def test_u28_attacks_that_fall_together_are_one_battle(self):
        fire = ["fire value=1 factors=2"]
        game = self.game(LED + NEAR_ENEMY, fire, fire, "upfront.attack side=Germans\nupfront.end-turn side=Germans\n"
                         "upfront.attack side=Russians\nupfront.end-turn side=Russians\nupfront.next")
        self.assertEqual([each["meeting"] for each in game.show()["battles"]], [True])
        self.assertIn("Berkut. Attacks from hex C14", self.sheet(game, "Russians"))

    def test_u28_an_attack_that_comes_due_in_a_battle_joins_it(self):
        game = self.game(LED + NEAR_ENEMY, ["fire value=1 factors=1"], ["fire value=1 factors=2"],
                         "upfront.attack side=Germans\nupfront.end-turn side=Germans\n"
                         "upfront.attack side=Russians\nupfront.end-turn side=Russians\nupfront.next")
        self.assertIn("joins the attack on turn 10", self.sheet(game, "Russians"))
        for turns, battles in ((10, 1), (9, 2)):
            game.do(f"upfront.result turns={turns}")
            self.assertEqual(len(game.show()["battles"]), battles)
            game.run("undo")

    def test_u28_the_referee_says_who_won_the_campaign(self):
        game = self.battle()
        self.refuses(game, "Enter its result first", "upfront.finish winner=Russians")
        game.script("upfront.roll-off\nupfront.finish winner=Russians")
        self.assertTrue(game.show()["finished"])
        self.assertIn("The campaign is over, and is won by Russians", game.journal("--as", "Germans"))
