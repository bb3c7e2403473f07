"""Running the clock: pace, daylight, orders and contact."""

import front
from front import element, first_day
from harness import Case


class Marching(Case):
    def test_o15_pace_by_posture(self):
        kmh = {"pursuit": 5, "hasty-attack": 1, "prepared-attack": 1, "recon-in-force": 1, "hasty-defence": 1,
               "prepared-defence": 1, "cautious-retreat": 1, "retreat": 1, "flight": 5}
        game = self.new("asl", first_day(*(
            element(f"{posture}-{motorised}", "Blue", "0,0", f"posture={posture} objective=900000,0",
                    f"motorised={motorised}")
            for posture in kmh for motorised in ("no", "yes"))) + "asl.march until=08:00")
        expected = {f"{posture}-no": [2000 * speed, 0] for posture, speed in kmh.items()}
        expected |= {f"{posture}-yes": [50000 if speed == 5 else 2000, 0] for posture, speed in kmh.items()}
        self.assertEqual(game.positions(), expected)

    def test_o15_the_daily_cap_and_standing_orders(self):
        order = "posture=recon-in-force via=3000,0 objective=3000,9000"
        game = self.new("asl", first_day(element("Able", "Blue", "0,0", order)) + "asl.march until=09:30")
        self.assertEqual(game.positions(), {"Able": [3000, 500]})
        game.script("asl.order unit=Able posture=hasty-attack\nasl.march")
        shown = game.show()
        self.assertEqual((shown["turn"], shown["date"], shown["time"]), (2, "1944-07-02", "06:00"))
        self.assertEqual([(step["at"], step["time"] % 1440 / 60) for step in shown["units"][0]["trail"]],
                         [([0, 0], 6), ([3000, 0], 9), ([3000, 500], 9.5), ([3000, 2000], 11)])
        game.script(front.NEXT_MORNING + "asl.march")
        self.assertEqual(game.positions(), {"Able": [3000, 7000]})

    def test_taking_away_the_objective_halts_an_element(self):
        game = self.new("asl", first_day(element("Able", "Blue", "0,0", "via=3000,0 objective=3000,9000"))
                        + "asl.march until=07:00\nasl.order unit=Able objective=\nasl.march")
        self.assertEqual(game.positions(), {"Able": [1000, 0]})

    def test_daylight_and_departure_times(self):
        orders = {"Day": "", "Late": "depart=13:30", "TooLate": "depart=17:00", "Night": "by_night=true",
                  "SmallHours": "by_night=true depart=02:00"}
        game = self.new("asl", first_day(*(element(name, "Blue", "0,0", f"posture=pursuit objective=900000,0 {order}")
                                           for name, order in orders.items())) + front.CLEAR_WEATHER)
        game.overrule("sun.times sunrise=08:00 sunset=16:00")
        game.do("asl.march")
        hours = {name: at[0] / 5000 for name, at in game.positions().items()}
        self.assertEqual(hours, {"Day": 8, "Late": 2.5, "TooLate": 0, "Night": 24, "SmallHours": 4})

    def test_o17_daylight_follows_the_map_and_the_date(self):
        game = self.new("asl", "campaign.edit date=2000-06-21\nmap.edit latitude=51.48 longitude=30 summer_time=1")
        self.assertIn("Sunrise 04:43, sunset 21:21", game.do("asl.roll-weather")["text"])

    def test_posture_changes_on_arrival_and_not_before(self):
        order = "posture=recon-in-force objective=2000,0 on_arrival=hasty-defence"
        game = self.new("asl", first_day(element("Able", "Blue", "0,0", order)) + "asl.march until=07:59")
        self.assertIn("Recon in Force", game.run("show").stdout)
        game.do("asl.march until=12:00")
        self.assertRegex(game.journal("--as", "Blue")[-1], "Able reached .* at 08:00, and is in Hasty Defence")

    def test_a_rolled_posture_weighs_the_nearest_enemy_as_it_is_believed_to_be(self):
        game = self.new("asl", first_day(element("Able", "Blue", "0,0", ""), element("Far", "Red", "9000,0", ""),
                                         element("Near", "Red", "8000,0", ""))
                        + "asl.set-piece unit=Near piece=4-6-7 count=20\n"
                        + "asl.gather-intelligence side=Blue --dice 6,6,6,100")
        entry = game.do("asl.order unit=Able roll=true --dice 60")
        # 60 + (3 x 200 - 330) / 10, less 15 for the attacker and 6 for aggressiveness 13.
        self.assertEqual(entry["rulings"][0]["result"], {"total": 66, "posture": "prepared-defence"})
        self.assertEqual(entry["text"], "Able: Prepared Defence, with no march")


