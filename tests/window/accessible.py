"""A program's widgets as a screen reader finds them, over AT-SPI's own bus protocol.

The usual library asks three questions of each widget, one at a time. This asks one or two, and siblings all at once.
"""
import functools
import re

import dbus
import dbus.lowlevel
import gi

gi.require_version("Atspi", "2.0")
from gi.repository import Atspi  # noqa: E402

ATSPI = "org.a11y.atspi."
ACCESSIBLE, PROPERTIES = ATSPI + "Accessible", "org.freedesktop.DBus.Properties"
ROOT = "/org/a11y/atspi/accessible/root"
REPLY_SECONDS = 60

CONTROLS = {"push button", "toggle button", "check box", "radio button", "combo box", "entry", "text", "password text",
            "spin button", "slider", "list item", "table cell", "page tab", "menu item", "check menu item",
            "radio menu item"}

# For want of a name, GTK gives the widget's type.
NO_NAME = re.compile(r"((Gtk|Adw|Ac)[A-Z]\w+ ?)*")

Gone = dbus.DBusException


@functools.cache
def bus():
    address = dbus.SessionBus().call_blocking("org.a11y.Bus", "/org/a11y/bus", "org.a11y.Bus", "GetAddress", "", ())
    return dbus.bus.BusConnection(address)


class Node:
    """A widget. Its name and description are those that it had when it was found. Raises Gone once it has."""

    def __init__(self, owner, path):
        self.address = owner, path
        self._facts = self._ask(PROPERTIES, "GetAll", "s", ACCESSIBLE)

    def _ask(self, interface, method, signature="", *arguments):
        """Sends the question now, and gives a function that waits for the answer."""
        question = dbus.lowlevel.MethodCallMessage(*self.address, interface, method)
        if arguments:
            question.append(*arguments, signature=signature)
        replies = []
        pending = bus().send_message_with_reply(question, replies.append, REPLY_SECONDS, require_main_loop=False)

        def answer():
            if not replies:
                pending.block()
            if isinstance(replies[0], dbus.lowlevel.ErrorMessage):
                raise Gone(*replies[0].get_args_list(), name=replies[0].get_error_name())
            return replies[0].get_args_list()[0]

        return functools.cache(answer)

    def _fact(self, name):
        if name not in self._facts():
            raise Gone(f"{self.address} has no {name}")
        return self._facts()[name]

    @property
    def name(self):
        return str(self._fact("Name"))

    @property
    def description(self):
        return str(self._fact("Description"))

    @functools.cached_property
    def role(self):
        return Atspi.role_get_name(Atspi.Role(self._ask(ACCESSIBLE, "GetRole")()))

    def children(self):
        return [Node(*child) for child in self._ask(ACCESSIBLE, "GetChildren")()]

    def walk(self):
        yield self
        if self._fact("ChildCount"):
            for child in self.children():
                yield from child.walk()

    def _has_state(self, state):
        return bool(self._ask(ACCESSIBLE, "GetState")()[0] >> state & 1)

    def is_visible(self):
        return self._has_state(Atspi.StateType.VISIBLE)

    def takes_focus(self):
        return self._has_state(Atspi.StateType.FOCUSABLE)

    def has_focus(self):
        return self._has_state(Atspi.StateType.FOCUSED)

    def extents(self):
        """Left, top, width and height in its window."""
        return tuple(map(int, self._ask(ATSPI + "Component", "GetExtents", "u", int(Atspi.CoordType.WINDOW))()))

    def text(self):
        length = self._ask(PROPERTIES, "Get", "ss", ATSPI + "Text", "CharacterCount")()
        return str(self._ask(ATSPI + "Text", "GetText", "ii", 0, length)())

    def activate(self):
        self._ask(ATSPI + "Action", "DoAction", "i", 0)()


def application(pid):
    """None until that process has made itself known."""
    try:
        for owner, path in bus().call_blocking(ATSPI + "Registry", ROOT, ACCESSIBLE, "GetChildren", "", ()):
            if bus().call_blocking(dbus.BUS_DAEMON_NAME, dbus.BUS_DAEMON_PATH, dbus.BUS_DAEMON_IFACE,
                                   "GetConnectionUnixProcessID", "s", [owner]) == pid:
                return Node(owner, path)
    except Gone:
        pass
    return None
