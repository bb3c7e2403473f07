"""An Up Front campaign whose hands are typed in, so that a test says just what each side holds."""

try:
    from harness import Case
except ImportError:  # The window tests import this as part of a package.
    from cli.harness import Case

SIDES = ("Blue", "Red")


def group(name, side, at, squad):
    return f"""
        unit.add name={name} side={side} at={at}
        asl.element unit={name} force=
        asl.set-piece unit={name} piece={squad} count=3
        """


GROUND = """
    side.add name=Blue
    upfront.side side=Blue nation=German edge=west
    side.add name=Red
    upfront.side side=Red nation=Russian edge=east
    """ + group("Able", "Blue", "400,400", "4-6-7") + group("Baker", "Blue", "400,600", "4-6-7") \
        + group("Anton", "Red", "700,400", "4-4-7") + group("Boris", "Red", "700,600", "4-4-7")


def fields(face):
    """From "fire 3/5", "woods -2" or "radio"."""
    kind, _, figure = face.partition(" ")
    value, _, factors = figure.partition("/")
    return f"type={kind} value={value or 0} factors={factors or 0}"


def face_of(card):
    figure = f" {card['value']}/{card['factors']}" if card["factors"] else f" {card['value']}" if card["value"] else ""
    return card["type"] + figure


def entries(side, faces):
    return "".join(f"upfront.enter side={side} {fields(face)}\n" for face in faces)


class CardCase(Case):
    def deal(self, blue=(), red=(), first=""):
        """Blue plays first, as Germans. Cards that are not named stay undrawn."""
        self.game = self.new("upfront", f"{GROUND}\n{first}\nupfront.options real_deck=true\nupfront.deal\n"
                             + entries("Blue", blue) + entries("Red", red))
        return self.game

    def draw(self, side, *faces):
        self.game.script(entries(side, faces))

    def hand(self, side="Blue"):
        return self.game.show()["hands"][SIDES.index(side)]

    def held(self, side="Blue"):
        return [face_of(card) for card in self.hand(side)["cards"]]

    def number(self, face, side="Blue"):
        return next(card["number"] for card in self.hand(side)["cards"] if face_of(card) == face)

    def play(self, line, side="Blue"):
        verb, _, rest = line.partition(" ")
        return self.game.do(f"upfront.{verb} side={side} {rest}")

    def barred(self, rule, verb, *words, side="Blue"):
        """The file is untouched, so the card is still in hand."""
        self.refused(self.game, rule, "do", f"upfront.{verb}", f"side={side}", *words)

    def pending(self, *keys):
        return [tuple(activity[key] for key in keys) for activity in self.game.show()["activities"]]

    def group(self, name):
        return next((group for group in self.game.show()["groups"] if group["name"] == name), None)

    def sector(self, side="Blue"):
        return self.game.show()["sectors"][SIDES.index(side)]

    def end_hour(self, *sides):
        self.game.script("".join(f"upfront.end-turn side={side}\n" for side in sides or SIDES))

    def run_to(self, step):
        """From a step whose card turns are over; those on the way pass with no play."""
        now = self.game.show()["turn"]
        self.game.script("".join(
            "upfront.next steps=1\n"
            + ("upfront.end-turn side=Blue\nupfront.end-turn side=Red\n" if each % 3 == 1 and each < step else "")
            for each in range(now + 1, step + 1)))

    def told(self, side):
        return "\n".join(self.game.journal("--as", side))
