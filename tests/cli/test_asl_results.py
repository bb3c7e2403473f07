"""From a result to the force lists. Every figure is worked by hand from the source and its rulings."""

import shlex

import front
from battlefield import (ABLE, ANTON, QUIET, BattleCase, element, force, losses, result, stored, to_the_table, troops)
from harness import Case, cards, dice_of, pdf_text


class Rulings(Case):
    def test_r1_two_thirds_hold_the_field_and_ordered_exits_help_only_the_returns(self):
        def row(on_map, exits, held, halves):
            return ({"original_cvp": 60, "cvp_on_map": on_map, "ordered_exits": exits, "squads_lost": 8}, [],
                    {"held_field": held, "half_squads_returned": halves})

        self.assert_rulings("asl.recovery", (row(40, 0, True, 8), row(39, 0, False, 4), row(0, 40, False, 8),
                                             row(9, 30, False, 4)))

    def test_r2_men_round_down_and_equipment_up(self):
        self.assert_rulings("asl.recovery", (
            ({"original_cvp": 60, "cvp_on_map": on_map, "squads_lost": 3.5, "weapons_lost": 5}, [],
             {"half_squads_returned": halves, "weapons_repaired": repaired})
            for on_map, halves, repaired in ((50, 3, 3), (20, 1, 2))))

    def test_r4_elr(self):
        def row(elr, dice, after, **fields):
            return {"elr": elr, **fields}, dice, {"elr": after}

        self.assert_rulings("asl.elr", (
            row(3, [5, 5], 3), row(3, [5, 6], 2), row(3, [2, 2], 3), row(3, [1, 2], 4), row(5, [1, 1], 5),
            row(0, [6, 6], 0), row(3, [5, 5], 2, heavy_losses=True), row(3, [2, 2], 4, victory=True),
            row(3, [4, 4], 3, days_in_combat=3), row(3, [4, 4], 2, days_in_combat=4)))

    def test_r5_seven_leaders_need_fifteen_per_cent(self):
        self.assert_rulings("asl.hardening", (
            ({"squads": 28, "leaders": 7, "enemy_eliminated_percent": enemy}, [3, 4],
             {"percent": percent, "squads": squads, "leaders": leaders})
            for enemy, percent, squads, leaders in ((19, 14, 3, 0), (20, 15, 4, 1))))

    def test_r6_fractions_are_carried_up_to_the_establishment(self):
        self.assert_rulings("asl.replacements", (
            ({"establishment": full, "present": present, "carried_percent": carried}, [],
             {"arrive": arrive, "carried_percent": forward})
            for full, present, carried, arrive, forward in
            ((28, 20, 0, 2, 80), (28, 22, 80, 3, 60), (28, 27.5, 60, 0.5, 0), (2, 0, 60, 0, 80), (2, 0, 80, 1, 0),
             (28, 28, 50, 0, 0))))

    def test_a11_the_nearest_whole_and_a_tie_falls_on_the_attachment(self):
        self.assert_rulings("asl.shared-losses", (
            ({"own": own, "attached": attached, "lost": lost}, [], {"attached_lost": share})
            for own, attached, lost, share in ((30, 10, 2, 1), (30, 10, 1, 0), (30, 10, 5, 1), (30, 10, 6, 2),
                                               (3, 3, 6, 3))))

    def test_b17_b18_victory_at_its_boundaries(self):
        def row(posture, victory, **fields):
            return {"posture": posture, "start_cvp": 60, "enemy_start_cvp": 80, **fields}, [], {"victory": victory}

        self.assert_rulings("asl.victory", (
            row("pursuit", True, exited_far=45), row("pursuit", False, exited_far=44, has_feature=True),
            row("hasty-attack", True, exited_far=36), row("hasty-attack", False, exited_far=35),
            row("hasty-attack", True, has_feature=True, lost_cvp=59),
            row("prepared-attack", True, has_feature=True, lost_cvp=30),
            row("prepared-attack", False, has_feature=True, lost_cvp=31),
            row("recon-in-force", False, has_feature=True, lost_cvp=30),
            row("recon-in-force", True, has_feature=True, lost_cvp=29), row("recon-in-force", True, exited_far=18),
            row("recon-in-force", True, enemy_lost_cvp=1),
            row("hasty-defence", True, enemy_exited_far=40), row("hasty-defence", False, enemy_exited_far=41),
            row("prepared-defence", True, has_feature=True),
            row("prepared-defence", True, enemy_lost_cvp=20, exited_own=11, enemy_exited_far=10),
            row("prepared-defence", False, enemy_lost_cvp=19, exited_own=11, enemy_exited_far=10),
            row("cautious-retreat", True, enemy_lost_cvp=8, exited_own=1),
            row("cautious-retreat", False, enemy_lost_cvp=8, exited_own=10, enemy_exited_far=10),
            row("retreat", True, exited_own=45), row("retreat", False, exited_own=44),
            row("flight", True, exited_own=30), row("flight", False, exited_far=60)))

    def test_a_character_under_fire(self):
        self.assert_rulings("asl.exposure", (({"loss_percent": 40}, [roll], {"fate": fate}) for roll, fate in
                                             ((8, "eliminated"), (9, "wounded"), (20, "wounded"), (21, "unhurt"))))


