"""Headless Chromium at the size of a phone, with a player's page open as a local file."""

import json
import os
import pathlib
import shutil

from selenium import webdriver
from selenium.webdriver.chrome.service import Service
from selenium.webdriver.common.by import By

WIDTH, HEIGHT = 390, 844


class Phone:
    def __init__(self):
        options = webdriver.ChromeOptions()
        # Chromium's sandbox will not start as root, as in a container. No name resolves, so it cannot call home.
        for argument in ["--headless=new", "--disable-gpu", "--disable-dev-shm-usage", "--disable-component-update",
                         "--host-resolver-rules=MAP * ~NOTFOUND", *(["--no-sandbox"] if os.geteuid() == 0 else [])]:
            options.add_argument(argument)
        options.set_capability("goog:loggingPrefs", {"performance": "ALL", "browser": "ALL"})
        self.driver = webdriver.Chrome(service=Service(shutil.which("chromedriver")), options=options)
        self.resize(WIDTH, HEIGHT)

    def close(self):
        self.driver.quit()

    def send(self, method, **parameters):
        return self.driver.execute_cdp_cmd(method, parameters)

    def resize(self, width, height):
        self.send("Emulation.setDeviceMetricsOverride", width=width, height=height, deviceScaleFactor=1,
                  mobile=width < height)

    def open(self, page, afresh=True):
        if afresh and self.driver.current_url.startswith("file:"):
            self.run("localStorage.clear()")
        self.requests()
        self.driver.get(page.as_uri())

    def run(self, script, *values):
        return self.driver.execute_script(script, *values)

    def find(self, selector):
        return self.driver.find_element(By.CSS_SELECTOR, selector)

    def texts(self, selector):
        return self.run("return [...document.querySelectorAll(arguments[0])].map(e => e.textContent)", selector)

    def button(self, label, within="body"):
        """The first visible one that starts with these words, scrolled into view."""
        found = self.run("""const found = [...document.querySelector(arguments[1]).querySelectorAll('button, a, label')]
                .find(e => e.offsetParent && (e.ariaLabel || e.textContent).startsWith(arguments[0]));
            if (found) found.scrollIntoView({block: 'nearest'});
            return found""", label, within)
        assert found, f"There is no button {label!r} in: {self.find(within).text}"
        return found

    def press(self, *labels, within="body"):
        for label in labels:
            self.button(label, within).click()
            # What a press shows is measured, and the map fitted to it, in the next frame.
            self.driver.execute_async_script("requestAnimationFrame(() => requestAnimationFrame(arguments[0]))")

    def touch(self, kind, *points):
        self.send("Input.dispatchTouchEvent", type=kind,
                  touchPoints=[{"x": x, "y": y, "id": finger} for finger, (x, y) in enumerate(points)])

    def box(self, selector):
        return self.run("return document.querySelector(arguments[0]).getBoundingClientRect().toJSON()", selector)

    def tap(self, selector, across=0.5, down=0.5):
        """Touches a place within an element, and gives its pixel."""
        box = self.box(selector)
        pixel = (box["x"] + across * box["width"], box["y"] + down * box["height"])
        self.touch("touchStart", pixel)
        self.touch("touchEnd")
        return pixel

    def tap_square(self, square):
        self.tap(f'.lit[data-region="{square}"]')

    def lit(self):
        return sorted(self.run("return [...document.querySelectorAll('.lit')].map(e => Number(e.dataset.region))"))

    def letter(self):
        self.press("Send", within="nav")
        return self.find("#letter").get_property("value")

    def requests(self):
        """Whatever has been asked for since the last call, apart from what the page itself holds."""
        events = (json.loads(entry["message"])["message"] for entry in self.driver.get_log("performance"))
        urls = (event["params"]["request"]["url"] for event in events if event["method"] == "Network.requestWillBeSent")
        return [url for url in urls if not url.startswith("data:")]

    def errors(self):
        return [entry["message"] for entry in self.driver.get_log("browser") if entry["level"] == "SEVERE"]

    def photograph(self, name):
        """Into the folder that $ACETATE_SCREENSHOTS names, if it is set."""
        if "ACETATE_SCREENSHOTS" in os.environ:
            self.driver.save_screenshot(str(pathlib.Path(os.environ["ACETATE_SCREENSHOTS"]) / f"page-{name}.png"))
