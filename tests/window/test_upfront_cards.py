"""Each kind of Up Front play, made by clicking its card."""

from cli.card_table import CardCase
from cli.harness import run
from room import WindowCase


class Cards(WindowCase, CardCase):
    def click_card(self, card, use=None):
        self.window.click(card, "push button")
        if use:
            self.window.click(use)

    def confirm(self, card, verb="Play the Card"):
        self.window.find(verb)
        self.window.click(verb)
        self.window.wait_until_gone(card, "push button")

    def test_a_real_card_is_entered_and_combined_with_another_and_a_ford(self):
        window = self.open(self.deal(["fire 3/9", "ford", "concealment -3", "hero"], ["cower"] * 4))
        window.wait_for_text("Draw for Blue from your deck")
        window.type_number("Its number", "36\t")
        window.click("Enter the Card")

        self.click_card("Ford", "Buy with no delay")
        window.click("Fire 5/12", "check box")
        window.wait_for_text("3 of 8 CPP spent · due at 06:00")
        self.confirm("Ford")
        self.click_card("Concealment −3")
        window.find("Send 4 patrols")
        self.assertFalse(window.find_all("Hasten by 3 steps"), "nothing is under way")
        window.click("Send 4 patrols")
        self.confirm("Concealment −3")
        self.click_card("Hero")
        self.confirm("Hero")
        self.quit()
        state = self.game.show()
        self.assertEqual([group["moves"] for group in state["groups"] if group["stage"] == "waiting"], [4, 4])
        self.assertEqual((self.held(), state["patrols"][0]["count"]), ([], 4))

    def test_wire_and_a_sniper_and_the_loss_that_follows(self):
        game = self.deal(["fire 7/8", "fire 1/9", *["cower"] * 3], ["wire", "sniper", "cower", "cower"])
        self.play("buy purchases='Rifle Platoon,MG Section,MG Section' name=Fresh")
        self.end_hour("Blue")
        self.draw("Blue", "cower")
        self.play("snipe --dice 1", "Red")
        window = self.open(game)
        self.click_card("Wire")
        window.find("Activity 1")
        self.confirm("Wire")
        self.quit()
        self.assertIn(self.pending("due")[0][0], range(11, 22))

        self.end_hour("Red")
        self.draw("Red", "cower", "cower")
        self.run_to(4)
        window = self.open(game)
        window.wait_for_text("Choose the Sniper’s Loss")
        self.click_card("Fire 1/9", "Make good a loss")
        self.confirm("Fire 1/9")
        window.click("Choose the Sniper’s Loss…")
        window.wait_for_text("the Sniper has left 4")
        window.click("Accept the Loss")
        window.wait_until_gone("Accept the Loss")
        self.quit()
        self.assertEqual(self.group("Fresh")["purchases"], ["MG Section", "MG Section"])

    def test_a_player_plays_at_their_desk(self):
        game = self.deal(["fire 2/4", "woods -2"], first="player.add name=Anna side=Blue")
        game.run("dispatch", self.folder / "post")
        [desk] = (self.folder / "post").glob("*.acetate")
        window = self.launch(desk)
        self.click_card("Fire 2/4")
        self.confirm("Fire 2/4")
        self.click_card("Woods −2")
        self.confirm("Woods −2")
        window.click("End Turn")
        window.wait_for_text("Nothing more is needed")
        window.wait_for_text("Woods −2: The referee will say what comes of it")
        self.quit()
        game.run("import", "orders", "-", stdin=run("send", desk).stdout)
        self.assertEqual((self.pending("type", "due"), self.hand()["played_step"]), ([("attack", 5)], 1))
        self.assertIn(self.hand()["points"], range(2, 13))
