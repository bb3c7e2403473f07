"""Each use of each Up Front card. The U numbers are the rulings in docs/rules/upfront.md."""

from card_table import CardCase
from harness import cards, dice_of, pdf_text


class Fire(CardCase):
    def test_u6_one_card_activates_groups_oba_and_air_up_to_its_value(self):
        game = self.deal(["fire 4/2"])
        self.barred("no more than 4", "attack", "groups=Able,Baker", "oba=2", "air=1")
        self.barred("the side’s own", "attack", "groups=Anton")
        self.barred("needs a group", "attack", "groups=")
        self.play("attack groups=Able oba=2 air=1")
        self.assertEqual(self.pending("type", "due", "oba", "air"), [("attack", 3, 2, 1)])
        self.assertEqual(self.held(), [], "one use for a card")
        self.end_hour()
        self.run_to(2)
        self.assertNotIn("battle-1", game.run("sheets").stdout)
        self.run_to(3)
        sheet = pdf_text(game.print("battle-1", "--as", "Blue"))
        for text in ("goes in at 06:40", "Able. Attacks", "Baker. Holds", "2 OBA modules", "1 air strike"):
            self.assertIn(text, sheet)

    def test_a_group_is_in_one_attack_at_a_time(self):
        self.deal(["fire 1/5", "fire 1/2"])
        self.play("attack groups=Able")
        self.barred("in no other attack", "attack", "groups=Able")

    def test_a_group_that_joins_another_takes_its_attack_with_it(self):
        game = self.deal(["fire 1/2"], first="unit.move unit=Able to=400,600")
        self.play("attack groups=Able")
        game.do("upfront.attach unit=Able to=Baker")
        self.end_hour()
        self.run_to(3)
        self.assertIn("Baker. Attacks from", pdf_text(game.print("battle-1", "--as", "Blue")))

    def test_reinforcements_cost_cpp_and_wait_for_the_factors(self):
        self.deal(["fire 3/2"])
        self.barred("costs 7 CPP, and the cards give only 3", "buy", "purchases=Rifle Company")
        self.play("buy purchases='Rifle Platoon' name=Fresh")
        self.end_hour()
        for step, stage in ((2, "on-order"), (3, "waiting")):
            self.run_to(step)
            self.assertEqual(self.group("Fresh")["stage"], stage)

    def test_u7_cards_combine_for_the_sum_and_the_longest_wait_and_the_rest_is_lost(self):
        self.deal(["fire 3/9", "fire 5/4", "fire 1/1", "woods -2"])
        self.barred("Woods −2 cannot be used for that", "buy", f"with={self.number('woods -2')}")
        self.barred("is not in that hand", "buy", f"with={self.number('fire 3/9')}")
        self.play(f"buy with={self.number('fire 5/4')} purchases='Rifle Company'")
        self.assertEqual(self.pending("due", "cpp"), [(10, 7)])
        self.barred("the cards give only 1", "buy", "purchases=MG Section")

    def test_u8_fortification_points_are_capped_each_hour_and_take_time(self):
        game = self.deal(["fire 5/2", "fire 1/8"])
        self.barred("That leaves 2", "buy", "works=3")
        self.play("buy works=2")
        self.barred("That leaves 0", "buy", "works=1")
        self.end_hour()
        self.run_to(2)
        self.assertEqual(self.sector()["fpp"], 0)
        game.do("upfront.next --dice 1,2,3,4")
        self.assertEqual((game.show()["turn"], self.sector()["fpp"]), (3, 10))
        self.run_to(4)
        self.play("buy works=1")
        self.assertEqual(self.pending("type", "due"), [("works", 12)])


