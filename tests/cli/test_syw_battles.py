"""Contacts, support and what follows a battle."""

from war import SIDES, WarCase, army, move, order, result

RUSSIANS = ["line contingent=true"] * 2


def attacks(**targets):
    return "".join(f"syw.meet unit={name} intent=attack target={label}\n" for name, label in targets.items())


class Contacts(WarCase):
    def test_s42_the_modifiers(self):
        postures = {"attack": {"aggressive": 1, "ready": 0, "cautious": -2},
                    "withdraw": {"aggressive": -2, "ready": 0, "cautious": 1}}
        self.assert_rulings("syw.contact", (
            ({"intent": intent, "posture": posture, "river": river, "rating": rating}, [die],
             {"success": die + rating + bonus + river * (1 if intent == "withdraw" else -1) >= 5})
            for intent in postures for posture, bonus in postures[intent].items() for river in (False, True)
            for rating in (-2, 0, 2) for die in range(1, 13)))

    def test_s42_terrain_tiredness_and_pontoons_do_not_count(self):
        game = self.turn(army("Fritz", 19, of=["line tired=2"], rating=1, pontoons=True, meet="attack",
                              posture="aggressive"), army("Henry", 23, meet="attack"),
                         army("Daun", 19, rating=-1, meet="withdraw", posture="cautious"), rolls=(3, 3))
        self.assertEqual(game.results("syw.contact", "total"), [4, 4])
        self.assertEqual((game.squares("Fritz", "Daun"), game.battles(), game.view()["turn"]), ([19, 19], [], 2))

    def test_s42_an_attack_names_an_enemy_in_the_square(self):
        game = self.passed(army("Fritz", 18, meet="ask"), army("Henry", 20), army("Moritz", 33), army("Daun", 18),
                           army("Lacy", 18), army("Loudon", 20))
        self.assertEqual(sorted(foe["name"] for foe in game.view("Prussia")["foes"]), ["18Y", "18Z", "20Z"])
        self.refuses(game, "same square", attacks(Fritz="20Z"))
        self.refuses(game, "same square", attacks(Fritz="18A"))
        self.refuses(game, "no enemy", "syw.meet unit=Moritz intent=stand")
        self.refuses(game, "stand, attack or withdraw", "syw.meet unit=Fritz intent=ask")
        self.assertEqual(game.play(attacks(Fritz="18Y"), "syw.resolve --dice 6").battles(),
                         [("Prussia", "Fritz", "Lacy")])

    def test_the_kinds_of_battle(self):
        for rolls, battles in (((6, 6), [(None, "Fritz", "Daun")]), ((6, 5), [("Prussia", "Fritz", "Daun")]),
                               ((5, 6), [("Alliance", "Fritz", "Daun")]), ((5, 5), [])):
            game = self.turn(army("Fritz", 18, meet="attack"), army("Daun", 18, meet="attack"), rolls=rolls)
            self.assertEqual(game.battles(), battles)

    def test_s43_where_an_army_may_withdraw(self):
        game = self.passed(army("Fritz", 13, meet="ask"), army("Henry", 18, meet="ask"), army("Moritz", 8, meet="ask"),
                           army("Zieten", 33, meet="ask"),
                           *(army(f"Foe{square}x", square) for square in (13, 18, 8, 33)),
                           first="syw.square square=12 occupied=true\nsyw.square square=22 occupied=true")
        withdraw = "syw.meet unit=%s intent=withdraw withdraw_to=%d"
        for name, square in (("Fritz", 12), ("Fritz", 7), ("Fritz", 20), ("Henry", 22), ("Henry", 28), ("Moritz", 14)):
            self.refuses(game, "one row nearer home", withdraw % (name, square))
        self.refuses(game, "cannot withdraw", withdraw % ("Zieten", 0))
        game.play(withdraw % ("Fritz", 17), withdraw % ("Henry", 24), withdraw % ("Moritz", 12),
                  "syw.roll-contacts --dice 5,4,4")
        self.assertEqual(game.squares("Fritz", "Henry", "Moritz", "Zieten"), [17, 24, 12, 33])

    def test_s43_with_enemies_behind_it_an_army_does_not_roll(self):
        game = self.turn(army("Fritz", 15, meet="withdraw"), army("Daun", 15), army("Lacy", 19), army("Loudon", 20))
        self.assertEqual((game.squares("Fritz"), game.cards("syw.contact")), ([15], []))
        game.play(move("Lacy", 1), order("Fritz", meet="withdraw"), order("Daun"), "syw.resolve --dice 5")
        self.assertEqual(game.squares("Fritz"), [19])

    def test_s43_enemies_do_not_withdraw_into_one_square(self):
        game = self.passed(army("Fritz", 15, meet="ask"), army("Henry", 25), army("Daun", 15),
                           army("Lacy", 25, meet="ask"),
                           then="syw.meet unit=Fritz intent=withdraw withdraw_to=20\n"
                                "syw.meet unit=Lacy intent=withdraw withdraw_to=20")
        # After a tie for 20 they tie for 19 too, and neither has another way.
        for dice, squares in (("12,11", [20, 19]), ("11,12", [19, 20]), ("12,12", [15, 25])):
            after = game.copy("after").play(f"syw.roll-contacts --dice {dice}")
            self.assertEqual(after.squares("Fritz", "Lacy"), squares)

    def test_s43_a_square_that_the_enemy_is_leaving_is_closed_to_both_sides_alike(self):
        game = self.passed(army("Fritz", 18, meet="ask"), army("Henry", 23), army("Daun", 18),
                           army("Lacy", 23, meet="ask"),
                           then="syw.meet unit=Fritz intent=withdraw withdraw_to=23\n"
                                "syw.meet unit=Lacy intent=withdraw withdraw_to=18\nsyw.roll-contacts --dice 12,12")
        self.assertEqual(game.squares("Fritz", "Lacy"), [24, 19])

    def test_standing_orders_do_not_send_an_army_back_where_it_withdrew_from(self):
        game = self.turn(army("Fritz", 23, "march 18, screen", meet="withdraw"), army("Daun", 18), rolls=[12])
        game.play("player.add name=Anna side=Prussia", "player.late player=Anna use=standing")
        fritz = next(each for each in game.view()["armies"] if each["name"] == "Fritz")
        self.assertEqual((fritz["square"], fritz["orders"]["efforts"]), (23, ["screen"]))

    def test_s43_a_withdrawal_cancels_only_the_attacks_on_that_army(self):
        game = self.passed(army("Fritz", 18, meet="ask"), army("Henry", 18, meet="ask"),
                           army("Daun", 18, meet="withdraw"),
                           army("Lacy", 18), then=attacks(Fritz="18Z", Henry="18Y") + "syw.resolve --dice 12,12,12")
        self.assertEqual((game.battles(), game.fielded("Prussia")), ([("Prussia", "Henry", "Lacy")], ["Henry1"]))
        self.assertFalse(game.force("Alliance")["may_call"])


