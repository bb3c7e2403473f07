"""The road network. The blank sheet is 20 km by 16, so things within 200 m of each other are joined."""
from cli.duchy import BRIDGE, ECK, FORD, KREUZ, LAND, NORDORF, OSTBURG, WESTHEIM, card, duchy, group
from cli.harness import Case

CROSS = "piquet.road points='2000,8000 18000,8000'\npiquet.road points='9000,2000 9000,14000'\n"
OPTIONS = "piquet.options weather=none intelligence=none supply=none\n"


def text(point):
    return "{},{}".format(*point)


def nodes(game):
    return {text(node["at"]): node for node in game.show()["network"]["nodes"]}


def links(game):
    network = game.show()["network"]
    return sorted(sorted(text(network["nodes"][link[end]]["at"]) for end in ("from", "to"))
                  for link in network["links"])


def crossings(game):
    return {at: node["crossing"] for at, node in nodes(game).items() if node["crossing"] != "none"}


class Tracing(Case):
    def test_roads_that_cross_or_end_near_each_other_join(self):
        game = self.new("piquet", CROSS + "piquet.road points='15000,2000 15000,7880'")
        self.assertEqual(links(game), [
            ["15000,2000", "15000,8000"], ["15000,8000", "18000,8000"], ["15000,8000", "9000,8000"],
            ["2000,8000", "9000,8000"], ["9000,14000", "9000,8000"], ["9000,2000", "9000,8000"]])

    def test_a_road_that_is_carried_on_is_one_link_with_bends(self):
        game = self.new("piquet", "piquet.road points='1000,1000 5000,1000 5000,5000'\n"
                                  "piquet.road points='5050,5050 9000,5000'")
        link, = game.show()["network"]["links"]
        self.assertEqual(sorted(link["bends"]), [[5000, 1000], [5000, 5000]])

    def test_a_road_meets_itself(self):
        game = self.new("piquet", "piquet.road points='1000,5000 9000,5000 9000,9000 5000,9000 5000,1000'")
        self.assertEqual(sum("5000,5000" in link for link in links(game)), 4)

    def test_tracing_either_a_road_or_a_river_makes_the_crossing(self):
        game = self.new("piquet", CROSS + "piquet.river points='12000,0 12000,16000'\n"
                                          "piquet.road points='9000,2000 16000,2000' bridged=false")
        self.assertEqual(crossings(game), {"12000,8000": "bridge", "12000,2000": "unbridged"})
        game.do("piquet.place at=12100,2100 type=bridge")
        self.assertEqual(crossings(game), {"12000,8000": "bridge", "12000,2000": "bridge"})

    def test_erasing_takes_a_road_to_the_next_junction_and_a_river_with_its_crossings(self):
        game = self.new("piquet", LAND + "piquet.erase at=8000,2000")
        self.assertEqual(crossings(game), {BRIDGE: "bridge"})
        self.assertEqual([link for link in links(game) if NORDORF in link], [[NORDORF, KREUZ]])
        game.do("piquet.erase at=10000,12000")
        self.assertNotIn(BRIDGE, nodes(game))

    def test_a_town_is_a_place_and_goes_with_its_name(self):
        game = self.new("piquet", "place.add name=Aue at=5000,8000\n" + CROSS + "piquet.place at=9100,8000 name=Mitte")
        self.assertEqual({at: node["name"] for at, node in nodes(game).items() if node["town"]},
                         {"5000,8000": "Aue", "9000,8000": "Mitte"})
        game.do("place.remove place=Mitte")
        self.assertFalse(nodes(game)["9000,8000"]["town"])

    def test_bad_input_is_refused_with_the_reason(self):
        game = self.new("piquet", duchy())
        for cause, *words in [
                ("two different points", "piquet.road", "points=1000,1000"),
                ("off the map", "piquet.river", "points=1000,1000 90000,1000"),
                ("there is one there already", "piquet.road", "points=1000,8050 7000,7950"),
                ("needs a name", "piquet.place", "at=4000,8000", "type=town"),
                ("which side", "piquet.place", f"at={KREUZ}", "base=depot"),
                ("must be on a road", "piquet.place", "at=16000,14000", "type=bridge"),
                ("nothing to erase", "piquet.erase", "at=16000,14000"),
                ("Choose to replace", "piquet.hexes", "km=2"),
                ("Make them bigger", "piquet.hexes", "km=0.1", "replace=true"),
                ("6.0 km off the roads", "piquet.order", "unit=Anhalt", "objective=17000,14000")]:
            with self.subTest(cause):
                self.refused(game, cause, "do", *words)