class Moving(CardCase):
    def test_movement_flank_and_ford_each_give_one_group_four_moves(self):
        for face in ("movement", "flank", "ford"):
            with self.subTest(face):
                self.deal([face])
                self.barred("side’s groups", "movement", "unit=Anton")
                self.play("movement unit=Baker")
                self.assertEqual([(self.group(name)["moves"], self.group(name)["flanking"])
                                  for name in ("Able", "Baker")], [(0, False), (4, face == "flank")])

    def test_terrain_is_no_movement_card(self):
        self.deal(["woods -2"])
        self.barred("Its uses are: 2d6 planning points; Discard", "movement", f"card={self.number('woods -2')}")

    def test_u24_a_ford_brings_one_new_group_on_at_once(self):
        self.deal(["ford", "fire 6/15"])
        self.barred("single reinforcement group", "buy", "ford=true", "purchases=Stragglers,Stragglers",
                    "separately=true")
        self.barred("single reinforcement group", "buy", "ford=true", "works=1")
        self.play("buy ford=true purchases='Rifle Platoon' name=Fresh")
        self.assertEqual((self.group("Fresh")["stage"], self.group("Fresh")["moves"]), ("waiting", 4))
        self.assertEqual((self.held(), self.pending()), ([], []))

    def test_u24_a_ford_brings_on_what_is_already_ordered(self):
        self.deal(["ford", "fire 3/15"])
        self.barred("No reinforcements", "bring")
        self.play("buy purchases='Rifle Platoon' name=Fresh")
        self.play("bring")
        self.assertEqual((self.group("Fresh")["stage"], self.group("Fresh")["moves"]), ("waiting", 4))
        self.assertEqual(self.pending(), [])


class Planning(CardCase):
    def test_u12_u13_each_terrain_rolls_its_absolute_value(self):
        for hand in ([("brush -1", 1), ("woods -2", 2), ("buildings -3", 3), ("hill -1", 1), ("gully -1", 1)],
                     [("wall -2", 2), ("marsh -1", 1), ("stream", 0), ("stream -1", 1)]):
            self.deal([face for face, _ in hand])
            total = 0
            for face, dice in hand:
                with self.subTest(face):
                    rolled = dice_of(cards(self.play("plan"), "upfront.points")[0])
                    total += sum(rolled)
                    self.assertEqual((len(rolled), self.hand()["points"]), (dice, total))

    def test_u17_rally_and_terrain_share_a_pool_that_carries_over(self):
        self.deal(["rally 3", "woods -2", "rally-all"])
        self.play("plan --dice 6,5,4")
        self.end_hour()
        self.run_to(4)
        self.play("plan --dice 1,2")
        self.assertEqual(self.hand()["points"], 18)
        self.barred("Rally All cannot be used for that", "plan", f"card={self.number('rally-all')}")

    def test_u27_planning_cards_are_paid_for_printed_and_spent_by_the_next_battle(self):
        game = self.deal(["rally 3", "fire 1/1"])
        self.play("plan --dice 6,6,3")
        self.barred("no planning card called “Nuke”", "reserve", "name=Nuke")
        self.play("reserve name=Rally copies=2")
        self.barred("costs 4 planning points, and there are only 3", "reserve", "name=Concealment")
        [chart] = [sheet["name"] for sheet in game.json("sheets", "--as", "Blue") if sheet["kind"] == "planning"]
        self.assertRegex(pdf_text(game.print(chart, "--as", "Blue")), "Planning points: 3 .* 2 × Rally")
        self.play("attack")
        self.end_hour()
        self.run_to(2)
        self.barred("before its battle", "reserve", "name=Rally")
        self.assertIn("Planning Hand. 2 × Rally", pdf_text(game.print("battle-1", "--as", "Blue")))
        game.do("upfront.result")
        self.assertEqual((self.hand()["planning"], self.hand()["points"]), ([], 3))


