"""A private desktop, and the real window on it, driven by pointer and keyboard and read through AT-SPI."""
import atexit
import itertools
import os
import re
import signal
import subprocess
import tempfile
import time
from pathlib import Path

import accessible

PATIENCE = int(os.environ.get("ACETATE_PATIENCE", 60))
DRAG_STEP_SECONDS = 0.03
RETRY_SECONDS = 4
MOST_TABS = 150

_running = []


def _failure(complaint):
    """With what the screen and the program's log hold, which go when the test ends."""
    lines = [complaint, *(window.describe() for window in _running)]
    if _running and (folder := os.environ.get("ACETATE_SCREENSHOTS")):
        picture = Path(folder, f"window-{_running[-1].process.pid}.png")
        _running[-1].screenshot(picture)
        lines.append(f"The screen is in {picture}")
    return AssertionError("\n".join(lines))


def wait_for(condition, what):
    deadline = time.monotonic() + PATIENCE
    while not (result := condition()):
        if any(window.process.poll() for window in _running):
            raise _failure(f"the program died while the test waited for {what}")
        if time.monotonic() > deadline:
            raise _failure(f"gave up waiting for {what}")
        time.sleep(0.05)
    return result


def _start(*command, **options):
    process = subprocess.Popen(command, stderr=subprocess.DEVNULL, **options)
    atexit.register(lambda: (process.terminate(), process.wait()))
    return process


def _succeeds(*command):
    return subprocess.run(command, capture_output=True).returncode == 0


def start_desktop(size):
    """Call it once, before any Window."""
    runtime = tempfile.TemporaryDirectory(ignore_cleanup_errors=True)
    atexit.register(runtime.cleanup)
    for name in ("WAYLAND_DISPLAY", "AT_SPI_BUS_ADDRESS", "GTK_A11Y", "NO_AT_BRIDGE", "LANGUAGE"):
        os.environ.pop(name, None)
    os.environ.update(XDG_RUNTIME_DIR=runtime.name, HOME=runtime.name, GDK_BACKEND="x11", GSETTINGS_BACKEND="memory",
                      GTK_USE_PORTAL="0", GIO_USE_VFS="local", ADW_DISABLE_PORTAL="1", LC_ALL="C.UTF-8")

    server = _start("Xvfb", "-displayfd", "1", "-screen", "0", f"{size}x24", "-nolisten", "tcp", "-noreset",
                    stdout=subprocess.PIPE, text=True)
    os.environ["DISPLAY"] = ":" + server.stdout.readline().strip()
    bus = _start("dbus-daemon", "--session", "--print-address", stdout=subprocess.PIPE, text=True)
    os.environ["DBUS_SESSION_BUS_ADDRESS"] = bus.stdout.readline().strip()
    _start("/usr/libexec/at-spi-bus-launcher", "--launch-immediately", stdout=subprocess.DEVNULL)
    _start("openbox", stdout=subprocess.DEVNULL)
    wait_for(lambda: _succeeds("xdotool", "get_num_desktops"), "the window manager")
    wait_for(lambda: _succeeds("dbus-send", "--print-reply", "--dest=org.a11y.Bus", "/org/a11y/bus",
                               "org.a11y.Bus.GetAddress"), "the accessibility bus")


def xdotool(*arguments):
    return subprocess.run(["xdotool", *map(str, arguments)], capture_output=True, text=True).stdout.strip()


def front_corner():
    """None if no window is in front. Given no id, xwininfo would wait for ever for a click to pick one."""
    front = xdotool("getactivewindow")
    info = subprocess.run(["xwininfo", "-id", front], capture_output=True, text=True).stdout if front else ""
    return [int(number) for number in re.findall(r"Absolute upper-left [XY]: +(-?\d+)", info)] or None


def _plain_name(node):
    """GTK 4.8 names a button with a mnemonic twice over, as “_Save Save”."""
    name = node.name
    twice = re.fullmatch(r"(.+) \1", name.replace("_", "", 1))
    return twice[1] if twice else name