class Results(BattleCase):
    def test_r2_r3_losses_returns_repairs_and_captures(self):
        game = self.battle()
        # Able loses 5 squads and a half, and keeps 52 of 63 CVP: 5 of the 11 half-squads return.
        # Anton loses 10 squads, 2 more as prisoners and an 8-0, and keeps 43 of 68: 5 of 20 return.
        game.do(result({"losses": losses(lost={"6-6-6": 5, "MMG": 3}, halved={"6-6-6": 1}), "heroes": 2,
                        "created": ["8-1"]},
                       {"losses": losses(lost={"4-6-7": 10, "8-0": 1, "LMG": 3}, captured={"4-6-7": 2, "HMG": 1},
                                         wounded={"8-1": 2}, disputed={"LMG": 2})},
                       "attacker", ([3, 4], QUIET, [3, 4], QUIET)))
        # Able hardens 11% of 27 squads, and 2 for the heroes; Anton 9% of 18½.
        self.assertEqual(force(game, "Able"), {"6-6-6": 23, "6-6-7": 4, "9-1": 1, "8-0": 1, "8-1 created": 1, "MMG": 2,
                                               "HMG captured": 1, "LMG captured": 1})
        self.assertEqual(force(game, "Anton"), {"4-6-7": 17, "4-6-8": 1, "2-4-7": 1, "9-2": 1, "9-1": 1, "8-1": 1,
                                                "8-0": 1, "7-0": 1, "LMG": 4, "HMG": 1})
        self.assertEqual([(part["outcome"], part["held_field"], part["lost_cvp"])
                          for part in game.show()["battles"][0]["forces"]], [("won", True, 11), ("won", False, 25)])
        self.assertIn("Able · Taken from the enemy: 1 × LMG, 1 × HMG", game.journal("--as", "Blue"))
        self.assertNotIn("4-6-7", " ".join(game.journal("--as", "Blue")))

    def test_r5_the_worst_harden_first_and_the_best_are_skipped(self):
        game = self.battle(anton={"4-6-8": 20, "4-6-7": 2, "4-3-6": 1, "10-3": 5, "7-0": 1})
        game.do(result(rolls=(QUIET, [3, 4, 6, 6])))
        self.assertEqual(force(game, "Anton"), {"4-6-8": 22, "4-4-7": 1, "10-3": 5, "8-0": 1})

    def test_a_counter_that_failed_its_elr_stays_one_step_worse(self):
        game = self.battle(anton={"4-6-7": 10, "4-3-6": 1, "9-1": 1, "LMG": 1})
        self.refused(game, "does not apply", "script", stdin=result(defender={"losses": losses(demoted={"LMG": 1})}))
        game.do(result(defender={"losses": losses(demoted={"4-6-7": 3, "4-3-6": 1, "9-1": 1})}))
        self.assertEqual(force(game, "Anton"), {"4-6-7": 7, "4-4-7": 3, "4-3-6": 1, "8-1": 1, "LMG": 1})
        game.run("check")

    def test_p18_three_characters_take_the_three_best_slots(self):
        game = self.new("asl", front.SIDES + element("Anton", "Red", "8000,5000", "hasty-defence", ANTON)
                        + "".join(f"asl.quick-character side=Red name={name} unit=Anton\n" for name in "ABC"))
        self.assertEqual(force(game, "Anton"), {"4-6-7": 28, "8-1": 1, "8-0": 2, "7-0": 1, "LMG": 7, "HMG": 2})
        game.do("asl.character-remove character=C")
        game.do("asl.quick-character side=Red name=D unit=Anton")
        self.assertEqual(force(game, "Anton")["8-1"], 1)
        game.run("check")

    def test_a11_attachments_share_losses_and_go_home(self):
        game = self.battle(purchases="asl.purchase unit=Able overrule=Gift "
                                     """attach='[{"name":"6-6-6","count":10},{"name":"5-4-6","count":1}]'""")
        entry = game.do(result({"losses": losses(lost={"6-6-6": 6, "5-4-6": 1})}))
        self.assertEqual([card["result"] for card in cards(entry, "asl.shared-losses")][0], {"attached_lost": 2})
        self.assertEqual(force(game, "Able"), {**ABLE, "6-6-6": 26, "6-6-7": 2})

    def test_a11_the_referee_says_what_a_detachment_lost(self):
        game = self.battle(purchases="""asl.purchase unit=Anton exchange='[{"name":"4-6-7","count":3}]'""")
        game.do(result(defender={"detached_percent": 70}))
        self.assertEqual(force(game, "Anton"), {**ANTON, "4-6-7": 24, "4-6-8": 2})

    def test_r1_reinforcements_that_never_came_do_not_count(self):
        game = self.battle(purchases="asl.purchase unit=Able overrule=Gift "
                                     """attach='[{"name":"5-4-6","count":15,"group":"reinforcement"}]'""")
        for absent, held in (([], True), ([1], False)):
            entry = game.do(result({"losses": losses(lost={"6-6-6": 11}), "absent": absent}))
            self.assertEqual(cards(entry, "asl.recovery")[0]["result"]["held_field"], held)
            game.run("undo")

    def test_elements_of_one_force_share_its_losses(self):
        game = self.battle(element("Baker", "Blue", "5900,5000", "hasty-attack", {"6-6-6": 10}),
                           before="asl.join unit=Baker\n")
        game.do(result({"losses": losses(captured={"6-6-6": 8})}, rolls=[QUIET] * 3))
        self.assertEqual((force(game, "Able"), force(game, "Baker")), ({**ABLE, "6-6-6": 23, "6-6-7": 1}, {"6-6-6": 8}))

    def test_c4_what_cannot_be_is_refused_unless_the_referee_overrules(self):
        game = self.battle()
        for said, cause in (({"losses": losses(lost={"6-6-6": 29}, halved={"6-6-6": 2})}, "31 × 6-6-6 are accounted"),
                            ({"losses": losses(lost={"Tiger": 1})}, "no “Tiger” on the table"),
                            ({"losses": losses(wounded={"MMG": 1})}, "“Wounded” does not apply to the MMG"),
                            ({"losses": losses(lost={"6-6-6": 1}), "exited_far": 62}, "only 61 were left"),
                            ({"created": ["MMG"]}, "no leader called “MMG”"), ({"absent": [1]}, "no group 1")):
            self.refused(game, cause, "do", *shlex.split(result(said)))
        game.do(result({"losses": losses(captured={"MMG": 9})}, more="overrule='Miscounted <b>'"))
        self.assertEqual((force(game, "Able").get("MMG"), force(game, "Anton")["MMG captured"]), (None, 3))
        self.assertIn("Overruled by the referee (Miscounted <b>): 9 × MMG", game.run("journal").stdout)

    def test_the_printed_form_has_a_line_for_each_counter(self):
        game = self.battle()
        text = pdf_text(game.print(game.scenarios()[0], "--as", "Red"))
        form = text[text.index("Result for Anton"):]
        self.assertIn("Counter Had Lost Halved Wounded Captured Disputed", form)
        for name, count in ANTON.items():
            self.assertRegex(form, f"{name} · [^·]* {count} ")
        self.assertNotIn("Result for Able", text)

    def test_a_force_list_that_differs_from_its_returns_fails_the_check(self):
        game = self.battle()
        game.do(result({"losses": losses(lost={"6-6-6": 4})}))
        game.run("check")
        game.sql("""UPDATE entity SET body = replace(body, '"count":26', '"count":27') WHERE kind = 'asl.element'""")
        self.refused(game, "differs from its strength returns by +2 half-squads", "check")


