"""The rulings that make a scenario, at their boundaries and on the rulebook's worked examples."""

from harness import Case, faces

# SAN, fortification percentage, attachment roll and Tactics.
POSTURES = {
    "pursuit": (-2, 0, 0, 0),
    "hasty-attack": (-1, 50, 10, -3),
    "prepared-attack": (2, 200, 20, -1),
    "recon-in-force": (0, 0, -10, -2),
    "hasty-defence": (1, 200, 10, 1),
    "prepared-defence": (3, 300, 20, 3),
    "cautious-retreat": (1, 150, -10, 0),
    "retreat": (0, 100, -10, 0),
    "flight": (-2, 100, -10, 0),
}


class BattleRulings(Case):
    def test_b6_every_cell_of_the_posture_table(self):
        def column(index, fields, dice, key, base):
            return (({"posture": posture, **fields}, dice, {key: base + row[index]})
                    for posture, row in POSTURES.items())
        # The excess shows the sum unclamped.
        self.assert_rulings("asl.san", column(0, {"bought": 10}, [], "excess", 6))
        self.assert_rulings("asl.fortifications", column(1, {"squads": 200, "days": 1}, [], "bpv", 0))
        self.assert_rulings("asl.attachment", column(2, {"own_bpv": 300, "enemy_bpv": 100}, faces(27, 5, 10), "bpv", 0))
        self.assert_rulings("asl.tactics-skill", column(3, {"tactics": 12, "recon": "failed"}, [], "skill", 12))

    def test_attachments(self):
        self.assert_rulings("asl.attachment", (
            ({"posture": posture, "own_bpv": 280, "enemy_bpv": enemy, "offensive_percent": bonus}, faces(roll, 5, 10),
             {"bpv": bpv, "exchange_limit": 93})
            for posture, enemy, roll, bonus, bpv in [
                ("prepared-defence", 425, 35, 0, 119), ("recon-in-force", 200, 12, 0, -50),
                ("recon-in-force", 200, 12, 50, 50), ("recon-in-force", 200, 21, 0, -32),
                ("recon-in-force", 200, 21, 50, 68), ("pursuit", 199, 28, 0, 1), ("pursuit", 199, 26, 0, -1),
                ("retreat", 1000, 5, 0, -93)]))
        self.assert_rulings("asl.attachment", [({"posture": "flight", "own_bpv": 0, "enemy_bpv": 99}, [], {"bpv": 0})])

    def test_fortifications(self):
        example = {"posture": "prepared-defence", "squads": 28, "days": 1, "national_percent": 150}
        self.assert_rulings("asl.fortifications", (
            ({**example, **fields}, [], {"bpv": bpv})
            for fields, bpv in [
                ({}, 63), ({"days": 0}, 0), ({"days": 6}, 378), ({"days": 7}, 441), ({"days": 13}, 441),
                ({"days": 14}, 882), ({"days": 21}, 1323), ({"engineer_squads": 2}, 72),
                ({"engineer_vehicle_bpv": 10}, 108), ({"supply_percent": 50}, 31), ({"squads": 28.5}, 64)]))

    def test_b7_t2_tactics_modifiers(self):
        ground = {"open_terrain": 0, "concealing_terrain": 1, "poor_visibility": 1, "night": 2}
        self.assert_rulings("asl.tactics-skill", (
            ({"tactics": 12, "posture": "retreat", "recon": "failed", **fields}, [], {"skill": 12 + change})
            for fields, change in [
                ({"intelligence_margin": 5}, 2), ({"intelligence_margin": -5}, -2), ({"troops": "elite"}, 1),
                ({"fieldcraft": "stealthy"}, 1), ({"troops": "elite", "fieldcraft": "stealthy"}, 1),
                ({"troops": "conscript"}, -1), ({"fieldcraft": "lax"}, -1),
                ({"troops": "conscript", "fieldcraft": "lax"}, -1), ({"troops": "elite", "fieldcraft": "lax"}, 0),
                ({"home": "country"}, 1), ({"home": "partisan"}, 2), ({"recon": "not-tried"}, 1),
                ({"recon": "success"}, 2), ({"recon": "critical"}, 4), ({"recon": "lost"}, 0),
                *(({name: True}, change) for name, change in ground.items()),
                *(({name: True, "posture": "pursuit"}, int(name == "open_terrain")) for name in ground)]))

    def test_b8_b9_surprise(self):
        degrees = {0: "none", 2: "none", 3: "partial", 4: "partial", 5: "surprise", 9: "surprise", 10: "total"}
        in_contact = {4: "none", 5: "partial", 9: "partial", 10: "surprise"}
        self.assert_rulings("asl.surprise", (
            ({"own_skill": 12 + own * gap, "enemy_skill": 12 + (not own) * gap, "in_contact": table is in_contact},
             faces(10) * 2, {"degree": degree, "surprised": "none" if degree == "none" else "enemy" if own else "own"})
            for table in (degrees, in_contact) for gap, degree in table.items() for own in (True, False)))
        self.assert_rulings("asl.surprise", [
            ({"own_skill": 25, "enemy_skill": 12}, faces(17) + faces(10), {"degree": "partial", "surprised": "own"})])

    def test_deployment(self):
        keys = ("first", "attacker_dummies", "defender_dummies", "hidden_squads", "infiltrating_squads")
        self.assert_rulings("asl.deployment", (
            ({"surprised": who, "degree": degree, "attacker_squads": attacker, "defender_squads": defender}, [],
             dict(zip(keys, result)))
            for who, degree, attacker, defender, result in [
                ("attacker", "none", 25, 29, ("defender", 0, 0, 0, 0)),
                ("attacker", "partial", 25, 29, ("attacker", 0, 9, 1, 0)),
                ("attacker", "surprise", 25, 29.5, ("attacker", 0, 14, 3, 0)),
                ("attacker", "total", 25, 29, ("attacker", 0, 29, 9, 0)),
                ("attacker", "total", 25, 6, ("attacker", 0, 6, 3, 0)),
                ("attacker", "surprise", 25, 2, ("attacker", 0, 1, 2, 0)),
                ("defender", "partial", 25, 29, ("defender", 3, 0, 0, 3)),
                ("defender", "surprise", 25, 29, ("defender", 8, 0, 0, 8)),
                ("defender", "total", 25, 29, ("defender", 12, 0, 0, 25)),
                ("defender", "surprise", 6, 29, ("defender", 3, 0, 0, 3))]))

    def test_snipers(self):
        self.assert_rulings("asl.san", (
            ({"posture": "prepared-attack", **fields}, [], {"san": san, "excess": excess})
            for fields, san, excess in [
                ({}, 4, 0), ({"fought_before": True}, 5, 0), ({"partisan": True}, 5, 0), ({"night": True}, 5, 0),
                ({"quality": "elite"}, 5, 0), ({"quality": "first-line"}, 4, 0), ({"quality": "second-line"}, 3, 0),
                ({"quality": "green"}, 3, 0), ({"quality": "conscript", "bought": 1}, 3, 0), ({"national": -3}, 2, 0),
                ({"bought": 2}, 6, 0), ({"bought": 3}, 6, 1), ({"enemy_excess": 1}, 3, 0), ({"enemy_excess": 5}, 2, 0),
                ({"bought": 4, "enemy_excess": 1}, 6, 2)]))

    def test_b16_length(self):
        self.assert_rulings("asl.length", (
            (fields, dice, {"turns": turns})
            for fields, dice, turns in [
                ({}, [3, 3], 5), ({}, [1, 1], 7), ({}, [4, 1], 9), ({}, [6, 3], 11),
                ({"crossing": "hasty-attack", "hexes": 32}, [], 16),
                ({"crossing": "hasty-attack", "hexes": 21}, [], 11),
                ({"crossing": "pursuit", "hexes": 32}, [], 8), ({"crossing": "pursuit", "hexes": 33}, [], 9)]))
