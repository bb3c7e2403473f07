"""An SVG document, measured in metres unless its map has a unit of its own."""

import base64
import cmath
import math
import struct
import zlib
from collections.abc import Iterable
from html import escape

from geometry import Line, edges
from grid import Grid

PIXELS_PER_METRE = 0.32


def _xy(at: complex) -> str:
    return f"{at.real:.1f} {at.imag:.1f}"


def polylines(lines: Iterable[Line]) -> str:
    return "".join("M" + " ".join(map(_xy, line)) for line in lines if len(line) > 1)


def polygons(shapes: Iterable[Line]) -> str:
    return "".join(polylines([shape]) + "z" for shape in shapes)


def rounded(line: Line) -> str:
    """An open line with its corners rounded off."""
    bends = "".join(f"Q{_xy(a)} {_xy((a + b) / 2)}" for a, b in zip(line[1:], line[2:]))
    return f"M{_xy((line[0] + line[1]) / 2)}{bends}"


def blobs(rings: Iterable[Line]) -> str:
    """Closed rings with their corners rounded off."""
    return "".join(f"M{_xy((ring[-1] + ring[0]) / 2)}"
                   + "".join(f"Q{_xy(a)} {_xy((a + b) / 2)}" for a, b in edges(ring)) + "z" for ring in rings)


def stamps(places: Iterable[complex], shape: str = "h.1") -> str:
    """Relative path data repeated at each place. By default, a dot as wide as the pen."""
    return "".join(f"M{_xy(at)}{shape}" for at in places)


def _png(width: int, height: int, rgb: bytes) -> bytes:
    def chunk(kind: bytes, body: bytes) -> bytes:
        return struct.pack(">I", len(body)) + kind + body + struct.pack(">I", zlib.crc32(kind + body))

    rows = b"".join(b"\0" + rgb[start:start + 3 * width] for start in range(0, len(rgb), 3 * width))
    return (b"\x89PNG\r\n\x1a\n" + chunk(b"IHDR", struct.pack(">IIBBBBB", width, height, 8, 2, 0, 0, 0))
            + chunk(b"IDAT", zlib.compress(rows)) + chunk(b"IEND", b""))


class Sheet:
    def __init__(self, size: complex, pixels_per_unit: float = PIXELS_PER_METRE) -> None:
        pixels = size * pixels_per_unit
        self._parts = [f'<svg xmlns="http://www.w3.org/2000/svg" width="{pixels.real:.0f}" height="{pixels.imag:.0f}" '
                       f'viewBox="0 0 {_xy(size)}" fill-rule="evenodd" stroke-linejoin="round">']

    def fill(self, path: str, colour: str, opacity: float = 1) -> None:
        if path:
            self._parts.append(f'<path d="{path}" fill="{colour}" fill-opacity="{opacity:g}"/>')

    def stroke(self, path: str, colour: str, width: float, opacity: float = 1, dashes: str = "none",
               cap: str = "round") -> None:
        if path:
            self._parts.append(f'<path d="{path}" fill="none" stroke="{colour}" stroke-width="{width:g}" '
                               f'stroke-opacity="{opacity:g}" stroke-dasharray="{dashes}" stroke-linecap="{cap}"/>')

    def image(self, grid: Grid, rgb: bytes) -> None:
        """Lay down one pixel for each cell of a grid."""
        corner = grid.place(0) - grid.cell * (0.5 + 0.5j)
        data = base64.b64encode(_png(grid.columns, grid.rows, rgb)).decode()
        self._parts.append(f'<image x="{corner.real:g}" y="{corner.imag:g}" width="{grid.columns * grid.cell:g}" '
                           f'height="{grid.rows * grid.cell:g}" href="data:image/png;base64,{data}"/>')

    def text(self, words: str, at: complex, size: float, colour: str, along: complex = 1, spacing: float = 0,
             style: str = "italic") -> None:
        """Lettering centred on a point."""
        self._parts.append(f'<text transform="translate({_xy(at)}) rotate({math.degrees(cmath.phase(along)):.1f})" '
                           f'y="{size * 0.25:g}" font-family="EB Garamond, serif" font-style="{style}" '
                           f'font-size="{size:g}" letter-spacing="{spacing:g}" text-anchor="middle" '
                           f'fill="{colour}">{escape(words)}</text>')

    def svg(self) -> str:
        return "\n".join([*self._parts, "</svg>\n"])