class Contact(Case):
    def march(self, *elements, settings=""):
        return self.new("asl", first_day(*elements) + settings + "\nasl.march")

    def contacts(self, game):
        shown = game.show()
        return shown["turn"], shown["time"], {part["unit"]: part["at"] for part in shown["contacts"]}

    def test_the_edge_of_contact(self):
        for gap, settings, met in [(2999, "", True), (3000, "", True), (3001, "", False),
                                   (3001, "asl.settings contact_metres=3500", True)]:
            with self.subTest(gap=gap, settings=settings):
                game = self.march(element("Able", "Blue", "0,0", ""), element("Anton", "Red", f"{gap},0", ""),
                                  element("Baker", "Blue", "-10,9000", ""), element("Charlie", "Blue", "0,9000", ""),
                                  settings=settings)
                self.assertEqual(self.contacts(game),
                                 (1, "06:00", {"Able": [0, 0], "Anton": [gap, 0]}) if met else (2, "06:00", {}))

    def crossing(self, red_order):
        return self.march(element("Able", "Blue", "0,20000", "posture=pursuit objective=40000,20000"),
                          element("Anton", "Red", "20000,0", f"posture=pursuit objective=20000,40000 {red_order}"))

    def test_columns_that_cross_between_waypoints_meet(self):
        # Each is 3000 / sqrt(2) short of the crossing, after 17,879 m at 5 km/h.
        self.assertEqual(self.contacts(self.crossing("")),
                         (1, "09:35", {"Able": [17879, 20000], "Anton": [20000, 17879]}))

    def test_columns_that_cross_at_different_times_do_not(self):
        self.assertEqual(self.contacts(self.crossing("depart=07:00")), (2, "06:00", {}))

    def test_only_those_in_contact_stay_halted(self):
        game = self.march(element("Able", "Blue", "0,0", "posture=hasty-attack objective=5000,0"),
                          element("Anton", "Red", "5000,0", ""),
                          element("Baker", "Blue", "0,9000", "objective=4000,9000"))
        self.assertEqual(game.positions(), {"Able": [2000, 0], "Baker": [2000, 9000], "Anton": [5000, 0]})
        game.script("asl.patrol\nasl.contest\nasl.support\nasl.set-scenario\nasl.hand-out\nasl.march")
        self.assertEqual(game.positions(), {"Able": [2000, 0], "Baker": [4000, 9000], "Anton": [5000, 0]})

    def test_two_contacts_at_one_moment_make_two_scenarios(self):
        game = self.march(element("Able", "Blue", "0,0", "posture=hasty-attack"), element("Anton", "Red", "2000,0", ""),
                          element("Bruno", "Red", "0,2000", ""))
        game.script("asl.patrol\nasl.contest\nasl.support\nasl.set-scenario\nasl.hand-out\nasl.result\n" * 2)
        self.assertEqual(len(set(game.scenarios())), 2)

    def test_rounding_does_not_part_two_that_have_met(self):
        # They meet at x = 5000 - sqrt(3000² - 1200²) = 2250.45, so Able is put down just over 3 km away.
        game = self.march(element("Able", "Blue", "0,0", "objective=5000,0"), element("Anton", "Red", "5000,1200", ""))
        self.assertEqual(game.positions()["Able"], [2250, 0])
        game.script("asl.stand-off\nasl.order unit=Able objective=\nasl.march\n" + front.NEXT_MORNING)
        self.assertIn("Contact at", game.do("asl.march")["text"])