class Groups(Case):
    def test_a_dragged_group_lands_on_the_road_or_in_the_town(self):
        game = self.new("piquet", duchy() + "unit.move unit=Anhalt to=4000,9500\nunit.move unit=Daun to=13100,2100")
        self.assertEqual([text(at) for at in game.positions().values()], ["4000,8000", ECK])

    def test_set_up_asks_for_roads_and_then_for_the_groups_that_they_miss(self):
        game = self.new("piquet", OPTIONS + "side.add name=Blue\n" + group("Anhalt", "Blue", "4000,12000"))
        self.assertEqual(game.json("pending")[0]["command"], "piquet.road")
        game.script(CROSS)
        self.assertEqual(game.positions()["Anhalt"], [4000, 12000])
        game.run("advance")
        self.assertEqual(game.positions()["Anhalt"], [4000, 8000])

    def test_k13_part_of_a_link_is_carried_forward_along_the_shortest_way(self):
        game = self.new("piquet", duchy("infantry_km=4") + f"piquet.order unit=Anhalt objective={FORD}\n"
                        + card("Blue", "infantry-move", 2))
        self.assertEqual(game.positions()["Anhalt"], [7000, 6000])

    def test_k13_lengths_follow_the_scale(self):
        game = self.new("piquet", duchy() + "map.calibrate from=0,0 to=2000,0 km=40\n"
                        "piquet.order unit=Anhalt objective=14000,16000\n" + card("Blue", "infantry-move"))
        self.assertEqual(game.positions()["Anhalt"], [8000, 16000])


class Hexes(Case):
    def test_k13_hexes_are_the_same_graph(self):
        game = self.new("piquet", OPTIONS + "side.add name=Blue\nside.add name=Red\npiquet.hexes km=4\n"
                        + group("Anhalt", "Blue", "2500,1500") + "piquet.order unit=Anhalt objective=13000,2500\n"
                        + card("Blue", "infantry-move"))
        # Five rows of four: three links along each row, and seven between one row and the next.
        self.assertEqual((len(nodes(game)), len(links(game))), (20, 5 * 3 + 4 * 7))
        self.assertEqual(game.positions()["Anhalt"], [8000, 2000])

    def test_forage_is_painted_on_the_hex_that_a_point_is_in(self):
        game = self.new("piquet", "piquet.hexes km=4 orientation=flat forage=5\n"
                                  "piquet.forage at='3000,3000 2000,5000' forage=30")
        self.assertEqual({at: node["forage"] for at, node in nodes(game).items() if node["forage"] != 5},
                         {"2000,2000": 30, "2000,6000": 30})

    def test_towns_bases_and_rivers_outlast_the_roads(self):
        game = self.new("piquet", LAND + f"piquet.place at={WESTHEIM} base=depot side=Blue\n"
                                         f"piquet.erase at={OSTBURG}\npiquet.hexes km=3 replace=true")
        towns = {node["name"]: node for node in nodes(game).values() if node["town"]}
        self.assertEqual(set(towns), {"Westheim", "Kreuz", "Mark", "Nordorf", "Eck", "Sudau"})
        self.assertEqual((towns["Westheim"]["base"], towns["Westheim"]["at"]), ("depot", [1500, 6696]))
        self.assertEqual(set(crossings(game).values()), {"unbridged"})
