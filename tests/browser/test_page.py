"""A player's web page, used on a phone: what is tapped there is what the referee's campaign does."""

import json
import shlex
import unittest
import urllib.parse

from duchy import duchy, group
from front import FIRST_MORNING, SIDES, contact, contest
from phone import Phone
from war import ROSTERS, WarCase, add_brigade, army

PLAYERS = "player.add name=Anna side=Prussia\nplayer.add name=Boris side=Alliance\n"
HOSTILE = "Prince d´Orange <1/34> & 100%s"
SCRIPTED = "</script><!-- \"x\" 'y' <img src=x>\\ {} $&"


def setUpModule():
    Page.phone = Phone()
    unittest.addModuleCleanup(Page.phone.close)


class Page(WarCase):
    def open(self, game, side):
        folder = self.folder / f"post-{len(list(self.folder.iterdir()))}"
        game.run("dispatch", folder, "--side", side)
        [self.page] = folder.glob("*.html")
        self.phone.open(self.page)
        return self.phone

    def post(self, game, letter=None):
        path = self.folder / "letter.orders"
        path.write_text(letter or self.phone.letter(), encoding="utf-8")
        game.run("import", "orders", path)

    def tearDown(self):
        self.assertEqual(self.phone.errors(), [])
        self.assertEqual({urllib.parse.unquote(url) for url in self.phone.requests()}, {f"file://{self.page}"})

    def test_a_turn_resolves_on_orders_that_were_tapped(self):
        game = self.war(army("Fritz", 33, None, of=("line", "hussars")), army("Daun", 3, "march 8"), then=PLAYERS)
        phone = self.open(game, "Prussia")
        phone.photograph("report")
        phone.press("Orders", "March")
        self.assertEqual(phone.lit(), [27, 28, 29, 32, 34])
        phone.tap_square(29)
        phone.press("Cautious", "Scout")
        phone.tap_square(32)
        self.assertEqual(phone.lit(), [27, 28, 29, 33, 34], "32 is a river square, which scouts cannot pass through")
        phone.tap_square(28)
        phone.press("March")
        self.assertEqual(phone.lit(), [23, 24, 25, 28, 30, 33, 34, 35])
        phone.tap_square(24)
        self.assertFalse(phone.button("Cautious").is_enabled())
        self.assertEqual(phone.button("Ready", ".form").get_attribute("aria-pressed"), "true")
        # Three tests for three efforts: twice 9 in 12 from square 33, and then 7 in 12 from square 29.
        self.assertEqual(phone.texts(".steps output"), ["98.4%carried out", "84%carried out", "33%carried out"])
        phone.photograph("efforts")
        phone.press("Attack", "Done")

        self.post(game)
        game.play("syw.test-efforts --dice 12,12,12,12", "syw.resolve")
        self.assertEqual(game.squares("Fritz", "Daun"), [24, 8])
        self.assertIn("March to 29 · Scout 28 and 32 · March to 24; Ready", game.told("Prussia"))

    def test_up_front_cards_are_played_and_a_radio_is_answered(self):
        game = self.new("upfront", sample=True)
        phone = self.open(game, "Germans")
        phone.press("Orders", "+ Order an Attack", "Done", "+ Buy Troops")
        self.assertEqual(phone.button("Fire 4/7", ".form").get_attribute("aria-pressed"), "true")
        phone.press("Fire 3/3", within=".form")
        self.assertEqual(phone.texts(".faults li"), ["Fire 3/3 is used more than once in these orders."])
        phone.press("Send", within="nav")
        self.assertEqual(phone.texts("#send .heading b"), ["Order an Attack", "Buy Troops or Fortifications"])
        phone.press("Buy Troops", within="#send")
        phone.press("Fire 4/7", within=".form")
        self.assertEqual(phone.texts(".bill"), ["3 of 4 CPP spent"])
        phone.press("One more: MG Section", "One more: MG Section")
        self.assertEqual(phone.texts(".bill, .faults li"), ["7 of 4 CPP spent", "That is 3 too many."])
        phone.photograph("bill")
        phone.press("One fewer: MG Section", "One fewer: MG Section", "Done", within=".form")
        phone.press("+ Hasten", "Done", "+ Call for Fire")
        phone.photograph("cards")
        self.post(game)
        self.assertEqual([(activity["type"], activity["due"]) for activity in game.show()["activities"]],
                         [("attack", 4), ("reinforcement", 6)])

        self.open(game, "Russians").press("Orders", "Play a Breeze")
        self.post(game)
        self.assertIn("An enemy Breeze cancels your Radio", game.journal("--as", "Germans"))

    def test_an_up_front_group_is_given_its_card_and_moved_in_one_letter(self):
        game = self.new("upfront", "upfront.end-turn side=Germans", sample=True)
        phone = self.open(game, "Russians")
        phone.press("Orders", "+ Give a Group Moves", "Canal Reserve", "Done", "+ Move the Group")
        phone.press("Canal Reserve", "Plot", within=".form")
        extent = phone.run("return DATA.map.size")
        phone.tap("#plane", 0.25, 0.5)
        self.assertIn("cost is not known", phone.texts(".costs")[0])
        # The middle of hex X18, which is in the 24th column.
        phone.tap("#plane", (24 + 23 * 20 * 3 ** 0.5) / extent[0], 720 / extent[1])
        phone.photograph("hex-move")
        self.assertRegex(phone.texts(".costs")[0], "^X18, on move [2-4] of 4")
        costs = [line.replace("\u00a0", " ") for line in phone.texts(".costs small")]
        self.post(game)
        self.assertEqual(costs, [line for line in game.json("journal")[-1]["details"] if line.startswith("Move ")])
        self.assertIn("Canal Reserve moved to hex X18", game.journal("--as", "Russians"))

    def test_an_up_front_move_is_priced_by_its_card(self):
        game = self.new("upfront", """side.add name=Germans
            side.add name=Russians
            unit.add name=Adler side=Germans at=93,60
            unit.add name=Berkut side=Russians at=93,540
            player.add name=Anna side=Germans
            upfront.options real_deck=true
            upfront.deal
            upfront.enter side=Germans type=movement
            upfront.enter side=Germans type=flank
            """ + "upfront.enter side=Germans type=cower\n" * 3 + "upfront.enter side=Russians type=cower\n" * 4)
        phone = self.open(game, "Germans")
        phone.press("Orders", "+ Give a Group Moves", "Done", "+ Move the Group")
        phone.press("Adler", "Plot", within=".form")
        extent = phone.run("return DATA.map.size")
        phone.tap("#plane", 93 / extent[0], 140 / extent[1])
        self.assertEqual(phone.texts(".costs small"), ["Move 1: C3\u00a0(5)", "Move 2: C4\u00a0(5)"])
        phone.press("Give a Group Moves", "Flank", "Move the Group")
        self.assertEqual(phone.texts(".costs small"), ["Move 1: C3\u00a0(1), C4\u00a0(1)"])

    def test_up_front_planning_cards_share_one_budget_and_esb_goes_further(self):
        game = self.new("upfront", """side.add name=Germans
            side.add name=Russians
            upfront.side side=Germans nation=German
            unit.add name=Panzer side=Germans at=93,60
            asl.element unit=Panzer force=
            asl.set-piece unit=Panzer piece='StuG IIIG' count=3
            upfront.group unit=Panzer mp=4
            player.add name=Anna side=Germans
            upfront.options real_deck=true
            upfront.deal
            upfront.enter side=Germans type=rally value=3
            upfront.enter side=Germans type=movement
            upfront.plan side=Germans --dice 6,6,6
            upfront.movement side=Germans
            """ + "upfront.enter side=Germans type=cower\n" * 3 + "upfront.enter side=Russians type=cower\n" * 4)
        phone = self.open(game, "Germans")
        phone.press("Orders", "+ Move Panzer", "Plot")
        extent = phone.run("return DATA.map.size")
        phone.tap("#plane", 93 / extent[0], 260 / extent[1])
        self.assertRegex(phone.texts(".costs")[0], "^C7, on move 2 of 4")
        phone.press("Vehicles risk ESB")
        self.assertRegex(phone.texts(".costs")[0], "^C7, on move 1 of 4", "4 MP and a quarter pay for five hexes")
        for card, spent in (("Sniper", 12), ("Smoke", 20)):
            phone.press("+ Buy a Planning Card")
            phone.press(card, within=".form")
            self.assertEqual(phone.texts(".bill"), [f"{spent} of 18 planning points spent"])
        self.assertIn("places its smoke", phone.button("Smoke", ".form").text)
        self.assertEqual(phone.texts(".faults li"), ["That is 2 too many."])
        phone.photograph("planning")

    def test_up_front_works_share_one_budget(self):
        phone = self.open(self.new("upfront", "upfront.give-fpp side=Germans fpp=20", sample=True), "Germans")
        phone.press("Orders")
        for spent in (12, 24):
            phone.press("+ Place works")
            phone.press("Wire", "Plot", within=".form")
            phone.tap("#map")
            self.assertEqual(phone.texts(".bill"), [f"{spent} of 20 FPP spent"])
        self.assertEqual(phone.texts(".faults li"), ["That is 4 too many."])

    def test_overlay_marks_keep_their_ornament_at_any_zoom(self):
        game = self.new("free", """side.add name=Blue
            side.add name=Red
            player.add name=Anna side=Blue
            overlay.add name=Plan side=Blue
            mark.add overlay=Plan type=front points='2000,8000 18000,8000'
            mark.add overlay=Plan type=area points='2000,2000 6000,2000 6000,5000' text=Woods
            mark.add type=wire points='2000,9000 18000,9000'""")
        phone = self.open(game, "Blue")
        phone.press("Map", within="nav")
        self.assertEqual(phone.texts(".name.pencil"), ["Woods"])

        def teeth():
            """Checks their spacing and height, and counts them. The referee's wire would be a second set."""
            count, width, height = phone.run("""const [front, ...others] = document.querySelectorAll('.motifs');
                const box = front.getBBox();
                return [others.length ? 0 : front.getAttribute('d').split('M').length - 1, box.width, box.height];""")
            self.assertAlmostEqual(width / count, 23, delta=2)
            self.assertAlmostEqual(height, 10, delta=1)
            return count

        whole = teeth()
        phone.find(".zoom button").click()
        self.assertAlmostEqual(teeth(), 1.6 * whole, delta=2)

    def test_revisions_count_different_orders_and_drafts_are_kept(self):
        phone = self.open(self.war(army("Fritz", 33, None), then=PLAYERS), "Prussia")
        phone.press("Orders", "Screen")
        self.assertFalse(phone.button("Screen").is_enabled())
        first = phone.letter()
        self.assertIn("Revision: 1\n", first)
        phone.open(self.page, afresh=False)
        self.assertEqual(phone.letter(), first)
        phone.press("Orders", "Fritz", "Resupply")
        second = phone.letter()
        self.assertIn("Revision: 2\n", second)
        self.assertIn("efforts: screen, resupply\n", second)
        link = phone.button("Save")
        self.assertTrue(link.get_attribute("download").endswith(".orders"))
        self.assertEqual(urllib.parse.unquote(link.get_attribute("href").split(",", 1)[1]), second)

    def test_a_contact_is_answered(self):
        game = self.turn(army("Fritz", 28, "march 23", meet="ask"), army("Daun", 23), then=PLAYERS)
        phone = self.open(game, "Prussia")
        phone.press("Orders", "Withdraw")
        self.assertEqual(phone.lit(), [27, 28, 29])
        phone.tap_square(29)
        phone.photograph("contact")
        self.post(game)
        game.play("syw.roll-contacts --dice 12")
        self.assertEqual(game.squares("Fritz"), [29])

    def test_supports_are_chosen(self):
        attackers = [army(name, 23, of=("line",) * 3, meet="ask") for name in ("Fritz", "Henry")]
        game = self.passed(*attackers, army("Daun", 23), then=PLAYERS)
        game.play("syw.meet unit=Fritz intent=attack", "syw.meet unit=Henry intent=attack",
                  "syw.roll-contacts --dice 12,12")
        phone = self.open(game, "Prussia")
        phone.press("Orders", "Lead", "Done")
        self.assertFalse(phone.button("Henry3").is_enabled(), "an army lends two at most")
        phone.press("Henry1", "Henry3")
        self.post(game)
        game.play("syw.resolve")
        self.assertEqual(game.fielded("Prussia"), ["Fritz1", "Fritz2", "Fritz3", "Henry2", "Henry3"])

    def test_recruits_are_shared_out(self):
        worn = army("Fritz", 33, "reinforce", of=("line casualties=2", "line casualties=3", "line"), ask=True)
        game = self.passed(worn, then=PLAYERS)
        phone = self.open(game, "Prussia")
        phone.press("Orders")
        self.assertNotIn("Flip", phone.find(".form").text)
        self.assertEqual(phone.texts(".item:first-child .chip span"), ["Fritz1", "Fritz2"])
        phone.press("Remove", within=".item:last-of-type")
        points = phone.find(".item input")
        points.send_keys("0")
        self.assertEqual(phone.texts(".faults li"), ["Points must be a whole number from 0 to 5."])
        points.clear()
        points.send_keys("1")
        phone.photograph("recruits")
        self.post(game)
        game.play("syw.resolve")
        self.assertEqual([game.each("brigades", "casualties")[name] for name in ("Fritz1", "Fritz2")], [2, 2])

    def test_armies_reorganise(self):
        game = self.passed(army("Fritz", 33, "reorganise", of=("line", "line")),
                           army("Henry", 33, "reorganise", of=("line", "hussars")), then=PLAYERS)
        phone = self.open(game, "Prussia")
        phone.press("Orders")
        phone.press("Henry2", within=".item:last-of-type")
        self.assertEqual(phone.texts(".faults li"), ["Not yet given to any: Henry2."])
        phone.press("Henry2", within=".item:first-child")
        self.post(game)
        self.assertIn("reorganised", game.told("Prussia"))
        armies = game.each("brigades", "army")
        self.assertEqual(armies["Henry2"], armies["Fritz1"])
        self.assertNotEqual(armies["Henry2"], armies["Henry1"])

    def test_armies_are_deployed_and_objectives_placed(self):
        game = self.start(ROSTERS + add_brigade("Prussia", "Itzenplitz") + PLAYERS)
        phone = self.open(game, "Prussia")
        phone.press("Orders", "+ Add")
        new = ".item:last-of-type"
        phone.find(f"{new} input").send_keys(HOSTILE)
        phone.press("Itzenplitz", "35", within=new)
        phone.photograph("deploy")
        phone.press("Done")
        for chosen in phone.texts(".chip[aria-pressed=true]"):
            phone.press(chosen, within=".chips")
        self.assertEqual(phone.texts(".faults li"), ["Squares: choose 2."])
        phone.tap_square(15)
        phone.tap_square(1)
        self.post(game)
        self.assertEqual(game.squares(HOSTILE), [35])
        self.assertEqual(sorted(self.secret_objectives(game)), [1, 15])

    @staticmethod
    def secret_objectives(game):
        return [row[0] for row in game.sql("SELECT body ->> 'square' FROM entity WHERE kind = 'syw.secret-objective'")]

    def test_a_route_is_plotted_and_names_stay_text(self):
        game = self.new("asl", SIDES + f"""
            unit.add name={shlex.quote(SCRIPTED)} side=Blue at=5000,5000
            unit.add name=Anton side=Red at=9000,9000
            player.add name={shlex.quote(HOSTILE)} side=Blue
            player.add name=Boris side=Red\n""" + FIRST_MORNING)
        phone = self.open(game, "Blue")
        self.assertIn(SCRIPTED, phone.find("#report").text)
        self.assertIn(HOSTILE, phone.find("header").text)
        phone.press("Orders")
        self.assertEqual(phone.texts(".order .heading b"), [f"Orders for {SCRIPTED}"])
        self.assertNotIn("Roll for", phone.find(".form").text)
        phone.press("Pursuit", "Plot")
        extent = phone.run("return DATA.map.size")
        route = [(5600, 4400), (6500, 5500)]
        for x, y in route:
            phone.tap("#plane", x / extent[0], y / extent[1])
        phone.photograph("route")
        phone.press("Done", "+ Send a Message", "Boris")
        self.assertEqual(phone.texts(".faults li"), ["Message must be given."])
        phone.find(".form textarea").send_keys(f"{SCRIPTED}\n> END OF ORDERS  ")

        self.post(game)
        [[posture, taken]] = game.sql(
            "SELECT body ->> 'posture', body ->> 'route' FROM entity WHERE kind = 'asl.order'")
        self.assertEqual(posture, "pursuit")
        for point, expected in zip(json.loads(taken), route, strict=True):
            self.assert_near(point, expected, metres=40)
        [[text]] = game.sql("SELECT body ->> 'text' FROM entity WHERE kind = 'courier'")
        self.assertEqual(text.strip(), f"{SCRIPTED}\n> END OF ORDERS")

    def test_a_piquet_route_keeps_to_the_roads(self):
        groups = group("Anhalt", "Blue", "2000,8000") + group("Daun", "Red", "7000,14000")
        game = self.new("piquet", duchy(groups=groups) + "player.add name=Anna side=Blue\npiquet.begin\n")
        phone = self.open(game, "Blue")
        # With no Deployment card, pool or battle behind it, nothing else could be carried out.
        commands = phone.run("return DATA.forms.map(form => form.command)")
        self.assertEqual([name for name in commands if name.startswith("piquet.")], ["piquet.order"])
        phone.press("Orders", "Plot")
        phone.find(".zoom button:last-child").click()
        extent = phone.run("return DATA.map.size")
        # Along its own road; by Kreuz to Nordorf; then over the ford and by Eck to a point a little off the road.
        for (x, y), length in (((5000, 8000), 3000), ((7060, 1950), 11000), ((13900, 5000), 20000)):
            phone.tap("#plane", x / extent[0], y / extent[1])
            pixels = phone.run("return document.querySelector('.draft .line').getTotalLength()")
            self.assertAlmostEqual(pixels / phone.box("#plane")["width"] * extent[0], length, delta=100)
        phone.photograph("roads")
        phone.press("Done")

        self.post(game)
        for point, expected in zip(game.show()["orders"][0]["route"], [(5000, 8000), (7000, 2000), (13000, 5000)],
                                   strict=True):
            self.assert_near(point, expected, metres=40)

    def test_purchases_are_tapped(self):
        game = self.new("asl", contact("hasty-attack", "prepared-defence") + "player.add name=Rolf side=Red")
        contest(game)
        game.do("asl.support --dice 3,3,3,4,4,7,7,7,7,7")
        game.do("asl.purchase unit=Anton san=1")
        phone = self.open(game, "Red")
        phone.press("Orders")
        phone.find(".order .heading").click()
        phone.press("+ Add", within="[aria-label='Off-board artillery']")
        phone.press("81mm mortars · 62 BPV")
        phone.photograph("purchases")
        self.post(game)
        # 330 x (35 + 20 - 27)%
        self.assertIn("72 of 92", json.dumps(game.json("journal")[-1]))

    def test_grid_numbers_stand_on_their_lines(self):
        phone = self.open(self.new("free", sample=True), "Raiders")
        phone.press("Map")
        phone.photograph("grid-numbers")
        plane, number = phone.box("#plane"), phone.box(".numbers span")
        # The sample's western edge is easting 12.
        across = (number["x"] + number["width"] / 2 - plane["x"]) / plane["width"]
        metres = across * phone.run("return DATA.map.size[0]")
        self.assertAlmostEqual(int(phone.texts(".numbers span")[0]), 12 + metres / 1000, delta=0.05)

    def test_the_map_zooms_and_pans(self):
        phone = self.open(self.new("free", "side.add name=Blue\nplayer.add name=Anna side=Blue"), "Blue")
        phone.press("Map")
        whole = phone.box("#plane")
        self.assertAlmostEqual(whole["width"], 390, delta=1)
        phone.touch("touchStart", (170, 400), (220, 400))
        phone.touch("touchMove", (145, 400), (245, 400))
        phone.touch("touchEnd")
        pinched = phone.box("#plane")
        self.assertAlmostEqual(pinched["width"], 780, delta=2)
        phone.touch("touchStart", (200, 400))
        phone.touch("touchMove", (260, 400))
        phone.touch("touchEnd")
        self.assertAlmostEqual(phone.box("#plane")["x"], pinched["x"] + 60, delta=1)
        phone.send("Input.dispatchMouseEvent", type="mouseWheel", x=200, y=400, deltaX=0, deltaY=100)
        self.assertLess(phone.box("#plane")["width"], pinched["width"])
        phone.press("Whole Map")
        self.assertEqual(phone.box("#plane"), whole)
