"""What the window tests share: a desktop, the program that $ACETATE names, and a way to point at the map."""
import os
import re
import subprocess

import desktop
from cli.harness import SMALL_HEAP, Case

desktop.start_desktop(os.environ.get("ACETATE_DESKTOP", "1280x720"))

# The toolkit leaves memory behind at exit, so only faults other than leaks are looked for.
SANITIZER = os.environ.get("ASAN_OPTIONS", "") + ":detect_leaks=0"
COMPLAINT = re.compile(r"Sanitizer|runtime error:|CRITICAL|WARNING|ERROR|exit status")


class WindowCase(Case):
    def setUp(self):
        super().setUp()
        self.home = self.folder / "Jürgen 戦役"
        self.home.mkdir()

    def launch(self, *arguments, **environment):
        self.window = desktop.Window(os.environ["ACETATE"], self.home, *arguments,
                                     ASAN_OPTIONS=SANITIZER, **SMALL_HEAP, **environment)
        self.addCleanup(self.window.kill)
        return self.window

    def open(self, campaign, **environment):
        self.launch(campaign.path, **environment).find("Map")
        return self.window

    def quit(self):
        self.assertNotRegex(self.window.quit(), COMPLAINT)
        self.assertEqual(list(self.window.nameless.values()), [], "A screen reader has no name for these: see ac_named")

    def spot(self, dx, dy):
        """A point on the screen, in pixels from the middle of the map."""
        x, y = self.window.centre(self.window.find("Map"))
        return x + dx, y + dy

    def copy(self, text):
        holder = subprocess.Popen(["xclip", "-quiet", "-selection", "clipboard"], stdin=subprocess.PIPE,
                                  stderr=subprocess.DEVNULL)
        self.addCleanup(lambda: (holder.terminate(), holder.wait()))
        holder.stdin.write(text.encode())
        holder.stdin.close()
        self.wait_until(lambda: subprocess.run(["xclip", "-o", "-selection", "clipboard"],
                                               capture_output=True).stdout == text.encode(), "the clipboard")

    def choose_file(self, title, path):
        self.window.wait_for_title(title)
        self.window.key("ctrl+l", "ctrl+a")
        self.window.type(str(path))
        self.window.press_until_closed("Return")

    def print_sheets(self, button):
        pdf = self.folder / "sheets.pdf"
        pdf.unlink(missing_ok=True)
        self.window.click(button)
        self.window.wait_for_title("Print Preview")
        self.window.click("Save as PDF…")
        self.choose_file("Save as PDF", pdf)
        self.wait_until(pdf.exists)
        self.window.wait_for_title("Print Preview")
        self.window.press_until_closed("Escape")
        return pdf

    def answer(self, title, text):
        """Types into a dialog's first field, and confirms it."""
        self.window.wait_for_title(title)
        self.window.type(text)
        self.window.press_until_closed("Return")

    def choose_from_main_menu(self, item):
        self.window.click("Main Menu")
        self.window.activate(item, "menu item")

    def see_as(self, side_number):
        self.window.click("Seen by")
        self.window.choose_from_menu(side_number)

    def wait_until(self, condition, what="the campaign file to change"):
        return desktop.wait_for(condition, what)
