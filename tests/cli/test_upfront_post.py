"""Up Front by post, and what one side can learn of the other's cards."""

import pathlib
import re

from card_table import CardCase
from harness import Campaign
from post import PostCase
from test_secrecy import outputs

PLAYERS = "player.add name=Anna side=Blue\nplayer.add name=Boris side=Red"


class Post(CardCase, PostCase):
    def files(self, side):
        [sent] = self.dispatch(self.game, "--side", side)
        return {ending: pathlib.Path(f"{sent['stem']}.{ending}") for ending in ("acetate", "html", "pdf", "txt")}

    def all_that_is_shown_to(self, side):
        return {**outputs(self.game, "--as", side),
                **{ending: path.read_bytes() for ending, path in self.files(side).items()}}

    def assert_alike(self, side, *scripts):
        """Each script is played on a copy of the game, whose hands are still to be entered."""
        start, shown = self.game, []
        for index, script in enumerate(scripts):
            self.game = start.copy(f"twin-{index}")
            self.game.script(script)
            shown.append(self.all_that_is_shown_to(side))
        self.assertEqual([name for name in shown[0] | shown[1] if shown[0].get(name) != shown[1].get(name)], [])

    def test_being_asked_to_react_or_declining_says_nothing_of_a_breeze(self):
        self.deal(first=PLAYERS).script("upfront.enter side=Blue card=150\nupfront.enter side=Blue card=151")
        calls = "upfront.call side=Blue at=700,400\nupfront.answer side=Red call=1\nupfront.call side=Blue at=700,600"
        self.assert_alike("Blue", *(f"upfront.enter side=Red card={card}\n{calls}" for card in (80, 82)))
        self.assertEqual([each["command"] for each in self.game.json("pending", "--as", "Red")], ["upfront.answer"])

    def test_a_letter_names_the_hex_for_a_radio(self):
        game = self.new("upfront", sample=True)
        desk = self.desks(game)[0]
        call = "Orders for Germans (call)\nhex: "
        self.not_taken(game, "none can see hex AA10", self.letter(desk, call + "AA10"))
        self.take(game, self.letter(desk, call + "M9"))
        self.assertIn("Radio: Called on hex M9. The enemy may answer", game.journal("--as", "Germans"))

    def test_what_the_enemy_played_and_planned_is_secret(self):
        self.deal(first=PLAYERS)
        self.assert_alike("Red", """
            upfront.enter side=Blue card=48
            upfront.attack side=Blue groups=Able oba=3
            upfront.end-turn side=Blue""", """
            upfront.enter side=Blue card=27
            upfront.enter side=Blue card=123
            upfront.enter side=Blue card=124
            upfront.enter side=Blue card=141
            upfront.buy side=Blue purchases='Rifle Platoon'
            upfront.plan side=Blue
            upfront.reserve side=Blue name=Concealment
            upfront.rally-all side=Blue
            upfront.patrol side=Blue
            upfront.end-turn side=Blue""")

    def test_a_turn_is_played_at_the_desk_where_no_die_is_rolled(self):
        game = self.deal(["fire 3/6", "concealment -2", "rally 3", "movement"], first=PLAYERS)
        desk = Campaign(self.files("Blue")["acetate"])
        desk.script("""
            upfront.buy side=Blue purchases='Rifle Platoon' name=Fresh
            upfront.hurry side=Blue
            upfront.movement side=Blue unit=Able
            upfront.plan side=Blue
            upfront.end-turn side=Blue""")
        self.assertEqual(desk.show()["hands"][0]["points"], 0)
        self.take(game, desk.run("send").stdout)
        self.assertEqual(self.pending("type", "due"), [("reinforcement", 5)])
        self.assertEqual((self.group("Fresh")["stage"], self.group("Able")["moves"]), ("on-order", 4))
        self.assertIn(self.hand()["points"], range(3, 19))
        self.assertEqual((self.held(), self.hand()["played_step"]), ([], 1))

    def test_the_text_report_has_an_example_of_each_legal_play_that_can_be_sent_back(self):
        game = self.deal(["fire 2/4", "woods -2"], first=PLAYERS)
        report = self.files("Blue")["txt"].read_text(encoding="utf-8")
        examples = {found[1]: found[0] for found in re.finditer(r"    Orders for Blue \((.*)\)\n(    .*\n)*", report)}
        self.assertEqual(set(examples), {"attack", "buy", "plan", "discard"})
        self.take(game, report.replace("END OF ORDERS", examples["attack"] + examples["plan"] + "END OF ORDERS"))
        self.assertEqual((self.pending("type", "due"), self.held()), ([("attack", 5)], []))
        self.assertIn("Report, Turn 1", report)

    def test_an_illegal_letter_is_refused_whole_and_a_breeze_comes_by_post(self):
        game = self.deal(["radio", "cower", "cower"], ["breeze"], first=PLAYERS)
        anna = Campaign(self.files("Blue")["acetate"])
        call = "Orders for Blue (call)\nat: 700,400\n\n"
        self.not_taken(game, "1 discard a turn", self.letter(anna, call + "".join(
            f"Orders for Blue (discard)\ncard: {card['number']}\n\n" for card in self.hand()["cards"][1:])))
        self.take(game, self.letter(anna, call + "Orders for Blue (end-turn)"))
        report = self.files("Red")["txt"].read_text(encoding="utf-8")
        self.assertIn("The enemy has played a Radio card", report)
        self.take(game, report.replace("breeze: no", "breeze: yes"))
        self.assertIn("An enemy Breeze cancels your Radio", self.told("Blue"))