class Window:
    """One run of the program. Widgets are looked for in whichever of its windows is in front."""

    def __init__(self, program, home, *arguments, **environment):
        self.log = Path(home) / "window.log"
        folders = {f"XDG_{name}_HOME": f"{home}/.{name.lower()}" for name in ("DATA", "CONFIG")}
        settings = Path(folders["XDG_CONFIG_HOME"], "gtk-4.0/settings.ini")
        settings.parent.mkdir(parents=True, exist_ok=True)
        settings.write_text("[Settings]\ngtk-enable-animations=false\ngtk-font-name=Cantarell 11\n"
                            "gtk-cursor-blink=false\ngtk-print-backends=file\n")
        tours = Path(folders["XDG_CONFIG_HOME"], "acetate/tours.ini")
        if not tours.parent.exists():  # A test of the tours makes the folder first.
            tours.parent.mkdir()
            tours.write_text("[Seen]\nall=true\n")
        with self.log.open("w") as log:
            self.process = subprocess.Popen([program, *map(str, arguments)], stderr=log, cwd=home,
                                            env={**os.environ, "HOME": str(home), **folders, **environment})
        self.audited, self.nameless = set(), {}
        _running.append(self)
        try:
            self.application = wait_for(self._find_application, "the program to start")
            wait_for(lambda: xdotool("getactivewindow", "getwindowpid") == str(self.process.pid), "the window")
        except AssertionError:
            self.kill()
            raise

    def describe(self):
        status = self.process.poll()
        if status is None:
            front = xdotool("getactivewindow", "getwindowname")
            state = f"It shows {self.titles()}, and {f'“{front}”' if front else 'no window'} has the keyboard."
        else:
            state = f"It was ended by {signal.Signals(-status).name}." if status < 0 else f"It exited with {status}."
        return f"{state} Its log:\n{self.log.read_text(errors='replace') or '(empty)'}"

    def _check_alive(self):
        if self.process.poll() is not None:
            raise _failure("the program has gone")

    def _find_application(self):
        self._check_alive()
        return accessible.application(self.process.pid)

    def _audit(self, frame):
        """Walks a window, noting each control that has no name. A widget is asked its role only once."""
        if frame.role == "dialog" or frame.name == "About":  # The toolkit's own.
            yield from frame.walk()
            return
        last = ""
        for node in frame.walk():
            if not accessible.NO_NAME.fullmatch(node.name):
                self.nameless.pop(node.address, None)
                last = node.name
            elif node.address not in self.audited:
                self.audited.add(node.address)
                # A closed drop-down's blank item is not the control: the drop-down is.
                if node.role in accessible.CONTROLS and node.takes_focus() and (node.name or node.role != "list item"):
                    self.nameless[node.address] = f"{frame.name}: {node.role} {node.name} after “{last}”"
            yield node

    def _read(self, describe, most=None):
        """What `describe` makes of each widget, leaving out None; or nothing, if one went while they were being read.

        Every question is a trip over the bus, so it stops as soon as it has `most`.
        """
        self._check_alive()
        title = xdotool("getactivewindow", "getwindowname")
        try:
            frames = self.application.children()
            front = [frame for frame in frames if frame.name == title] or frames
            found = (describe(node) for node in (self._audit(front[-1]) if front else ()))
            return list(itertools.islice((each for each in found if each is not None), most))
        except accessible.Gone:
            return []

    def nodes(self):
        return self._read(lambda node: (node, node.role, _plain_name(node)))

    def texts(self):
        """Every name and description that a screen reader could find."""
        pairs = wait_for(lambda: self._read(lambda node: (node.name, node.description)), "the window to be read")
        return [text for pair in pairs for text in pair if text]

    def contents(self, name):
        return self.find(name, "text").text()

    def find_all(self, name, role=None, most=None):
        def matching(node):
            if _plain_name(node) == name and (node.role == role if role else node.role != "label"):
                return node

        return self._read(matching, most)

    def find(self, name, role=None, index=0):
        return wait_for(lambda: self.find_all(name, role, index + 1)[index:], f"“{name}”")[0]

    def wait_for_text(self, part):
        def matching(node):
            return next((text for text in (node.name, node.description) if text and part in text), None)

        return wait_for(lambda: self._read(matching, 1), f"the text “{part}”")[0]

    def wait_until_gone(self, name, role=None):
        wait_for(lambda: self.nodes() and not self.find_all(name, role), f"“{name}” to go")

    def wait_for_title(self, title):
        wait_for(lambda: xdotool("getactivewindow", "getwindowname") == title, f"the window “{title}”")

    def _on_screen(self):
        found = xdotool("search", "--onlyvisible", "--pid", self.process.pid).split()
        return {each: xdotool("getwindowname", each) for each in found}

    def titles(self):
        """Of each of its windows that is on the screen."""
        return list(self._on_screen().values())

    def bring_forward(self, title):
        xdotool("windowactivate", next(each for each, name in self._on_screen().items() if name == title))
        self.wait_for_title(title)

    def box(self, node):
        """Left, top, width and height on the screen, once the widget has stopped moving."""
        seen = [None]

        def settled():
            seen.append(node.extents())
            return seen[-1] == seen[-2] and seen[-1][2] > 0

        wait_for(settled, f"“{node.name}” to be laid out")
        left, top = wait_for(front_corner, "a window in front")
        x, y, width, height = seen[-1]
        return left + x, top + y, width, height

    def centre(self, node):
        left, top, width, height = self.box(node)
        return left + width // 2, top + height // 2

    def click_at(self, point, button=1):
        xdotool("mousemove", *point, "click", button)

    def click(self, name, role=None, index=0):
        self.click_at(self.centre(self.find(name, role, index)))

    def activate(self, name, role=None, index=0):
        """For what a pointer cannot be aimed at: a popover's items, or what has scrolled out of sight."""
        self.find(name, role, index).activate()

    def drag(self, *points):
        xdotool("mousemove", *points[0], "mousedown", 1)
        for (x0, y0), (x1, y1) in zip(points, points[1:]):
            for step in range(1, 9):
                xdotool("sleep", DRAG_STEP_SECONDS, "mousemove", x0 + (x1 - x0) * step // 8, y0 + (y1 - y0) * step // 8)
        xdotool("sleep", 5 * DRAG_STEP_SECONDS, "mouseup", 1)

    def key(self, *keys):
        xdotool("key", *keys)

    def tab_to(self, name, role=None, key="Tab"):
        """Presses the key until that control has the focus."""
        node = self.find(name, role)
        for _ in range(MOST_TABS):
            if node.has_focus():
                return
            self.key(key)
        raise _failure(f"{key} never reached “{name}”")

    def wait_for_focus(self, name, role=None):
        wait_for(self.find(name, role).has_focus, f"“{name}” to have the focus")

    def press_until_closed(self, key):
        """A file chooser ignores Return until it has looked the name up, so the key may need pressing again."""
        front = xdotool("getactivewindow")
        self.key(key)
        pressed = [time.monotonic()]

        def closed():
            if xdotool("getactivewindow") not in (front, ""):
                return True
            if time.monotonic() - pressed[-1] > RETRY_SECONDS:
                xdotool("key", key)
                pressed.append(time.monotonic())

        wait_for(closed, "the dialog to close")

    def save_as(self, path):
        self.key("ctrl+l", "ctrl+a")
        self.type(str(path))
        self.press_until_closed("Return")

    def _has_popup(self):
        return len(xdotool("search", "--onlyvisible", "--pid", self.process.pid).split()) > 1

    def choose_from_menu(self, index):
        """Menu items have no accessible names in GTK 4.8, so they go by their place."""
        items = wait_for(lambda: [node for node, role, _ in self.nodes() if "menu item" in role and node.is_visible()],
                         "a menu")
        items[index].activate()

    def choose_next_in_list(self):
        """For a combo row that has just been clicked."""
        wait_for(self._has_popup, "the list to open")
        self.key("Down", "Return")

    def choose_in_list(self, index):
        """For a drop-down that has just been clicked."""
        wait_for(self._has_popup, "the list to open")
        self.key("Home", *["Down"] * index, "Return")
        wait_for(lambda: not self._has_popup(), "the list to close")

    def type(self, text):
        xdotool("type", "--delay", 25, "--", text.removesuffix("\n"))
        if text.endswith("\n"):
            self.key("Return")

    def fill(self, name, text, role=None):
        self.click(name, role)
        self.key("ctrl+a")
        self.type(text)

    def type_number(self, name, text):
        """The middle of a spin button is its minus."""
        left, top, _, height = self.box(self.find(name))
        self.click_at((left + 12, top + height // 2))
        self.key("ctrl+a")
        self.type(text)

    def screenshot(self, path):
        subprocess.run(["import", "-window", "root", str(path)], check=True)

    def quit(self):
        """Gives whatever the program complained of."""
        self.key("ctrl+q")
        wait_for(lambda: self.process.poll() is not None, "the program to quit")
        status = self.process.returncode
        self.kill()
        return self.log.read_text() + (f"exit status {status}" if status else "")

    def kill(self):
        if self in _running:
            _running.remove(self)
        self.process.kill()
        self.process.wait()
