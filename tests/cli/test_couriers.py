"""Messages between commanders. Anna is 12 km from Bert and 5 km from Rita, and a courier makes 10 km/h."""

import json
import shlex

import war
from harness import Case

SEATS = """
side.add name=Blue
side.add name=Red
unit.add name=Able side=Blue at=1000,1000
unit.add name=Baker side=Blue at=13000,1000
unit.add name=Anton side=Red at=1000,6000
player.add name=Anna side=Blue formations=Able
player.add name=Bert side=Blue formations=Baker
player.add name=Rita side=Red
"""
SEND = "message.send to=Bert text=Zebra --as Anna\n"


def wait(minutes):
    return f"turn.next hours={minutes // 60} minutes={minutes % 60}\n"


def known(game, reader):
    return "".join(game.run(verb, "--as", reader, *form).stdout
                   for verb in ("show", "journal") for form in ([], ["--json"]))


def act(game, deed, fields=""):
    game.do(f"message.{deed} message={game.show()['couriers'][-1]['id']} {fields}")


class Couriers(Case):
    def game(self, script=SEND):
        return self.new("free", SEATS + script)

    def test_a_message_takes_as_long_as_the_ride(self):
        for setting, minutes in (("", 72), ("courier.speed kmh=24\n", 30)):
            game = self.game(setting + SEND + wait(minutes - 1))
            self.assertNotIn("Zebra", known(game, "Bert"))
            game.script(wait(1))
            self.assertEqual(game.journal("--as", "Bert")[-1], "Message from Anna, dated turn 1: “Zebra”")
            self.assertNotIn("Zebra", known(game, "Rita"))

    def test_the_sender_learns_nothing_of_its_fate(self):
        seen = set()
        for deed, fields in (("deliver", ""), ("hold", ""), ("lose", ""), ("alter", "text=Yak"), ("capture", "")):
            game = self.game()
            act(game, deed, fields)
            game.script(wait(600) + "free.order unit=Able --as Anna")
            seen.add(known(game, "Anna"))
        self.assertEqual(len(seen), 1)
        self.assertIn("Zebra", seen.pop())

    def test_a_forged_or_altered_message_looks_like_a_true_one(self):
        true = self.game()
        forged = self.game("message.forge from=Anna to=Bert text=Zebra")
        altered = self.game(SEND.replace("Zebra", "Yak"))
        act(altered, "alter", "text=Zebra")
        for minutes in (71, 1):
            for game in (true, forged, altered):
                game.script(wait(minutes))
            self.assertEqual(known(forged, "Bert"), known(true, "Bert"))
            self.assertEqual(known(altered, "Bert"), known(true, "Bert"))
        self.assertIn("Zebra", known(forged, "Bert"))
        self.assertNotIn("Zebra", known(forged, "Anna"))

    def test_holding_releasing_and_losing(self):
        game = self.game()
        act(game, "hold")
        game.script(wait(600))
        self.assertNotIn("Zebra", known(game, "Bert"))
        lost = game.copy("lost")
        act(game, "release")
        self.assertIn("Zebra", known(game, "Bert"))
        act(lost, "lose")
        lost.script(wait(600))
        self.assertNotIn("Zebra", known(lost, "Bert"))
        self.refused(lost, "no longer", "do", "message.deliver", f"message={lost.show()['couriers'][0]['id']}")

    def test_a_captured_message_goes_on_only_if_it_is_sent_on(self):
        for rides_on in (False, True):
            game = self.game()
            act(game, "capture", f"rides_on={json.dumps(rides_on)}")
            game.script(wait(600))
            self.assertIn("Captured message from Anna to Bert, dated turn 1: “Zebra”", game.journal("--as", "Rita"))
            self.assertEqual("Zebra" in known(game, "Bert"), rides_on)

    def test_to_and_from_the_referee(self):
        game = self.game("message.send text=Zebra --as Red\nmessage.send to=Rita text=Yak\n" + wait(600))
        self.assertEqual([courier["state"] for courier in game.show()["couriers"]], ["riding", "delivered"])
        self.assertIn("Message from the referee, dated turn 1: “Yak”", game.journal("--as", "Rita"))
        self.assertNotIn("Zebra", known(game, "Blue"))

    def test_revised_orders_do_not_send_it_twice(self):
        orders = shlex.quote(json.dumps([{"command": "message.send", "args": '{"to": "Bert", "text": "Zebra"}'}]))
        game = self.game("".join(f"orders.take player=Anna revision={n} orders={orders}\n" for n in (1, 2)))
        self.assertEqual(len(game.show()["couriers"]), 1)

    def test_refusals(self):
        game = self.game()
        for cause, line in (("own name", "message.send from=Bert to=Rita text=x --as Anna"),
                            ("own name", "message.send from=Rita to=Anna text=x --as Blue"),
                            ("which player", "message.send to=Rita text=x --as Blue"),
                            ("somebody else", "message.send to=Anna text=x --as Anna"),
                            ("Only the referee", "message.forge from=Bert to=Rita text=x --as Anna"),
                            ("has a clock", "courier.range squares=2")):
            self.refused(game, cause, "do", *line.split())


class OnTheGrid(war.WarCase):
    def test_a_courier_rides_so_many_squares_a_turn(self):
        game = self.war(war.army("Fritz", 33), war.army("Daun", 3), then="player.add name=Anna side=Prussia\n"
                        "player.add name=Rita side=Alliance\nmessage.send to=Rita text=Zebra --as Anna")
        for arrived in (False, True):
            game.script("syw.order unit=Fritz\nsyw.order unit=Daun\nsyw.resolve")
            self.assertEqual("Zebra" in known(game, "Rita"), arrived, "six squares at four a turn take two turns")
