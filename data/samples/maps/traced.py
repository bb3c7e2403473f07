"""The towns, roads and rivers of a sample's script, so that the picture is drawn from what the rules play on."""

import shlex
from pathlib import Path

from geometry import Line, points, unit


class Traced:
    def __init__(self, script: Path, metres_per_unit: float) -> None:
        self.towns: dict[str, complex] = {}
        self.rivers: list[Line] = []
        self.roads: list[Line] = []
        self._bridged: list[bool] = []
        for text in script.read_text(encoding="utf-8").replace("\\\n", "").splitlines():
            command, *words = shlex.split(text, comments=True) or [""]
            fields = dict(word.split("=", 1) for word in words)
            line = [at / metres_per_unit for at in points(fields.get("points", fields.get("at", "")))]
            if command == "piquet.place" and fields["type"] == "town":
                self.towns[fields["name"]] = line[0]
            elif command == "piquet.river":
                self.rivers.append(line)
            elif command == "piquet.road":
                self.roads.append(line)
                self._bridged.append(fields.get("bridged") != "false")

    def crossings(self) -> list[tuple[complex, complex, bool]]:
        """Where each road meets a river, which way it runs there, and whether it has a bridge."""
        found = []
        for road, bridged in zip(self.roads, self._bridged):
            for a, b in zip(road, road[1:]):
                for c, d in (reach for river in self.rivers for reach in zip(river, river[1:])):
                    # In the frame of the reach, which runs from 0 to 1.
                    start, end = (a - c) / (d - c), (b - c) / (d - c)
                    if (start.imag < 0) != (end.imag < 0):
                        share = start.imag / (start.imag - end.imag)
                        if 0 <= (start + (end - start) * share).real < 1:
                            found.append((a + (b - a) * share, unit(b - a), bridged))
        return found