class Support(WarCase):
    def melee(self, *armies, rolled, then=""):
        """Every army shares square 24, and those with a target pass their rolls."""
        return self.passed(*(army(name, 24, of=of, meet="ask") for name, of in armies), then=(
            attacks(**rolled) + f"syw.roll-contacts --dice {','.join(['12'] * len(rolled))}\n{then}"))

    def test_s44_mutual_attacks_come_first_and_others_become_support(self):
        game = self.melee(*((name, ["line"]) for name in ("Fritz", "Henry", "Daun", "Lacy")),
                          rolled={"Fritz": "24Y", "Henry": "24Y", "Daun": "24B", "Lacy": "24B"})
        self.refuses(game, "drawn up first", "syw.draw-up unit=Daun")
        game.play("syw.draw-up")
        self.assertEqual(game.battles(), [(None, "Henry", "Lacy")])
        self.assertEqual([game.fielded(side) for side in SIDES], [["Henry1", "Fritz1"], ["Lacy1", "Daun1"]])
        self.assertEqual([game.force(side)["stratagem"] for side in SIDES], [True, True])
        self.refuses(game, "Only the defender", "syw.call-support battle=battle-1 brigades=Daun1")
        self.assertEqual(game.play(result(), "syw.end-turn").view()["turn"], 2)

    def test_s44_the_umpire_orders_a_chain_of_attacks(self):
        game = self.melee(*((name, ["line"]) for name in ("Fritz", "Henry", "Daun")),
                          rolled={"Fritz": "24Z", "Daun": "24B"})
        other = game.copy("other").play("syw.draw-up unit=Daun")
        self.assertEqual(other.battles(), [("Alliance", "Henry", "Daun")])
        self.assertEqual(other.fielded("Prussia"), ["Henry1", "Fritz1"])
        game.play("syw.draw-up unit=Fritz", result(), "syw.end-turn")
        self.assertEqual(game.battles(), [("Prussia", "Fritz", "Daun")])

    def test_s45_two_brigades_an_army_and_nine_in_all(self):
        game = self.melee(("Fritz", ["line"] * 6), ("Henry", ["line"] * 3), ("Moritz", ["line"] * 3),
                          ("Daun", ["line"]),
                          rolled={"Fritz": "24Z", "Henry": "24Z", "Moritz": "24Z"})
        self.refuses(game, "at most two", "syw.take-role unit=Henry lends=Henry1,Henry2,Henry3")
        self.refuses(game, "its own", "syw.take-role unit=Henry lends=Moritz1")
        self.refuses(game, "twice", "syw.take-role unit=Henry lends=Henry1,Henry1")
        other = game.copy("other").play("syw.take-role unit=Moritz leads=true", "syw.draw-up")
        self.assertEqual((other.battles(), len(other.fielded("Prussia"))), ([("Prussia", "Moritz", "Daun")], 7))

        game.play("syw.take-role unit=Henry lends=Henry2,Henry3", "syw.draw-up --dice 1,1,4,6,2,5")
        self.assertEqual(game.fielded("Prussia")[6:8], ["Henry2", "Henry3"])
        self.assertEqual(list(zip(game.fielded("Prussia", "arrives"), game.fielded("Prussia", "entry")))[6:],
                         [(2, "left"), (5, "right"), (3, "baseline")])
        self.assertEqual([game.force(side)["stratagem"] for side in SIDES], [True, False])

    def test_s45_timing_and_entry(self):
        self.assert_rulings("syw.support", (({}, [turn, die], {"turn": turn + 1, "entry": entry})
                                            for turn in range(1, 5)
                                            for die, entry in enumerate(["left"] + ["baseline"] * 4 + ["right"], 1)))

    def test_s45_the_allied_chiefs_do_not_support_each_other(self):
        game = self.melee(("Fritz", ["line"]), ("Daun", ["line"] * 3), ("Fermor", RUSSIANS), ("Lacy", ["line"]),
                          rolled={"Daun": "24A", "Fermor": "24A", "Lacy": "24A"})
        other = game.copy("other").play("syw.take-role unit=Fermor leads=true", "syw.draw-up")
        self.assertEqual(other.fielded("Alliance"), ["Fermor1", "Fermor2", "Lacy1"])
        self.assertEqual(game.play("syw.draw-up").fielded("Alliance"), ["Daun1", "Daun2", "Daun3", "Lacy1"])

    def test_s38_only_supports_that_arrived_are_tired(self):
        game = self.melee(("Fritz", ["line"] * 3), ("Henry", ["line"] * 3), ("Daun", ["line"]),
                          rolled={"Fritz": "24Z", "Henry": "24Z"},
                          then="syw.take-role unit=Henry lends=Henry1,Henry2\nsyw.draw-up")
        for cause, losses in (("not in this battle", {"Henry3": 1}), ("from the start", {"Fritz1": {"absent": True}}),
                              ("never arrived", {"Henry1": {"absent": True, "integrity_lost": 1}})):
            self.refuses(game, cause, result(**losses))
        game.play(result("Prussia", Henry2={"absent": True}))
        self.assertEqual(list(game.each("brigades", "tired").values()), [1, 1, 1, 1, 0, 0, 1])

    def test_s46_a_defender_is_supported_only_by_a_drawn_card(self):
        game = self.melee(("Fritz", ["line"]), ("Henry", ["line"]), ("Daun", ["line"] * 6), ("Lacy", ["line"] * 3),
                          ("Loudon", ["line"] * 2), ("Fermor", RUSSIANS), ("Browne", ["line"]),
                          rolled={"Fritz": "24Z", "Henry": "24V"}, then="syw.draw-up unit=Fritz\nsyw.draw-up")
        self.assertEqual((len(game.force("Alliance", 0)["brigades"]), game.force("Alliance", 0)["may_call"]), (6, True))
        call = "syw.call-support battle=battle-1 brigades="
        for cause, brigades in (("at most two", "Lacy1,Lacy2,Lacy3"), ("at most nine", "Lacy1,Lacy2,Loudon1,Loudon2"),
                                ("cannot come", "Fermor1"), ("cannot come", "Browne1"), ("cannot come", "Henry1"),
                                ("cannot come", "Daun1")):
            self.refuses(game, cause, call + brigades)
        game.play(call + "Lacy1,Lacy2,Loudon1 --dice 1,1,2,2,3,6")
        self.assertEqual(game.force("Alliance", 0)["brigades"][-1]["arrives"], 4)
        self.assertFalse(game.force("Alliance", 0)["stratagem"])

    def test_s46_with_no_army_at_hand_the_card_is_rolled_again(self):
        game = self.turn(army("Fritz", 18, meet="attack"), army("Daun", 18), army("Lacy", 13), rolls=[12])
        self.assertFalse(game.force("Alliance")["may_call"])
        self.refuses(game, "roll again", "syw.call-support battle=battle-1")


