"""Each folder of src includes only the folders and libraries that its layer may.

The compiler cannot tell: sqlite3.h and cairo/cairo.h are found with GLib's flags alone.
"""

import posixpath
import re
import unittest
from pathlib import Path

SRC = Path(__file__).resolve().parents[2] / "src"
INCLUDE = re.compile(r'^\s*#\s*include\s*([<"])([^>"]+)[>"]', re.MULTILINE)

UMPIRE = {"base", "model", "view", "umpire"}
OFFICE = UMPIRE | {"rules/core", "engine", "render", "formats", "office"}
SHARED_RULES = {"rules/core", "rules/gurps"}

# A system that is built on another's code.
BUILT_ON = {"upfront": "rules/asl"}

# What each layer may include besides itself.
LAYERS = {
    "base": set(),
    "model": {"base"},
    "view": {"base", "model"},
    "umpire": UMPIRE,
    "rules/core": UMPIRE,
    "rules/gurps": UMPIRE | {"rules/core"},
    "rules/registry": UMPIRE | SHARED_RULES,
    "store": {"base", "model"},
    "engine": UMPIRE | {"rules/core", "store"},
    "render": {"base", "view"},
    "formats": {"base", "view", "umpire"},
    "tiler": {"base"},
    "office": OFFICE,
    "cli": OFFICE | {"rules/registry"},
    "app": OFFICE | {"rules/registry"},
}

# The start of a header's name, and the layers that may include it.
LIBRARIES = {
    r"sqlite3": {"store"},
    r"cairo|pango": {"render", "app"},
    r"librsvg": {"render"},
    r"gtk|gdk|gsk|graphene|adwaita|libadwaita": {"app"},
    r"vips|tiff": {"tiler"},
    r"jpeglib": {"render", "tiler"},
    r"libxml|archive|csv": {"formats"},
    r"gio": {"engine", "render", "formats", "office", "cli", "app"},
}


def layer_of(path):
    parts = path.split("/")
    return f"rules/{parts[1].split('.')[0]}" if parts[0] == "rules" else parts[0]


def is_system(layer):
    return layer.startswith("rules/") and layer not in LAYERS


def may_include_layer(path, other):
    layer = layer_of(path)
    if other == layer:
        return True
    if is_system(other):
        if BUILT_ON.get(path.split("/")[1]) == other:
            return True
        return path == "rules/registry.c" or path.startswith(other.replace("rules/", "app/") + "/")
    return other in (UMPIRE | SHARED_RULES if is_system(layer) else LAYERS.get(layer, ()))


def may_include(path, bracket, header):
    if header.startswith(".") or (bracket == '"' and "/" not in header and (SRC / path).with_name(header).exists()):
        header = posixpath.normpath(posixpath.join(posixpath.dirname(path), header))
    if "/" in header and (header.startswith("rules/") or (SRC / header.split("/")[0]).is_dir()):
        return may_include_layer(path, layer_of(header))
    return all(layer_of(path) in layers for start, layers in LIBRARIES.items() if re.match(start, header))


def faults(path, text):
    """`path` is relative to src."""
    return [f"{path} may not include {header}"
            for bracket, header in INCLUDE.findall(text) if not may_include(path, bracket, header)]


def sources():
    return {file.relative_to(SRC).as_posix(): file.read_text(encoding="utf-8") for file in sorted(SRC.rglob("*.[ch]"))}


class Layout(unittest.TestCase):
    maxDiff = None

    def test_translation_goes_through_our_own_header(self):
        """GLib's would leave a file's words in the referee's language, in a dispatch."""
        direct = [path for path, text in sources().items() if "<glib/gi18n.h>" in text and "/pch/" not in path]
        self.assertEqual(direct, ["base/language.h"])

    def test_sources_keep_to_their_layers(self):
        self.assertEqual([fault for path, text in sources().items() for fault in faults(path, text)], [])

    def test_every_source_has_a_layer(self):
        layers = {layer_of(path) for path in sources()}
        self.assertIn("base", layers)
        self.assertEqual({layer for layer in layers if not is_system(layer)} - LAYERS.keys(), set())

    def test_checker_refuses(self):
        for path, header in [
            ("base/a.c", '"model/world.h"'),
            ("base/a.c", '"../model/world.h"'),
            ("base/a.c", "<model/world.h>"),
            ("render/map/a.c", '"model/world.h"'),
            ("office/a.c", '"store/store.h"'),
            ("cli/a.c", '"store/store.h"'),
            ("app/window/a.c", '"store/store.h"'),
            ("engine/a.c", '"rules/registry.h"'),
            ("engine/a.c", '"rules/asl/asl.h"'),
            ("cli/a.c", '"rules/asl/asl.h"'),
            ("app/window/a.c", '"rules/asl/asl.h"'),
            ("app/asl/a.c", '"rules/free/free.h"'),
            ("rules/registry.h", '"rules/asl/asl.h"'),
            ("rules/core/a.c", '"rules/asl/asl.h"'),
            ("rules/free/a.c", '"rules/asl/asl.h"'),
            ("rules/asl/a.c", '"rules/upfront/upfront.h"'),
            ("rules/asl/a.c", '"engine/engine.h"'),
            ("rules/asl/a.c", "<gio/gio.h>"),
            ("engine/a.c", "<sqlite3.h>"),
            ("engine/a.c", '"sqlite3.h"'),
            ("view/a.c", "<cairo/cairo.h>"),
            ("office/a.c", "<pango/pango.h>"),
            ("cli/a.c", "<gtk/gtk.h>"),
            ("render/a.c", "<adwaita.h>"),
            ("app/a.c", "<vips/vips.h>"),
        ]:
            with self.subTest(path=path, header=header):
                self.assertEqual(len(faults(path, f"#include <glib.h>\n#  include {header}\n")), 1)

    def test_checker_allows(self):
        for path, header in [
            ("rules/registry.c", '"rules/asl/asl.h"'),
            ("rules/asl/rulings/a.c", '"rules/gurps/gurps.h"'),
            ("app/asl/a.c", '"rules/asl/rulings/recon.h"'),
            ("rules/upfront/a.c", '"rules/asl/force.h"'),
            ("cli/a.c", '"rules/registry.h"'),
            ("app/map/a.c", "<cairo.h>"),
            ("tiler/a.c", '"config.h"'),
        ]:
            with self.subTest(path=path, header=header):
                self.assertEqual(faults(path, f"#include {header}\n"), [])
