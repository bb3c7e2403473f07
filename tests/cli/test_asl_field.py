"""On the road: the contact range, getting lost and unforeseen circumstances."""

import front
from front import element, first_day
from harness import Campaign, Case, cards, faces

VARYING = "asl.settings range_modifiers=true\n"
STRAYING = "asl.settings getting_lost=true\n"
ADVANCE = "posture=hasty-attack objective=9000,0"


class ContactRange(Case):
    def test_o15_each_modifier_is_a_share_of_three_kilometres(self):
        self.assert_rulings("asl.contact-range", ((fields, [], {"metres": metres}) for fields, metres in [
            ({}, 3000), ({"weather": "overcast"}, 3000), ({"weather": "mist"}, 2250), ({"weather": "fog"}, 1200),
            ({"weather": "snow"}, 2250), ({"night": True}, 1500), ({"first_ground": "town"}, 2250),
            ({"first_ground": "woods", "second_ground": "woods"}, 1950), ({"second_ground": "hill"}, 3750),
            ({"first_ground": "open", "second_ground": "town"}, 2700), ({"hurrying": 2}, 1500), ({"driving": 1}, 3600),
            ({"stealth": True}, 1500), ({"modifier": 10}, 3300), ({"metres": 1000, "night": True}, 500),
            ({"weather": "fog", "night": True}, 300)]))

    def approach(self, order=ADVANCE, particulars="", more=""):
        """Able starts 5 km from Anton."""
        return self.new("asl", first_day(element("Able", "Blue", "0,0", order, particulars),
                                         element("Anton", "Red", "5000,0", "")) + VARYING + more)

    def test_the_march_stops_at_the_modified_range(self):
        for gap, particulars, more in [(3000, "", ""), (1200, "", "asl.roll-weather --dice 2,2,6"),
                                       (3600, "motorised=true", ""),
                                       (1950, "", "place.add name=W type=woods at=5000,0"),
                                       (2700, "", "asl.range-modifier unit=Anton range_percent=-10")]:
            with self.subTest(gap=gap):
                game = self.approach(particulars=particulars, more=more)
                ruled = cards(game.do("asl.march"), "asl.contact-range")
                self.assertEqual(game.positions()["Able"], [5000 - gap, 0])
                self.assertEqual([card["result"]["metres"] for card in ruled], [] if gap == 3000 else [gap])

    def test_the_range_shrinks_at_dusk_in_the_middle_of_a_march(self):
        game = self.approach(ADVANCE + " by_night=true depart=17:00", more=front.CLEAR_WEATHER)
        game.overrule("sun.times sunrise=06:00 sunset=18:00")
        game.do("asl.march")
        self.assertEqual((game.positions()["Able"], game.show()["time"]), ([3500, 0], "20:30"))

    def test_stealth_is_slow_and_works_only_against_a_sighted_enemy(self):
        for sighting, at, time in [("report.add unit=Anton side=Blue", 3500, "13:00"), ("", 2000, "10:00")]:
            with self.subTest(sighting=sighting):
                game = self.approach(ADVANCE + " stealthy=true", more=sighting)
                game.do("asl.march")
                self.assertEqual((game.positions()["Able"], game.show()["time"]), ([at, 0], time))

    def test_an_element_that_is_stealing_up_is_not_sighted(self):
        game = self.approach(ADVANCE + " stealthy=true", more="report.add unit=Anton side=Blue\nasl.march until=12:00")
        self.assertEqual((game.positions()["Able"], game.show("--as", "Red")["reports"]), ([3000, 0], []))

    def test_fog_shortens_sight_too(self):
        game = self.approach(more="asl.roll-weather --dice 2,2,6")
        for until, sightings in [("09:23", 0), ("09:25", 1)]:  # 40% of 4 km is left after 3.4 km.
            game.do(f"asl.march until={until}")
            self.assertEqual(len(game.show("--as", "Red")["reports"]), sightings)

    def test_c4_overruling_the_range_moves_the_contact(self):
        game = self.approach(particulars="motorised=true", more="asl.march")
        for metres in (4500, 1000):
            game.overrule(f"asl.contact-range metres={metres} --reason Dust")
            self.assertEqual(game.positions()["Able"], [5000 - metres, 0])

    def test_fog_does_not_part_enemies_who_have_not_moved_since_they_met(self):
        game = self.approach("objective=2000,0", more="asl.march\nasl.stand-off\nasl.march\n" + front.NEXT_MORNING
                             + "asl.roll-weather --dice 2,2,6")
        self.assertIn("Contact at", game.do("asl.march")["text"])