class Idle(CardCase):
    def test_u13_a_cower_or_minefield_can_only_use_up_a_discard(self):
        self.deal(["cower", "minefield", "pillbox -4"])
        self.assertEqual([card["uses"] for card in self.hand()["cards"]],
                         [["upfront.discard"], ["upfront.discard"],
                          ["upfront.dig", "upfront.summon", "upfront.discard"]])
        self.play("discard")
        self.barred("1 discard a turn", "discard")
        self.assertEqual(self.held(), ["minefield", "pillbox -4"])


class Delays(CardCase):
    def test_u13_u14_marsh_stream_and_wire_stack_on_one_hidden_activity(self):
        game = self.deal(["fire 1/4", "fire 3/5"], ["marsh -1", "stream", "wire"])
        self.play("attack groups=Able")
        self.play("buy purchases='Rifle Platoon'")
        self.end_hour("Blue")
        self.assertEqual(game.show("--as", "Red")["activities"],
                         [{"side": "Blue", "name": "1"}, {"side": "Blue", "name": "2"}])
        for dice, due in (("3", 8), ("1", 9), ("6,5", 20)):
            self.play(f"hinder activity=1 --dice {dice}", "Red")
            self.assertEqual(self.pending("due"), [(due,), (6,)])
        self.assertIn("Enemy Wire: Attack by Able is put back to 12:20", self.told("Blue"))
        self.assertNotRegex(self.told("Red"), "Able|Attack|12:20")

    def test_u14_they_and_the_sniper_use_a_discard_and_need_an_enemy_activity(self):
        self.deal(["wire", "marsh -1", "sniper", "fire 1/9"], ["fire 1/9"])
        self.play("attack")
        self.barred("no activity under way", "hinder")
        self.end_hour("Blue")
        self.play("attack", "Red")
        self.end_hour("Red")
        self.run_to(4)
        self.barred("enemy’s activities", "hinder", "activity=1")
        self.play("hinder activity=2")
        self.barred("1 discard a turn", "hinder")
        self.barred("1 discard a turn", "snipe")


class Concealment(CardCase):
    def test_u15_its_dice_buy_only_concealment_and_foxholes_at_once(self):
        game = self.deal(["concealment -2"])
        self.play("dig --dice 6,5")
        self.assertEqual((self.sector()["fpp"], self.sector()["limited_fpp"]), (0, 11))
        self.barred("FPP", "fortify", "work=Trench", "at=400,400")
        self.play("fortify work=Foxhole at=400,400")
        self.assertEqual([work["work"] for work in game.show()["works"]], ["Foxhole"])

    def test_u15_it_takes_its_value_off_a_wait(self):
        self.deal(["fire 1/7", "concealment -3"])
        self.play("attack")
        self.play("hurry")
        self.assertEqual(self.pending("due"), [(5,)])

    def test_u15_one_step_must_pass(self):
        self.deal(["fire 1/2", "concealment -3", "concealment -1"])
        self.play("attack")
        self.play("hurry")
        self.assertEqual(self.pending("due"), [(2,)])
        self.barred("at least one step must pass", "hurry")

    def test_u15_after_a_step_it_can_be_at_once(self):
        game = self.deal(["fire 1/5", "concealment -3"])
        self.play("attack")
        self.end_hour()
        self.run_to(4)
        self.play("hurry")
        self.assertIn("The Attack at 07:00", game.run("sheets").stdout)

    def test_u16_four_patrols_or_one_at_minus_three(self):
        game = self.deal(["concealment -3", "concealment -3", "fire 1/1"])
        self.play("patrol")
        self.play("patrol single=true")
        patrols = game.show()["patrols"]
        self.assertEqual([(patrol["count"], patrol["modifier"]) for patrol in patrols], [(4, 0), (1, -3)])
        game.do(f"upfront.patrol-result patrol={patrols[0]['id']} text='Wire by the mill'")
        self.assertIn("Patrol report: Wire by the mill", self.told("Blue"))
        self.assertEqual((game.show("--as", "Red")["patrols"], "mill" in self.told("Red")), ([], False))


