"""Overlays from GeoJSON, KML, KMZ and GPX, and back to GeoJSON."""

import math
import socket
import zipfile

import globe
from globe import collection, feature
from harness import Case

A_METRE = 1.5e-5
ROAD = [[4.1, 50.9], [4.2, 50.95], [4.3, 50.85]]
WOOD = [[4.05, 50.85], [4.1, 50.85], [4.1, 50.88], [4.05, 50.85]]
GEOJSON = collection(feature("Point", [4.25, 50.9, 120], name="Hougoumont <1> & 100%s"),
                     feature("LineString", ROAD, name="Chaussée", stroke="#00f"),
                     feature("Polygon", [WOOD], name="Wood"))
KML = """<?xml version="1.0"?><kml xmlns="http://www.opengis.net/kml/2.2"><Document>
<Style id="plain"><LineStyle><color>ffff0000</color></LineStyle></Style>
<StyleMap id="road"><Pair><key>normal</key><styleUrl>#plain</styleUrl></Pair></StyleMap>{}
<Folder><Placemark><name><![CDATA[Hougoumont <1> & 100%s]]></name>
<Point><coordinates>4.25,50.9,120</coordinates></Point></Placemark></Folder>
<Placemark><name>Chaussée</name><styleUrl> #road </styleUrl>
<LineString><coordinates>4.1,50.9 4.2, 50.95
 4.3,50.85,0</coordinates></LineString></Placemark>
<Placemark><name>Wood</name><MultiGeometry><Polygon><outerBoundaryIs><LinearRing>
<coordinates>4.05,50.85 4.1,50.85 4.1,50.88 4.05,50.85</coordinates>
</LinearRing></outerBoundaryIs></Polygon></MultiGeometry></Placemark></Document></kml>"""
GPX = """<gpx version="1.1" xmlns="http://www.topografix.com/GPX/1/1">
<wpt lat="50.9" lon="4.25"><name>Hougoumont &lt;1> &amp; 100%s</name></wpt>
<trk><name>Chaussée</name><trkseg><trkpt lat="50.9" lon="4.1"/><trkpt lat="50.95" lon="4.2"/>
<trkpt lat="50.85" lon="4.3"/></trkseg></trk></gpx>"""


class OverlayCase(Case):
    def setUp(self):
        super().setUp()
        self.game = self.new("free", "side.add name=Blue\nside.add name=Red")
        self.game.run("import", "map", globe.degrees_map(self.folder))

    def write(self, text, name="plan.geojson", encoding="utf-8"):
        (self.folder / name).write_text(text, encoding=encoding)
        return self.folder / name

    def take(self, path, *words):
        return self.game.json("import", "overlay", path, *words)["text"]

    def zipped(self, members):
        with zipfile.ZipFile(self.folder / "plan.kmz", "w", zipfile.ZIP_DEFLATED) as archive:
            for name, text in members.items():
                archive.writestr(name, text)
        return self.folder / "plan.kmz"


