"""Keyed dice, the referee's own dice, and overruling."""

import front
from harness import Case, cards, dice_of

BRIEFING = "asl.gather-intelligence side=Blue"
TWO_ELEMENTS = (front.SIDES + front.element("Able", "Blue", "1000,5000", "posture=hasty-attack objective=9000,5000")
                + front.element("Anton", "Red", "6000,5000", "posture=hasty-defence"))


def all_dice(entry):
    return [dice_of(card) for card in entry["rulings"]]


class KeyedDice(Case):
    def test_the_seed_decides_the_game(self):
        journals = [self.new("asl", TWO_ELEMENTS + f"asl.roll-weather\n{BRIEFING}", seed=seed).json("journal")
                    for seed in (7, 7, 8)]
        self.assertEqual(journals[0], journals[1])
        self.assertNotEqual(journals[0], journals[2])

    def test_other_changes_after_an_undo_leave_a_units_dice_alone(self):
        rest = "asl.march\nasl.patrol attacker=roll\nasl.contest\nasl.support\n"
        game = self.new("asl", TWO_ELEMENTS + front.FIRST_MORNING + rest)
        first = game.json("journal")[-3:]
        for _ in rest.splitlines():
            game.run("undo")
        game.script(front.element("Bruno", "Red", "19000,15000", "roll=true")
                    + "asl.order unit=Anton posture=prepared-defence objective=5000,5000\n" + rest)
        second = game.json("journal")[-3:]

        self.assertNotEqual(first[0]["time"], second[0]["time"])
        self.assertEqual(list(map(all_dice, first)), list(map(all_dice, second)))

    def test_each_side_and_each_day_has_dice_of_its_own(self):
        game = self.new("asl", TWO_ELEMENTS + "unit.lift unit=Able\nasl.roll-weather")
        rolls = [all_dice(game.do(f"asl.gather-intelligence side={side} recon=roll")) for side in ("Blue", "Red")]
        game.do("asl.march")
        rolls.append(all_dice(game.do(BRIEFING + " recon=roll")))
        self.assertEqual(len({str(roll) for roll in rolls}), 3)


class Overruling(Case):
    def setUp(self):
        super().setUp()
        self.game = self.new("asl", TWO_ELEMENTS)

    def told(self):
        return self.game.journal("--as", "Blue")[-1]

    def test_own_dice_are_shared_out_and_outlive_an_undo(self):
        self.assertEqual(all_dice(self.game.do(BRIEFING + " --dice 4,5,6,100")), [[4, 5, 6], [100]])
        self.game.run("undo")
        self.game.do("asl.roll-weather")
        self.assertEqual(all_dice(self.game.do(BRIEFING)), [[4, 5, 6], [100]])
        self.assertIn("Own dice.", self.game.run("journal").stdout)
        self.assertIn("about 350 BPV", self.told())

    def test_the_journal_keeps_both_values_and_the_reason(self):
        self.game.do(BRIEFING + " --dice 4,5,6,100")
        steps = len(self.game.journal())
        self.game.overrule("asl.intelligence accuracy=within-10 --reason 'A deserter talked'")

        journal = self.game.json("journal")
        card = journal[-1]["rulings"][0]
        self.assertEqual([card[key] for key in ("computed", "verdict", "reason")],
                         ["Within 25%", "Within 10%", "A deserter talked"])
        self.assertEqual(all_dice(journal[-1]), [[4, 5, 6], [100]])
        self.assertEqual(len(journal), steps)
        self.assertIn("about 308 BPV", self.told())
        self.assertIn("the rules gave “Within 25%”. Reason: A deserter talked", self.game.run("journal").stdout)

    def test_overrulings_add_up_and_undo_as_one_step(self):
        before = self.game.state()
        self.game.do(BRIEFING + " --dice 4,5,6,100")
        self.game.overrule("1 accuracy=within-10")
        self.game.overrule("2 strength=999")
        result = self.game.overrule("1 margin=7")["rulings"][0]["result"]
        self.assertEqual((result["accuracy"], result["margin"]), ("within-10", 7))
        self.assertIn("about 999 BPV", self.told())
        self.game.run("undo")
        self.assertEqual(self.game.state(), before)

    def test_dice_can_be_typed_in_afterwards(self):
        self.game.do(BRIEFING)
        self.assertEqual(all_dice(self.game.overrule("1 --dice 1,1,2")), [[1, 1, 2], []])
        self.assertIn("about 280 BPV", self.told())

    def test_a_reroll_is_journalled_and_touches_one_ruling(self):
        first = self.game.do(BRIEFING + " recon=roll")
        second = self.game.overrule("asl.recon --reroll --reason Cocked")
        third = self.game.overrule("asl.recon --reroll")
        self.assertEqual(len({str(all_dice(entry)[0]) for entry in (first, second, third)}), 3)
        self.assertEqual(dice_of(cards(first, "asl.intelligence")[0]), dice_of(cards(third, "asl.intelligence")[0]))
        self.assertIn("Rolled again. Reason: Cocked", self.game.run("journal").stdout)

    def test_bad_overrulings(self):
        self.game.do(BRIEFING)
        for cause, *words in [("asl.weather", "asl.weather"), ("“3”", "3"), ("psychic", "1", "accuracy=psychic"),
                              ("luck", "1", "luck=1"), ("-5", "2", "strength=-5"), ("no face 7", "1", "--dice=7,1,1"),
                              ("Too few", "1", "--dice=1,1")]:
            with self.subTest(words):
                self.refused(self.game, cause, "overrule", *words)