class Gifts(CardCase):
    def test_a_hero_brings_three_squads_and_a_leader_with_four_moves(self):
        game = self.deal(["hero"])
        self.play("summon")
        [heroes] = [group for group in game.show()["groups"] if group["stage"] == "waiting"]
        self.assertEqual((heroes["force"], heroes["moves"], heroes["may_attach"]), ("3 × 4-6-7, 1 × 7-0", 4, True))

    def test_a_pillbox_gives_five_times_2d6_fpp_or_one_engineer_squad(self):
        game = self.deal(["pillbox", "pillbox"])
        self.play("dig --dice 3,4")
        self.assertEqual((self.sector()["fpp"], self.sector()["limited_fpp"]), (35, 0))
        self.play("summon")
        [sappers] = [group for group in game.show()["groups"] if group["stage"] == "waiting"]
        self.assertEqual((sappers["force"], sappers["moves"], sappers["may_attach"]), ("1 × 8-3-8, 2 × DC", 4, True))

    def test_u18_rally_all_lasts_72_steps_restarts_and_stops_at_elr_5(self):
        game = self.deal(["rally-all", "rally-all", "fire 2/1"],
                         first="asl.element unit=Able elr=3\nasl.element unit=Baker elr=5")
        self.play("rally-all")
        self.assertEqual(self.hand()["boost_until"], 73)
        self.end_hour()
        self.run_to(4)
        self.play("rally-all")
        self.assertEqual(self.hand()["boost_until"], 76)
        self.play("attack")
        self.end_hour()
        self.run_to(5)
        self.assertRegex(pdf_text(game.print("battle-1", "--as", "Blue")),
                         r"Able\. [^.]*\. ELR 4\..*Baker\. [^.]*\. ELR 5\..*[Bb]erserk")

    def test_u18_the_boost_is_gone_after_24_hours(self):
        for factors, elr in ((2, 4), (3, 3)):
            with self.subTest(step=70 + factors):
                game = self.deal(["rally-all", f"fire 1/{factors}"], first="asl.element unit=Able elr=3")
                self.play("rally-all")
                self.end_hour()
                self.run_to(70)
                self.play("attack groups=Able")
                self.end_hour()
                self.run_to(70 + factors)
                self.assertRegex(pdf_text(game.print("battle-1", "--as", "Blue")), rf"Able\. [^.]*\. ELR {elr}\.")


class Calls(CardCase):
    def answer(self, words=""):
        return self.play(f"answer call={self.game.show()['calls'][0]['name']} {words}", "Red")

    def test_radio_and_smoke_fall_on_a_visible_hex_once_the_enemy_has_answered(self):
        for face in ("radio", "smoke"):
            with self.subTest(face):
                game = self.deal([face], ["cower"])
                game.do("upfront.mark terrain=Woods hexes=Y1-Y30")
                self.barred("visible to a friendly unit", "call", "at=1500,500")
                self.play("call at=700,400 text=81mm")
                self.assertEqual(game.show()["missions"], [])
                self.barred("holds no Breeze", "answer", "call=1", "breeze=true", side="Red")
                self.barred("for the enemy to answer", "answer", "call=1")
                self.end_hour()
                self.refused(game, "waiting for its answer", "do", "upfront.next")
                self.answer()
                self.assertEqual([mission["smoke"] for mission in game.show("--as", "Blue")["missions"]],
                                 [face == "smoke"])

    def test_u22_a_breeze_cancels_either_out_of_turn_and_both_cards_are_spent(self):
        for face in ("radio", "smoke"):
            with self.subTest(face):
                game = self.deal([face], ["breeze", "cower"])
                spent = [self.number(face), self.number("breeze", "Red")]
                self.play("call at=700,400")
                self.answer("breeze=true")
                state = game.show()
                self.assertEqual((state["missions"], state["calls"], state["piles"]["discards"]), ([], [], spent))
                self.end_hour("Blue")
                self.play("discard", "Red")  # A reaction is no play, so the Russians may still discard.


