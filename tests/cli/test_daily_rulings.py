"""The rulings made before any contact, at their boundaries."""

from harness import Case, faces

POSTURE_BANDS = {"pursuit": (1, 5), "hasty-attack": (6, 15), "prepared-attack": (16, 30), "recon-in-force": (31, 50),
                 "hasty-defence": (51, 65), "prepared-defence": (66, 80), "cautious-retreat": (81, 90),
                 "retreat": (91, 95), "flight": (96, 100)}

WEATHER = {
    (3, 4, 5): {"clear": [6, 8], "gusty": [4, 7], "overcast": [5], "mist": [9], "mud": [2, 3, 10],
                "mud-and-overcast": [11], "snow": [12]},
    (6, 7, 8): {"clear": [6, 7, 8, 9], "gusty": [3, 10], "overcast": [2, 5], "mist": [4], "mud": [11],
                "mud-and-overcast": [12]},
    (9, 10, 11): {"clear": [6, 7, 8], "gusty": [3, 9], "overcast": [5], "mist": [2], "mud": [4, 10],
                  "mud-and-overcast": [11], "snow": [12]},
    (12, 1, 2): {"clear": [7], "gusty": [2, 5, 8], "overcast": [3], "mud-and-overcast": [4],
                 "snow": [6, 9, 10, 11, 12]},
}


class DailyRulings(Case):
    def test_success_roll(self):
        self.assert_rulings("gurps.roll", (
            ({"skill": skill}, faces(roll), {"success": success, "critical": critical, "margin": margin})
            for skill, roll, success, critical, margin in [
                (10, 10, True, False, 0), (10, 11, False, False, -1), (10, 4, True, True, 6), (14, 5, True, False, 9),
                (15, 5, True, True, 10), (15, 6, True, False, 9), (16, 6, True, True, 10), (20, 7, True, False, 13),
                (20, 16, True, False, 4), (15, 17, False, True, -2), (16, 17, False, False, -1),
                (20, 17, False, False, -1), (20, 18, False, True, -1), (6, 15, False, False, -9),
                (6, 16, False, True, -10)]))

    def test_o17_every_cell_of_the_weather_chart(self):
        rows = [({"month": month}, faces(total, 2) + [5],
                 {"weather": "overcast" if weather == "snow" and month in (4, 5, 9, 10) else weather})
                for months, chart in WEATHER.items() for month in months
                for weather, totals in chart.items() for total in totals]
        self.assertEqual(len(rows), 12 * 11)
        self.assert_rulings("asl.weather", rows + [
            ({"month": 7}, [2, 2, 6], {"weather": "fog"}),
            ({"month": 7, "southern": True}, [3, 3], {"weather": "snow"}),
            ({"month": 9, "southern": True}, [6, 6], {"weather": "snow"}),
            ({"month": 10, "southern": True}, [6, 6], {"weather": "overcast"})])

    def test_daylight(self):
        def sun(date, latitude):
            return {"date": date, "latitude": latitude, "longitude": 0}
        self.assert_rulings("sun.times", [
            (sun("1944-06-21", 80), [], {"sunrise": None, "sunset": None, "midnight_sun": True}),
            (sun("1944-06-21", -80), [], {"sunrise": None, "sunset": None, "midnight_sun": False}),
            (sun("2000-06-21", 51.48), [], {"sunrise": "03:43", "sunset": "20:21"})])

    def test_o2_o3_reconnaissance(self):
        self.assert_rulings("asl.recon", (
            ({"stealth": 12, "iq": 10, "enemy": enemy}, faces(stealth) + faces(iq), {"outcome": outcome})
            for enemy, stealth, iq, outcome in [
                ("normal", 12, 10, "success"), ("normal", 13, 10, "failed"), ("normal", 12, 11, "failed"),
                ("lax", 13, 11, "success"), ("stealthy", 12, 9, "failed"), ("stealthy", 11, 10, "failed"),
                ("normal", 4, 10, "critical"), ("normal", 12, 4, "critical"), ("normal", 3, 11, "failed"),
                ("normal", 3, 18, "lost"), ("normal", 17, 3, "lost")]))

    def test_o7_intelligence_bands(self):
        self.assert_rulings("asl.intelligence", (
            ({"strategy": skill, "recon": "failed"}, faces(roll), {"accuracy": accuracy, "vehicles": vehicles})
            for skill, roll, accuracy, vehicles in [
                (10, 4, "exact", "types"), (17, 7, "within-5", "types"), (17, 8, "within-10", "types"),
                (10, 7, "within-10", "types"), (10, 8, "within-25", "presence"), (10, 10, "within-25", "presence"),
                (10, 11, "within-50", "presence"), (10, 13, "within-50", "presence"), (10, 14, "within-100", "none"),
                (6, 15, "within-100", "none"), (6, 16, "wrong", "none"), (15, 17, "wrong", "none"),
                (20, 17, "within-50", "presence")]))

    def test_o5_reconnaissance_helps_intelligence(self):
        self.assert_rulings("asl.intelligence", (
            ({"strategy": 10, "recon": recon}, faces(10), {"margin": bonus})
            for recon, bonus in {"failed": 0, "lost": 0, "not-tried": 2, "success": 3, "critical": 5}.items()))

    def test_o8_reports_reach_the_ends_of_their_band_and_no_further(self):
        self.assert_rulings("asl.estimate", (
            ({"strength": 200, "accuracy": accuracy}, [roll], {"strength": told, "vehicles": 0})
            for accuracy, ends in {"exact": (200, 200), "within-5": (190, 210), "within-10": (180, 220),
                                   "within-25": (150, 250), "within-50": (100, 300), "within-100": (1, 400),
                                   "wrong": (50, 600)}.items()
            for roll, told in zip((1, 100), ends)))

    def test_c1_every_posture_roll(self):
        self.assert_rulings("asl.posture", (
            ({"own_bpv": 280, "enemy_bpv": 280}, [roll], {"posture": posture, "total": roll})
            for posture, (low, high) in POSTURE_BANDS.items() for roll in range(low, high + 1)))

    def test_o10_o11_o12_o13_posture_modifiers(self):
        def toward_recon(margin):
            return {"correct": "recon-in-force", "intelligence_margin": margin}
        self.assert_rulings("asl.posture", (
            ({"own_bpv": 280, "enemy_bpv": 280, **fields}, [roll], {"total": total})
            for fields, roll, total in [
                ({"last_battle": "won"}, 50, 40), ({"last_battle": "lost"}, 50, 60), ({"role": "attacker"}, 50, 35),
                ({"role": "defender"}, 50, 65), ({"enemy_bpv": 309}, 50, 52), ({"enemy_bpv": 251}, 50, 48),
                ({"aggressiveness": 13}, 50, 44), ({"aggressiveness": 8}, 50, 54), ({"role": "attacker"}, 3, 1),
                ({"role": "defender"}, 99, 100), ({"intelligence_margin": 9}, 60, 60), (toward_recon(4), 60, 56),
                (toward_recon(12), 60, 50), (toward_recon(4), 29, 31), (toward_recon(4), 40, 40),
                (toward_recon(-4), 60, 64), (toward_recon(-4), 20, 16)]))
