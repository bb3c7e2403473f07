"""Bringing forces and characters in, and taking forces out, in the real window."""
import json

from room import WindowCase

CELLS = """Side\tBrigade\tUnit\tMen\tFit
Prussia\tMüller\t1st <b>Füsiliers\t1,200\t1,100
\t\tZieten Hussars\t640\t600
Austria\tDaun\tDeutschmeister\t2,350\t2,000
"""
STRENGTH_IN_LIST = 19


class Imports(WindowCase):
    def ask_for_forces(self):
        self.window.click("Import Forces…")
        self.window.wait_for_title("Import Forces")

    def test_a_table_is_pasted_corrected_imported_and_exported(self):
        def strengths(campaign):
            return {unit["name"]: unit["strength"] for unit in campaign.show()["units"] if not unit["formation"]}

        campaign = self.new("free")
        window = self.open(campaign)
        self.ask_for_forces()
        self.copy(CELLS)
        window.click("Paste")
        window.wait_for_text("3 units in 2 formations, on 2 sides")
        window.wait_for_text("1st <b>Füsiliers")
        window.click("Use of Fit")
        self.wait_until(lambda: len(window.titles()) > 2, "the list to open")
        window.key("Home", *["Down"] * STRENGTH_IN_LIST, "Return")
        window.wait_for_text("1700")
        self.assertEqual(strengths(campaign), {})
        window.click("Import")
        window.wait_for_text("Imported 3 units")
        expected = {"1st <b>Füsiliers": 1100, "Zieten Hussars": 600, "Deutschmeister": 2000}
        self.assertEqual(strengths(campaign), expected)

        out = self.folder / "out.csv"
        self.choose_from_main_menu("Forces as CSV…")
        self.choose_file("Export Forces", out)
        window.wait_for_text("Wrote out.csv")
        window.key("ctrl+z")
        self.wait_until(lambda: not strengths(campaign))
        self.ask_for_forces()
        window.click("Choose a File…")
        self.choose_file("Choose an Order of Battle", out)
        window.wait_for_text("3 units in 2 formations, on 2 sides")
        window.click("Import")
        self.wait_until(lambda: strengths(campaign) == expected)
        self.quit()

    def test_the_preview_names_a_bad_counter_and_a_character_is_imported(self):
        campaign = self.new("asl", "side.add name=Allies")
        window = self.open(campaign)
        self.ask_for_forces()
        self.copy("Unit\tCounters\nAble\t3 Ogres\n")
        window.key("ctrl+v")
        window.wait_for_text("no counter called “Ogres”")
        window.click("Cancel")

        sheet = self.folder / "ames.gcs"
        sheet.write_text(json.dumps({"profile": {"name": "Ames"}, "ST": 10, "DX": 10, "IQ": 12, "HT": 10,
                                     "advantages": [{"name": "Fond of horses"}],
                                     "skills": [{"name": "Tactics", "difficulty": "IQ/H", "points": 8}]}))
        window.wait_for_title("Test")
        self.choose_from_main_menu("A Character…")
        self.choose_file("Choose a Character Sheet", sheet)
        window.wait_for_text("Fond of horses")
        window.click("Import")
        window.wait_for_text("Imported Ames")
        self.quit()
        self.assertEqual(campaign.show()["characters"][0]["skills"], {"Tactics": 13})
