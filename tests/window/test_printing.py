"""The system's print dialog, by way of its Print to File."""
from cli.harness import pdf_text, tool
from room import WindowCase


class Printing(WindowCase):
    def print_to_file(self):
        self.window.click("Print…")
        self.window.wait_for_title("Print")
        self.window.click("Print to File", "label")
        self.window.wait_for_text(".pdf")
        self.window.key("alt+p")

    def test_one_sides_copy_comes_out_white_in_the_dark_style(self):
        window = self.open(self.new("free", sample=True), ADW_DEBUG_COLOR_SCHEME="prefer-dark")
        window.key("ctrl+p")
        window.wait_for_title("Print Preview")
        window.click("Referee’s copy", "check box")
        window.click("Copy for Garrison", "check box")
        window.click("Letter")
        self.print_to_file()
        window.wait_for_text("Sent to the printer")

        (pdf,) = self.home.glob("*.pdf")
        self.assertRegex(tool("pdfinfo", pdf), r"Pages: +1\n(.*\n)*Page size: +612 x 792")
        self.assertIn("A Troop", pdf_text(pdf))
        self.assertNotIn("Harbour Company", pdf_text(pdf))
        tool("pdftoppm", "-r", "20", "-singlefile", pdf, self.folder / "page")
        self.assertEqual((self.folder / "page.ppm").read_bytes()[-3:], b"\xff\xff\xff")

    def test_it_does_not_print_over_a_campaign(self):
        campaign = self.new("free")
        (self.home / "Situation Report - Referee’s copy.pdf").symlink_to(campaign.path)
        before = campaign.path.read_bytes()
        window = self.open(campaign)
        window.key("ctrl+p")
        window.wait_for_title("Print Preview")
        self.print_to_file()
        window.click("Replace")
        window.wait_for_text("is a campaign, and will not be written over")
        self.assertTrue(campaign.path.read_bytes() == before)