class GettingLost(Case):
    def test_o16_the_margin_gives_a_delay_or_a_wrong_place(self):
        # Orienteering 12 is 14 by daylight and 11 by night.
        self.assert_rulings("asl.getting-lost", (
            (fields, faces(roll) + [3] * (metres > 0), {"minutes": minutes, "metres": metres})
            for fields, roll, minutes, metres in [
                ({}, 14, 0, 0), ({}, 15, 60, 0), ({}, 16, 60, 0), ({}, 17, 0, 2000), ({"night": True}, 11, 0, 0),
                ({"night": True}, 14, 180, 0), ({"night": True}, 15, 180, 0), ({"night": True}, 16, 0, 2000),
                ({"iq": 13}, 15, 0, 0), ({"home": True}, 16, 0, 0), ({"poor_visibility": True}, 13, 60, 0),
                ({"march_metres": 700}, 18, 0, 700)]))

    def march(self, particulars=""):
        return self.new("asl", first_day(element("Able", "Blue", "1000,1000", "objective=5000,1000", particulars))
                        + STRAYING + "place.add name=Ede at=5000,1000")

    def test_o16_a_delay_holds_the_march_and_is_rolled_once_a_day(self):
        game = self.march()
        game.do("asl.march until=08:00 --dice 5,5,5")
        self.assertEqual(game.positions()["Able"], [2000, 1000])
        self.assertEqual(game.journal("--as", "Blue")[-1], "Able has missed its way, and loses 1 h")
        self.assertEqual(game.do("asl.march until=09:00")["rulings"], [])
        self.assertEqual(game.positions()["Able"], [3000, 1000])

    def test_o16_c5_a_wrong_place_is_taken_for_the_right_one(self):
        game, right = self.march(), self.march()
        for each, dice in ((game, "6,6,6,5"), (right, "3,3,3")):
            each.script(f"asl.order unit=Able depart=07:00\nasl.march until=07:00 --dice {dice}")
        self.assertEqual(game.run("show", "--as", "Blue").stdout, right.run("show", "--as", "Blue").stdout)

        # 2 km to the south of the objective is 4,472 m from the start.
        game.script("asl.order unit=Able\nasl.march until=12:00")
        self.assertEqual(game.positions()["Able"], [5000, 3000])
        self.assertIn("Able reached Ede at 11:29", game.journal("--as", "Blue")[-1])

    def believed(self, game):
        (able,) = game.show("--as", "Blue")["units"]
        return able["at"], [step["at"] for step in able["trail"]]

    def test_its_side_sees_it_on_the_route_ordered_until_the_next_day(self):
        game = self.march()
        # An hour's march is 1,000 m of the 4,472, so its side thinks it that share of the 4,000 on.
        game.do("asl.march until=07:00 --dice 6,6,6,5")
        self.assertEqual(game.positions()["Able"], [1894, 1447])
        self.assert_near(self.believed(game)[0], (1894, 1000))
        game.do("asl.march until=12:00")
        self.assertEqual(self.believed(game), ([5000, 1000], [[1000, 1000], [5000, 1000]]))
        game.do("asl.march")
        self.assertEqual(self.believed(game)[0], [5000, 3000])
        self.assertIn("Able was lost, and finds that it is at", " ".join(game.journal("--as", "Blue")))

    def test_c5_its_players_file_does_not_hold_where_it_really_is(self):
        game = self.march()
        game.script("player.add name=Ann side=Blue\nasl.march until=12:00 --dice 6,6,6,5")
        game.run("dispatch", self.folder / "post")
        (file,) = (path for path in (self.folder / "post").rglob("*") if path.read_bytes().startswith(b"SQLite"))
        held = "".join(body for _, _, body in Campaign(file).state()).replace(" ", "")
        self.assertIn("[5000,1000]", held)
        self.assertFalse("[5000,3000]" in held)

    def test_a_night_in_the_wrong_place_counts_as_a_day_in_position(self):
        game = self.march()
        game.script("asl.march --dice 6,6,6,5\n" + front.NEXT_MORNING + "asl.march")
        self.assertEqual(game.sql("SELECT body ->> 'days' FROM entity WHERE kind = 'asl.element'"), [(2,)])

    def test_nobody_stays_lost_between_operations(self):
        game = self.march()
        game.script("asl.march until=12:00 --dice 6,6,6,5\nasl.end-operation")
        self.assertEqual(self.believed(game)[0], [5000, 3000])

    def test_a_contact_or_the_referees_hand_shows_where_it_is(self):
        for script in ("unit.move unit=Able to=5000,3100", element("Anton", "Red", "5000,5500", "") + "asl.march"):
            with self.subTest(script):
                game = self.march()
                game.script("asl.march until=12:00 --dice 6,6,6,5\n" + script)
                self.assertEqual(self.believed(game)[0], game.positions()["Able"])

    def test_a_new_route_puts_a_lost_element_right(self):
        game = self.march()
        game.script("asl.march until=06:01 --dice 6,6,6,5\nasl.order unit=Able objective=4000,1000\nasl.march")
        self.assertEqual(game.positions()["Able"], [4000, 1000])

    def test_the_players_do_not_get_lost(self):
        self.assertEqual(self.march("player=true").do("asl.march until=07:00")["rulings"], [])