class Sniper(CardCase):
    def shoot(self, die, *more):
        """Blue has ordered 7 CPP of troops, for step 9. It is then Blue's next turn."""
        self.deal(["fire 7/8", *more], ["sniper"])
        self.play("buy purchases='Rifle Platoon,MG Section,MG Section' name=Fresh")
        self.end_hour("Blue")
        self.play(f"snipe --dice {die}", "Red")
        self.end_hour("Red")
        self.run_to(4)

    def test_u19_the_table(self):
        effects = ["kia", "pin", "pin", "no-effect", "no-effect", "no-effect"]
        self.assert_rulings("upfront.sniper", (({"targets": 1}, [die], {"effect": effect})
                                               for die, effect in enumerate(effects, 1)))

    def test_u19_the_target_is_a_random_reinforcement_and_the_effect_can_be_entered(self):
        game = self.deal(["fire 1/9", "fire 6/8"], ["sniper"])
        self.play("attack")
        self.play("buy purchases='Rifle Platoon,Rifle Platoon' separately=true")
        self.end_hour("Blue")
        self.play("snipe --dice 2,3", "Red")
        self.assertEqual(self.pending("cpp"), [(0,), (3,), (1,)])
        game.overrule("upfront.sniper effect=kia target=1 --reason 'As the real card says'")
        self.assertEqual(self.pending("cpp"), [(0,), (0,), (3,)])

    def test_u19_with_no_target_it_is_wasted_and_its_side_cannot_tell(self):
        told = set()
        for play, shots in (("buy", 1), ("attack", 0)):
            self.deal(["fire 7/8"], ["sniper"])
            self.play(play)
            self.end_hour("Blue")
            self.assertEqual(len(cards(self.play("snipe", "Red"), "upfront.sniper")), shots)
            told.add(self.told("Red"))
        self.assertEqual(len(told), 1)

    def test_u20_no_effect_depletes(self):
        self.shoot(4)
        self.assertEqual((self.group("Fresh")["depleted"], self.pending("cpp", "sniped")), (True, [(7, False)]))

    def test_u21_a_fire_card_makes_the_loss_good_and_may_lengthen_the_wait(self):
        for face, due in (("fire 5/3", 9), ("fire 4/10", 11)):
            with self.subTest(face):
                self.shoot(1, face)
                self.assertEqual(self.pending("cpp", "sniped"), [(3, True)])
                self.play("make-good")
                self.end_hour()
                self.assertEqual(self.pending("cpp", "sniped", "due"), [(7, False, due)])

    def test_u21_the_owner_gives_up_whole_purchases_with_no_substitute_or_refund(self):
        self.shoot(1)
        self.barred("only 3 are left", "give-up", "purchases=MG Section")
        self.barred("Stragglers", "give-up", "purchases=Stragglers")
        self.play("give-up purchases='Rifle Platoon,MG Section'")
        self.assertEqual((self.group("Fresh")["purchases"], self.pending("cpp")), (["MG Section"], [(2,)]))

    def test_u21_the_loss_stands_when_the_turn_ends(self):
        self.shoot(2, "fire 5/3")
        self.end_hour()
        self.assertEqual(self.group("Fresh")["purchases"], ["Rifle Platoon", "MG Section"])
        self.run_to(7)
        self.barred("No Sniper’s loss", "make-good")

    def test_u21_a_group_that_cannot_be_paid_for_never_comes(self):
        self.deal(["fire 3/8"], ["sniper"])
        self.play("buy purchases='Rifle Platoon' name=Fresh")
        self.end_hour("Blue")
        self.play("snipe --dice 1", "Red")
        self.assertEqual(self.pending("cpp"), [(0,)])
        self.end_hour("Red")
        self.run_to(4)
        self.end_hour()
        self.assertEqual((self.group("Fresh"), self.pending()), (None, []))