class Aftermath(WarCase):
    def test_s47_the_beaten_army_retreats(self):
        game = self.turn(army("Fritz", 13, meet="attack"), army("Daun", 13), army("Lacy", 1), rolls=[12],
                         first="syw.square square=7 occupied=true")
        self.refuses(game, "battle is waiting", "syw.end-turn")
        for square in (7, 12, 18, 3):
            self.refuses(game, "one row nearer home", result("Prussia", fields=f"retreat_to={square}"))
        for lines, squares, occupied in ((result("Prussia", fields="retreat_to=8"), [13, 8], [7, 13]),
                                         (result("Alliance", fields="retreat_to=17"), [17, 13], [7]),
                                         (result(), [13, 13], [7]),
                                         ("syw.options beaten_stay=true\n" + result("Prussia"), [13, 13], [7])):
            after = game.copy("after").play(lines, "syw.end-turn")
            self.assertEqual((after.squares("Fritz", "Daun"), after.marked("occupied")), (squares, occupied))
        self.refuses(after, "has been fought", result())

    def test_s47_with_no_way_back_it_stays(self):
        game = self.turn(army("Fritz", 4, meet="attack"), army("Daun", 4), rolls=[12],
                         then=result("Prussia") + "syw.end-turn")
        self.assertEqual((game.squares("Daun"), game.marked("occupied"), game.will()), ([4], [], [100, 90]))
