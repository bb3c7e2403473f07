"""Small ASL campaigns, as pieces of script. They start at 06:00 on 1 July, with the sun up."""

# Nobody gets lost and contact is at 3 km, so that every march can be worked out beforehand.
SIDES = """
asl.settings range_modifiers=false getting_lost=false
side.add name=Blue
asl.army side=Blue nation=american
side.add name=Red
asl.army side=Red nation=german
"""

CLEAR_WEATHER = "asl.roll-weather --dice 3,4\n"

# Critical successes, so that every report is exact.
FIRST_MORNING = CLEAR_WEATHER + """
asl.gather-intelligence side=Blue recon=not-tried --dice 1,1,1
asl.gather-intelligence side=Red recon=not-tried --dice 1,1,1
"""

NEXT_MORNING = CLEAR_WEATHER + "asl.update-intelligence\nasl.issue-orders\n"


def element(name, side, at, order, particulars=""):
    """Blue's have 30 squads, 330 BPV and 60 CVP; Red's have 28 squads, 280 BPV and 56 CVP."""
    piece = "piece=6-6-6 count=30" if side == "Blue" else "piece=4-6-7 count=28"
    return (f"unit.add name={name} side={side} at={at}\n"
            f"asl.element unit={name} force= {particulars}\n"
            f"asl.set-piece unit={name} {piece}\n"
            f"asl.order unit={name} {order}\n")


def first_day(*elements):
    return SIDES + "".join(elements) + FIRST_MORNING


def contact(blue, red, red_particulars=""):
    """Able, from the west, and Anton are in contact at 06:00 in these postures."""
    return first_day(element("Able", "Blue", "1000,5000", f"posture={blue}"),
                     element("Anton", "Red", "3000,5000", f"posture={red}", red_particulars)) + "asl.march\n"


def contest(campaign, surprised="none", degree="none", conditions=""):
    """`surprised` is "own" for the attacker and "enemy" for the defender."""
    campaign.script(f"asl.patrol\nasl.contest {conditions}")
    return campaign.overrule(f"asl.surprise surprised={surprised} degree={degree}")
