"""The orders that a Piquet staff gives, knowing only what its side does."""

from duchy import ECK, KREUZ, MARK, NORDORF, OSTBURG, SUDAU, WESTHEIM, card, duchy, group
from harness import Case

BASES = (f"piquet.place at={WESTHEIM} base=supply-point side=Blue\n"
         f"piquet.place at={OSTBURG} base=supply-point side=Red\n")


def sighting(at, stands):
    """Daun is seen there, and goes home."""
    return (f"unit.move unit=Daun to={at}\nreport.add unit=Daun side=Blue text='{stands} stands'\n"
            f"unit.move unit=Daun to={OSTBURG}\n")


class Staff(Case):
    def game(self, at, script="", options=""):
        """Anhalt has 8 stands, and a day's march is 7 km."""
        return self.new("piquet", duchy("day_km=7 " + options, group("Anhalt", "Blue", at)
                                        + group("Daun", "Red", OSTBURG)) + BASES + script)

    def route(self, game):
        game.do("staff.orders side=Blue")
        return [f"{x},{y}" for x, y in game.show("--as", "Blue")["orders"][0]["route"]]

    def test_with_no_news_it_goes_a_days_march_toward_the_enemys_country(self):
        self.assertIn(self.route(self.game(WESTHEIM)), ([MARK], [NORDORF], [SUDAU]))

    def test_it_marches_on_an_enemy_that_is_no_stronger(self):
        self.assertEqual(self.route(self.game(MARK, sighting("4000,8000", 8))), ["4000,8000"])

    def test_it_falls_back_out_of_reach_of_one_half_as_strong_again(self):
        self.assertEqual(self.route(self.game("6000,8000", sighting(MARK, 12))), [WESTHEIM])

    def test_it_goes_round_a_flooded_ford(self):
        for weather, route in (("sun", [ECK]), ("heavy-rain", [MARK])):
            with self.subTest(weather):
                game = self.game(NORDORF, f"piquet.set-weather weather={weather}\n" + sighting(ECK, 4),
                                 "weather=seasonal")
                # By the bridge, Mark is the first town that is a day's march on.
                self.assertEqual(self.route(game)[-1:], route)

    def test_it_shelters_from_snow_in_the_nearest_town(self):
        game = self.game("9000,8000", "piquet.set-weather weather=snow\n" + sighting(MARK, 4), "weather=seasonal")
        self.assertEqual(self.route(game), [KREUZ])

    def test_after_a_battle_the_winner_rests_and_the_loser_keeps_away(self):
        game = self.game(KREUZ, f"unit.move unit=Daun to={MARK}\npiquet.order unit=Anhalt objective={MARK}\n"
                         + card("Blue", "infantry-move") + "piquet.result winner=attacker\npiquet.end-turn\n"
                         + f"unit.move unit=Anhalt to={MARK}\n" + sighting(KREUZ, 1)
                         + f"unit.move unit=Daun to={ECK}\nstaff.orders side=Red")
        # Mark is held by the victor and bars the way home, so the nearest town a day from it is over the ford.
        self.assertEqual(game.show("--as", "Red")["orders"][0]["route"], [[7000, 2000]])
        self.refused(game, "nothing to do", "do", "staff.orders", "side=Blue")

    def test_a_players_orders_stand(self):
        for order in ("", f"objective={SUDAU}\npiquet.begin\npiquet.end-turn"):
            game = self.game(KREUZ, sighting(MARK, 40) + "piquet.order unit=Anhalt " + order)
            self.refused(game, "nothing to do", "do", "staff.orders", "side=Blue")

    def test_the_enemys_secrets_do_not_sway_it(self):
        secrets = f"unit.move unit=Daun to={MARK}\n" + group("Loudon", "Red", SUDAU, "infantry=9")
        self.assertEqual(self.route(self.game(KREUZ)), self.route(self.game(KREUZ, secrets)))
