"""The authors' alternatives, of which a campaign has at most one from each family."""

from duchy import duchy
from harness import DONE, REFUSED, Case


class Options(Case):
    def test_k1_one_of_each_family_and_each_brings_its_cards(self):
        game = self.new("piquet", duchy())
        self.refused(game, "must be one of", "do", "piquet.options", "supply=forage,points")
        for options, cards in (("supply=forage", ["attrition"]), ("supply=points", ["supply"]),
                               ("supply=lines weather=simple", ["weather-change"])):
            game.do(f"piquet.options {options}")
            self.assertEqual([card for card in ("attrition", "supply", "weather-change")
                              if game.run("do", "piquet.turn-card", "side=Blue", f"card={card}",
                                          statuses=(DONE, REFUSED)).returncode == DONE], cards)

    def test_options_that_exclude_each_other_are_refused(self):
        game = self.new("piquet")
        self.assertEqual(game.json("pending")[0]["command"], "piquet.options")
        for options, cause in (("stealing=true", "only if there are political points"),
                               ("scouting=true intelligence=none", "needs one of those rules"),
                               ("weather=seasonal days_a_turn=90", "a month or less")):
            self.refused(game, cause, "do", "piquet.options", *options.split())

    def test_a_players_page_leaves_out_orders_that_the_options_have_no_use_for(self):
        for number, (options, offered) in enumerate([("", []), ("politics=true", ["recruit"]),
                                                     ("politics=true stealing=true", ["recruit", "steal"])]):
            folder = self.folder / f"post-{number}"
            self.new("piquet", duchy(options) + "player.add name=Ann side=Blue").run("dispatch", folder)
            page = next(folder.glob("*.html")).read_text(encoding="utf-8")
            self.assertEqual([name for name in ("recruit", "steal") if f'"piquet.{name}"' in page], offered)
