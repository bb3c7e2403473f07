"""The grid campaign's set-up screens: the grid, the roster, the army board and the secret objectives."""
from room import WindowCase

SIDES = "syw.sides north=Prussia south=Alliance\n"
FORCES = SIDES + "syw.sample-force side=Prussia\nsyw.sample-force side=Alliance\n"
DEPLOYED = FORCES + "syw.deploy side=Prussia\nsyw.deploy side=Alliance\n"

# The Army of the Marches starts beside the King, and joins him. Every effort is passed.
REGROUPING = DEPLOYED + """
syw.objectives side=Prussia
syw.objectives side=Alliance
syw.begin
syw.order unit='The King’s Army' efforts=reorganise
syw.order unit='Army of the Marches' efforts='march 33,reorganise'
syw.test-efforts --dice 12,12,12
syw.resolve
"""


class Screens(WindowCase):
    def start(self, script):
        self.campaign = self.new("syw", script)
        return self.open(self.campaign)

    def named(self, kind):
        return {item["name"]: item for item in self.campaign.show()[kind]}

    def army_of(self, brigade):
        unit = self.named("brigades")[brigade]["army"]
        return next(name for name, army in self.named("armies").items() if army["unit"] == unit)

    def open_grid(self):
        self.window.click_at(self.spot(0, 0), button=3)
        self.window.choose_from_menu(1)
        self.window.wait_for_title("The Grid")

    def open_roster(self):
        self.window.click("Menu for Prussia")
        self.window.choose_from_menu(0)
        self.window.wait_for_title("Order of Battle: Prussia")

    def open_board(self, step, title, role="label"):
        self.window.click(step, role)
        self.window.wait_for_title(title)

    def leave(self, verb=None):
        if verb:
            self.window.click(verb)
        else:
            self.window.key("Escape")
        self.window.wait_for_title("Test")
        self.window.click_at(self.spot(0, 0))

    def type_lines(self, *lines):
        for line in lines:
            self.window.type(line + "\n")

    def drag(self, piece, onto):
        self.window.drag(self.window.centre(self.window.find(piece)), self.window.centre(self.window.find(onto)))

    def test_the_grid_is_edited_and_resized(self):
        window = self.start(SIDES)
        self.open_grid()
        window.click("Square 7")
        window.fill("Name", "Kleinau <b>", "text")
        window.click("Capital", "check box")
        window.wait_for_text("Square 7 cannot be a capital")
        window.click("Capital", "check box")
        window.click("Square 1")
        window.key("Right")
        window.find("Square 2", "label")
        window.click("Capital", "check box")
        window.type_number("Columns", "3\t")
        window.wait_until_gone("Square 22")
        window.type_number("Columns", "4\t")
        window.type_number("Rows", "5\t")
        window.wait_until_gone("Square 21")
        self.leave("Apply")
        self.quit()

        squares = self.campaign.show()["squares"]
        self.assertEqual([square["land"] for square in squares], ["south"] * 8 + ["border"] * 4 + ["north"] * 8)
        self.assertEqual([square["square"] for square in squares if square["capital"]], [2, 19])
        self.assertEqual(squares[5]["name"], "Kleinau <b>")
        self.assertEqual([square["terrain"] for square in squares[:8]], [1, -1, 1, 1, 1, 1, -1, 1])

    def test_a_force_is_typed_in_and_nothing_is_lost(self):
        window = self.start(SIDES)
        self.open_roster()
        window.wait_for_text("our own invention")
        window.fill("Commander’s name", "Frederick")
        window.click("Add Cavalry")
        window.find("Name of regiment 3")
        self.type_lines("Horse", "Bayreuth", "Seydlitz")
        window.wait_for_text("Brigadier: Seydlitz")
        window.click("Add Infantry")
        window.find("Name of regiment 4")
        self.type_lines("Guard", "Garde", "Saldern", "Retzow", "Kleist")
        window.click("Move regiment 2 up")
        window.wait_for_text("Brigadier: Kleist")
        window.click("Duplicate Brigade")
        window.find("Brigade No. 3", "list item")
        window.type("Line")
        window.click("More Senior")
        self.wait_until(lambda: list(self.named("brigades")) == ["Line", "Guard", "Horse"])

        window.click("Horse", "list item")
        window.wait_for_text("Brigadier: Seydlitz")
        window.click("Remove Brigade")
        window.wait_until_gone("Horse", "list item")
        window.click("Undo")
        window.wait_for_text("Brigadier: Seydlitz")

        window.fill("Colonel of regiment 2", "Zieten")
        window.click("Name of regiment 1")
        window.key("ctrl+a", "BackSpace")
        window.click("Guard", "list item")
        window.key("Escape")
        window.click("Keep Editing")
        window.wait_for_title("Order of Battle: Prussia")
        self.assertEqual(window.contents("Colonel of regiment 2"), "Zieten")
        window.fill("Name of regiment 1", "Ansbach")
        window.type_number("Tiredness", "2")
        self.leave()
        self.quit()

        brigades = self.named("brigades")
        self.assertEqual(list(self.named("chiefs")), ["Frederick"])
        self.assertEqual([(regiment["name"], regiment["colonel"]) for regiment in brigades["Line"]["regiments"][:2]],
                         [("Retzow", "Kleist"), ("Garde", "Saldern")])
        self.assertEqual([regiment["colonel"] for regiment in brigades["Horse"]["regiments"]],
                         ["Seydlitz", "Zieten", ""])
        self.assertEqual(brigades["Horse"]["tired"], 2)

    def test_a_side_can_read_the_sample_roster_but_not_change_it(self):
        window = self.start(SIDES)
        self.open_roster()
        window.click("Use the Sample Order of Battle")
        window.find("Guard Brigade", "list item")
        self.leave()
        self.see_as(1)
        window.wait_for_text("only what is known to Prussia")
        self.open_roster()
        window.click("Guard Brigade", "list item")
        window.wait_for_text("Palace Grenadiers")
        self.assertEqual([name for _, role, name in window.nodes() if role in ("text", "spin button")], [])
        self.assertEqual(window.find_all("Remove Brigade"), [])
        self.leave()
        self.quit()

    def test_a_player_drags_brigades_and_a_refused_army_stays_as_it_was_left(self):
        window = self.start(FORCES)
        self.see_as(1)
        window.wait_for_text("only what is known to Prussia")
        self.open_board("Deploy Prussia", "Armies: Prussia")
        window.wait_for_text("These armies keep the rules")
        before = self.campaign.state()
        window.fill("Name of army 2", "Silesians")
        self.drag("Guard Brigade", "Reichau Brigade")
        window.wait_for_text("von Aldern")
        self.drag("Blue Dragoons", "Reichau Brigade")
        fault = window.wait_for_text("Silesians would have 6 brigades")

        window.click("Deploy")
        self.wait_until(lambda: window.texts().count(fault) == 2, "the refusal")
        self.assertEqual(window.contents("Name of army 2"), "Silesians")
        self.assertEqual(self.campaign.state(), before)

        window.click("Blue Dragoons")
        window.activate("Move to a New Army")
        window.find("Name of army 4")
        window.key("Return")
        window.activate("Move to The King’s Army")
        window.wait_for_text("These armies keep the rules")
        window.click("Advance Guard in square 31")
        self.leave("Deploy")
        self.quit()
        self.assertEqual([self.army_of(name) for name in ("Guard Brigade", "Blue Dragoons")],
                         ["Silesians", "The King’s Army"])
        self.assertEqual(self.named("armies")["Advance Guard"]["square"], 31)

    def test_the_contingent_moves_as_one(self):
        window = self.start(FORCES + "syw.deploy side=Prussia")
        self.open_board("Deploy", "Armies: Alliance", "push button")
        self.drag("Frontier Brigade", "New Army")
        window.find("Name of army 4")
        self.drag("Allied contingent", "Kolnitz Brigade")
        window.wait_for_text("It will be disbanded")
        self.leave("Deploy")
        self.quit()
        self.assertEqual({self.army_of(name) for name, brigade in self.named("brigades").items()
                          if brigade["contingent"]}, {"Army of Kolnitz"})
        self.assertEqual(self.named("armies")["Army of Kolnitz"]["general"], "Count Voronin")
        self.assertEqual(self.army_of("Frontier Brigade"), "Army No. 4")

    def test_reorganising_conserves_the_batteries(self):
        window = self.start(REGROUPING)
        self.see_as(1)
        window.wait_for_text("only what is known to Prussia")
        title = "Reorganise in Königsruh (square 33): Prussia"
        self.open_board("Reorganise Prussia in square 33", title)
        self.leave()
        window.click("Army of the Marches", "list item")
        window.click("Orders…")
        window.wait_for_title(title)
        self.assertEqual(window.find_all("Free Corps"), [])
        window.type_number("Batteries of army 1", "3\t")
        window.wait_for_text("2 batteries left to hand out")
        window.type_number("Batteries of army 2", "5\t")
        self.drag("Pontoon train", "Reichau Brigade")
        window.wait_for_text("These armies keep the rules")
        self.leave("Reorganise")
        self.quit()
        armies = self.named("armies")
        self.assertEqual([(armies[name]["guns"], armies[name]["pontoons"])
                          for name in ("The King’s Army", "Army of the Marches")], [(3, False), (5, True)])

    def test_objectives_are_clicked_on_the_map(self):
        window = self.start(DEPLOYED)
        self.see_as(1)
        window.wait_for_text("only what is known to Prussia")
        window.click("Secret objectives of Prussia", "label")
        window.wait_for_text("baseline counts double")
        row = window.box(window.find("Map"))[3] // 8
        window.click_at(self.spot(0, 0))
        window.wait_for_text("Square 18 is not in the enemy’s home")
        window.click_at(self.spot(0, row))
        window.click_at(self.spot(row * 4 // 3, row))
        window.wait_for_text("must be in different rows")
        window.click_at(self.spot(0, 3 * row))
        window.wait_for_text("Square 3, worth double")
        window.click("Place Objectives")
        placed = self.wait_until(lambda: self.campaign.show()["secret_objectives"])
        self.quit()
        self.assertEqual(sorted(objective["square"] for objective in placed), [3, 14])

    def test_after_peace_the_blue_button_prints_the_history_and_the_desk_opens_at_the_wars_rulings(self):
        window = self.start(REGROUPING + "syw.peace\n")
        window.click("Print History…")
        window.wait_for_title("Campaign History")
        self.leave()
        window.key("ctrl+d")
        window.wait_for_title("Rules Desk")
        texts = window.texts()
        self.assertLess(texts.index("Attack or Withdraw"), texts.index("Weather"))
        window.press_until_closed("ctrl+w")
        self.quit()
