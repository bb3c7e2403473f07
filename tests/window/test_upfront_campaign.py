"""An hour of the Up Front sample, played by hand for both sides, and the sheet for the attack that follows."""

from cli.harness import pdf_text
from room import WindowCase


class Hour(WindowCase):
    def play(self, card, use=None, verb="Play the Card"):
        self.window.click(card, "push button")
        if use:
            self.window.click(use)
        self.window.find(verb)
        self.window.click(verb)
        self.window.wait_until_gone(card, "push button")

    def test_a_breeze_against_a_radio_and_the_attack_that_follows(self):
        game = self.new("upfront", sample=True)
        window = self.open(game)
        _, top, _, height = window.box(window.find("Radio", "push button"))
        self.assertLessEqual(top + height, 720, "the hand fits the smallest screen")

        self.play("Fire 3/3")
        self.play("Fire 4/7", "Spend 4 CPP")
        self.play("Buildings −3")
        window.click(window.wait_for_text("Planning Hand ("))
        window.wait_for_title("Planning Hand: Germans")
        window.click("Buy Concealment for 4")
        window.wait_for_text("1 held")
        window.press_until_closed("Escape")
        self.play("Radio")

        # The Russians see their own cards, and of the Radio only that it was played.
        self.see_as(2)
        window.wait_for_text("known to Russians")
        self.assertNotRegex(" ".join(window.texts()), "Concealment|Pioniere,|Infantry Guns")
        window.click("Woods −2", "push button")
        window.wait_for_text("It is the card turn of Germans.")
        self.assertFalse(window.find_all("Play the Card"))
        window.click("Cancel")
        window.click("Answer")
        window.click("Play the Breeze")
        window.wait_for_text("The enemy’s Radio is cancelled")

        self.see_as(0)
        window.find("Concealment −2", "push button")
        window.click("End Turn")
        self.play("Fire 2/4", "Spend 2 CPP")

        # Russians who have played may not discard, so that use is not offered.
        window.click("Woods −2", "push button")
        window.find("2d6 planning points")
        self.assertFalse(window.find_all("Discard"))
        window.click("Cancel")
        window.click("End Turn")
        window.click("Day Chart")
        window.wait_for_text("Germans: Attack by Kompanie Brandt, Kompanie Oster, Pioniere. Due at 07:00.")
        window.press_until_closed("Escape")

        window.click("Run the Clock")
        window.wait_for_text("opens battle 1")
        sheets = pdf_text(self.print_sheets(window.wait_for_text("Accept and ")))
        for text in ("COPY FOR GERMANS", "COPY FOR RUSSIANS", "Kompanie Brandt", "1 × Concealment"):
            self.assertIn(text, sheets)
        self.assertNotIn("Harassing", sheets)
        self.quit()
        self.assertIn("An enemy Breeze cancels your Radio", game.journal("--as", "Germans"))
        game.run("check")
