"""What a map's author decides. Everything else on the sheet is grown from this."""

from dataclasses import dataclass, field

from geometry import Line

Disc = tuple[complex, float]


@dataclass(frozen=True)
class Hill:
    at: complex
    radius: float
    height: float


@dataclass(frozen=True)
class Name:
    text: str
    at: complex
    colour: str
    size: float = 130
    angle: float = 0


@dataclass(frozen=True)
class Plan:
    size: complex
    seed: int
    cell: float  # Metres between height samples.
    upland: float  # Height of the ground far from any water.
    hills: list[Hill]
    streams: list[Line]  # Source first. Each is joined to the nearest water listed before it.
    main_roads: list[Line]
    minor_roads: list[Line]
    lanes: list[Line]
    towns: list[Disc]
    villages: list[Disc]
    woods: list[Disc]
    marshes: list[Disc]
    names: list[Name]
    copses: float  # How readily unplanned woods grow, from 0 to 1.
    farmland: float  # How far fields reach from a settlement, in metres.
    moor_above: float | None = None
    river: Line = field(default_factory=list)
    coast: Line = field(default_factory=list)
    tarn: Line = field(default_factory=list)  # The first stream drains it.
    beaches: list[Disc] = field(default_factory=list)
    cliffs: list[Disc] = field(default_factory=list)
    piers: list[Line] = field(default_factory=list)
    lights: Line = field(default_factory=list)

    @property
    def settlements(self) -> list[Disc]:
        return self.towns + self.villages