class Mishaps(Case):
    def setUp(self):
        super().setUp()
        self.start = first_day(element("Able", "Blue", "0,0", "objective=5000,0 depart=07:00", "player=true"),
                               element("Anton", "Red", "20000,0", ""))

    def test_the_table(self):
        rows = [(1, "false-alarm", 30), (2, "false-alarm", 30), (3, "bridge-out", 180), (4, "blocked-road", 60),
                (5, "narrow-streets", 60), (6, "breakdown", 90)]
        self.assert_rulings("asl.unforeseen", [
            *(({"vehicles": True}, [die], {"mishap": mishap, "minutes": minutes}) for die, mishap, minutes in rows),
            ({"daily": True}, [2], {"mishap": "nothing"}), ({"daily": True}, [1, 3], {"mishap": "bridge-out"})])

    def test_delays_add_up_from_the_time_of_departure_and_only_its_side_is_told(self):
        game = self.new("asl", self.start)
        before = game.journal("--as", "Red")
        game.script("asl.mishap unit=Able what=bridge-out\nasl.mishap unit=Able --dice 1\n"
                    "asl.mishap unit=Able what=other words='Cows <on> the road' minutes=15\nasl.march until=12:00")
        self.assertEqual(game.positions()["Able"], [1250, 0])
        self.assertEqual(game.journal("--as", "Blue")[-3:], [
            "Able loses 3 h: A bridge on the route is down",
            "Able loses 30 min: The point men took cover from an ambush that was not there",
            "Able loses 15 min: Cows <on> the road"])
        self.assertEqual(game.journal("--as", "Red"), before)

    def test_the_daily_roll_is_for_those_who_march(self):
        game = self.new("asl", self.start + "asl.settings daily_mishaps=true")
        self.assertEqual(len(game.do("asl.march until=09:00 --dice 1,4")["rulings"]), 1)
        self.assertEqual(game.positions()["Able"], [1000, 0])

    def test_what_is_refused(self):
        game = self.new("asl", self.start + "unit.add name=Baker side=Blue")
        self.refused(game, "in your own words", "do", "asl.mishap", "unit=Able", "what=other")
        self.refused(game, "Baker has no march", "do", "asl.mishap", "unit=Baker")
        self.refused(game, "no face 6", "do", "asl.mishap", "unit=Able", "--dice", "6")