class Importing(OverlayCase):
    def test_every_format_gives_the_same_marks(self):
        expected = [("Hougoumont <1> & 100%s", [[4.25, 50.9]]), ("Chaussée", ROAD), ("Wood", WOOD)]
        for path, count in ((self.write(GEOJSON), 3), (self.write(GEOJSON, "plan.json", "utf-16"), 3),
                            (self.write(KML.format(""), "plan.kml"), 3), (self.write(GPX, "plan.gpx"), 2),
                            (self.zipped({"files/icon.png": "", "doc.kml": KML.format("")}), 3)):
            with self.subTest(path.name):
                self.take(path)
                features = globe.exported(self.game)
                for each, (name, places) in zip(features, expected[:count], strict=True):
                    self.assertEqual(each["properties"]["name"], name)
                    for got, wanted in zip(globe.places(each), places, strict=True):
                        self.assert_near(got, wanted, A_METRE)
                (overlay,) = self.game.show()["overlays"]
                self.assertEqual((overlay["name"], overlay["marks"][1]["colour"]),
                                 ("plan", "blue" if count == 3 else "red"))
                self.game.run("undo")

    def test_files_with_no_colours_are_told_apart(self):
        for name in "first", "second", "third":
            self.take(self.write(GPX, f"{name}.gpx"))
        self.assertEqual(len({overlay["marks"][0]["colour"] for overlay in self.game.show()["overlays"]}), 3)

    def test_it_is_the_referees_unless_a_side_is_named(self):
        self.take(self.write(GEOJSON))
        self.take(self.write(GPX, "route.gpx"), "--side", "Blue")
        self.assertEqual([len(globe.exported(self.game, *words)) for words in
                          ((), ("--as", "Blue"), ("--as", "Red"), ("--name", "plan"))], [5, 2, 0, 3])
        self.refused(self.game, "plan", "export", "overlay", self.folder / "x.geojson", "--as", "Red", "--name", "plan")

    def test_marks_survive_the_round_trip_on_a_turned_map(self):
        self.game.script("""map.rotate degrees=30
mark.add type=front colour=green weight=bold dashed=true 'points=15000,15000 16000,15001 17000,15000' text=HKL
mark.add type=text colour=purple points=18000,18000 text=Here
mark.add type=minefield 'points=15000,16000 15000,17000 16000,17000'""")
        globe.exported(self.game)
        self.take(self.game.path.with_suffix(".geojson"))
        drawn, imported = ([{key: value for key, value in mark.items() if key not in ("id", "overlay")}
                            for mark in overlay["marks"]] for overlay in self.game.show()["overlays"])
        self.assertEqual(imported, drawn)

    def test_what_leaves_the_map_is_cut_at_its_edge(self):
        line = self.take(self.write(collection(
            feature("LineString", [[4.2, 50.9], [4.2, 52], [4.3, 52], [4.3, 50.9]]), feature("Point", [-70, 40]),
            feature("Polygon", [[[4.35, 50.9], [9, 50.9], [9, 40], [4.35, 40], [4.35, 50.9]]]),
            feature("LineString", [[-170, 50.9], [179, 50.9]]))))
        self.assertIn("4 features made 3 marks; 2 were off the map", line)
        up, down, area = map(globe.places, globe.exported(self.game))
        self.assert_near(up[1] + down[0], (4.2, 51, 4.3, 51), 2 * A_METRE)
        self.assertEqual({(round(east, 3), round(north, 3)) for east, north in area},
                         {(4.35, 50.9), (4.4, 50.9), (4.4, 50.8), (4.35, 50.8)})

    def test_a_map_across_the_date_line(self):
        self.game.run("import", "map", globe.degrees_map(self.folder, 179.8, -16))
        self.take(self.write(collection(feature("LineString", [[179.9, -16.1], [-179.9, -16.1]]))))
        (west, _), (east, _) = self.game.show()["overlays"][0]["marks"][0]["points"]
        self.assertAlmostEqual(east, 3 * west, delta=3)

    def test_a_named_coordinate_system(self):
        north = 6378137 * math.log(math.tan(math.radians(45 + 50.9 / 2)))
        self.take(self.write(collection(feature("Point", [6378137 * math.radians(4.25), north]),
                                        crs={"type": "name", "properties": {"name": "urn:ogc:def:crs:EPSG::3857"}})))
        self.assert_near(globe.places(globe.exported(self.game)[0])[0], (4.25, 50.9), A_METRE)

    def test_a_very_detailed_line_is_simplified_and_says_so(self):
        zigzag = [[4.1 + step * 1e-5, 50.9 + step % 2 * 0.001] for step in range(21000)]
        self.assertIn("simplified by up to", self.take(self.write(collection(feature("LineString", zigzag)))))
        self.assertLess(len(self.game.show()["overlays"][0]["marks"][0]["points"]), 20000)


class BadInput(OverlayCase):
    def test_a_map_with_no_position(self):
        game = self.new("free", "mark.add type=point points=10,10")
        self.refused(game, "Position on the Globe", "import", "overlay", self.write(GEOJSON))
        self.refused(game, "Position on the Globe", "export", "overlay", self.folder / "out.geojson")

    def test_bad_files_are_named(self):
        for text, cause in (
                (collection(feature("Point", [50.9, 4.25])), "wholly off this map: it starts at 4.2500°N 50.9000°E"),
                (collection(feature("Point", [650000, 6860000])), "in degrees"),
                (collection(feature("Point", [4.2])), "feature number 1"),
                (collection(feature("Circle", [4.2, 50.9])), "not a point, a line or a polygon"),
                (collection(), "no points, lines or polygons"),
                (collection(*[feature("Point", [4.25, 50.9])] * 2001), "the limit is 2000"),
                (GEOJSON[:-30], "not valid JSON"), ("[" * 5000, "nested too deeply"), (" " * 21_000_000, "20 MB"),
                (KML.format("").replace("4.25,50.9,120", "east"), "line 5"), (GPX.replace('lon="4.25"', ""), "line 2"),
                ("<html/>", "not a GeoJSON, KML, KMZ or GPX"), ("Dear referee", "not a GeoJSON, KML, KMZ or GPX")):
            with self.subTest(cause):
                self.assertIn("“plan.geojson” cannot be used as an overlay",
                              self.refused(self.game, cause, "import", "overlay", self.write(text)))
        self.refused(self.game, "no KML file", "import", "overlay", self.zipped({"photo.jpg": ""}))
        self.refused(self.game, "20 MB", "import", "overlay", self.zipped({"doc.kml": " " * 21_000_000}))

    def test_kml_reads_no_other_file_and_makes_no_connection(self):
        other = self.write(KML.format("").replace("Wood", "Elsewhere"), "other.kml")
        with socket.create_server(("127.0.0.1", 0)) as server:
            server.setblocking(False)
            for address in (other.as_uri(), f"http://127.0.0.1:{server.getsockname()[1]}/other.kml"):
                links = (f"<NetworkLink><Link><href>{address}</href></Link></NetworkLink>"
                         f'<include xmlns="http://www.w3.org/2001/XInclude" href="{address}"/>')
                linked = KML.format(links).replace("#road", address + "#road")
                self.assertIn("3 marks; 1 link to another file was not followed",
                              self.take(self.write(linked, "linked.kml")))
                entity = f'<!DOCTYPE kml [<!ENTITY other SYSTEM "{address}">]><kml><name>&other;</name></kml>'
                self.refused(self.game, "entit", "import", "overlay", self.write(entity, "entity.kml"))
            self.assertRaises(BlockingIOError, server.accept)
        self.assertNotIn("Elsewhere", globe.names(globe.exported(self.game)))