class Ground(BattleCase):
    def test_r11_both_hold_the_field_and_begin_the_next_day_in_contact(self):
        game = self.battle()
        game.script(result() + "asl.march\n" + front.NEXT_MORNING + "asl.march\nasl.patrol")
        self.assertEqual([part["posture"] for part in stored(game, "asl.part")[1::2]],
                         ["prepared-attack", "prepared-defence"])
        self.assertTrue(cards(game.do("asl.contest"), "asl.surprise")[0]["facts"]["in_contact"])

    def test_whoever_neither_holds_the_field_nor_wins_falls_back(self):
        game = self.battle()
        game.do(result({"losses": losses(lost={"6-6-6": 11})}))
        self.assertEqual(game.positions(), {"Able": [3500, 5000], "Anton": [8000, 5000]})
        game.run("undo")
        game.do(result({"losses": losses(lost={"6-6-6": 11}), "ground": "kept"}, {"ground": "given"}))
        self.assertEqual(game.positions(), {"Able": [6000, 5000], "Anton": [10500, 5000]})

    def test_r12_a_second_battle_has_new_attachments_and_no_new_day(self):
        game = self.battle()
        first = game.json("journal")
        game.do(result({"losses": losses(lost={"6-6-6": 4})}))
        game.script("asl.fight-again attacks=defender attacker_short=true defender_elr=1\nasl.patrol\nasl.contest")
        support = game.do("asl.support")
        game.script("asl.settle-purchases\nasl.set-scenario")
        anton, able = sorted(game.show()["battles"][1]["forces"], key=lambda part: part["name"], reverse=True)
        self.assertEqual((anton["posture"], anton["troops"]["short_of_ammunition"], anton["works"]),
                         ("prepared-attack", True, 0))
        self.assertEqual((able["posture"], able["troops"]["elr"], troops(game, "Able")["elr"]),
                         ("prepared-defence", 2, 3))
        self.assertEqual(sum(piece["count"] for piece in able["troops"]["force"] if piece["type"] == "squad"), 28)
        earlier = [dice_of(card) for entry in first for card in cards(entry, "asl.attachment")]
        self.assertNotIn(dice_of(cards(support, "asl.attachment")[0]), earlier)
        self.assertEqual([card["facts"]["days_in_combat"] for card in cards(game.do(result()), "asl.elr")], [1, 1])

    def test_there_is_no_second_battle_unless_both_held_the_field(self):
        game = self.battle()
        game.do(result({"losses": losses(lost={"6-6-6": 11})}))
        self.refused(game, "where both held the field", "do", "asl.fight-again")

    def test_r4_days_of_combat_running_and_b15_losses_add_up(self):
        game = self.battle()
        heavy = {"losses": losses(lost={"6-6-6": 14}), "ground": "kept"}
        game.script(result(heavy) + "asl.march\n" + front.NEXT_MORNING + "asl.march\n" + to_the_table())
        self.assertTrue(troops(game, "Able")["fought_before"])
        # 28 CVP and 20 more are 76% of 63.
        entry = game.do(result({"losses": losses(lost={"6-6-6": 10})}))
        self.assertEqual([card["facts"]["days_in_combat"] for card in cards(entry, "asl.elr")], [2, 2])
        self.assertFalse(troops(game, "Able")["fought_before"])

    def test_an_element_in_a_waiting_battle_begins_no_other(self):
        game = self.battle(element("Bruno", "Red", "6000,7900", "hasty-defence", ANTON))
        self.assertEqual(self.next_command(game), "asl.result")
        game.do(result({"losses": losses(lost={"6-6-6": 4})}))
        self.assertEqual(self.next_command(game), "asl.prepare")

    def test_r9_under_half_is_withdrawn_if_there_are_reserves(self):
        game = self.battle(element("Baker", "Blue", "1000,1000", "hasty-defence", ABLE))
        # With one of 14 or 15 hardened, what is left is 168 or 157 BPV of 330.
        game.do(result({"losses": losses(captured={"6-6-6": 15})}))
        self.assertEqual(self.next_command(game), "asl.march")
        game.run("undo")
        game.do(result({"losses": losses(captured={"6-6-6": 16})}))
        self.assertEqual(self.next_command(game), "asl.withdraw")
        alone = game.copy("alone")
        game.run("advance")
        self.assertEqual((game.positions()["Able"], self.next_command(game)), (None, "asl.march"))
        alone.script("unit.remove unit=Baker\nasl.withdraw unit=Able")
        self.assertEqual(alone.positions()["Able"], [3500, 5000])
