"""Drops a file on a window as a file manager does, by X11's drag-and-drop protocol."""

from ctypes import CDLL, c_long, c_void_p

from tests.desktop.windows import until

SELECTION_REQUEST, SELECTION_NOTIFY, CLIENT_MESSAGE = 30, 31, 33
PROTOCOL_VERSION = 5
Event = c_long * 24
"""Every field of the events used here takes the room of one long."""


def drop(file, window):
    x11 = CDLL("libX11.so.6")
    x11.XOpenDisplay.restype = c_void_p
    display = c_void_p(x11.XOpenDisplay(window.display.encode()))
    root = c_long(x11.XDefaultRootWindow(display))
    source = x11.XCreateSimpleWindow(display, root, 0, 0, 1, 1, 0, c_long(0), c_long(0))
    target = int(window.id)

    def atom(name):
        return x11.XInternAtom(display, name.encode(), False)

    def send(kind, *fields):
        event = Event(kind, 0, 0, 0, target, *fields)
        x11.XSendEvent(display, c_long(target), False, c_long(0), event)
        x11.XFlush(display)

    x11.XSetSelectionOwner(display, c_long(atom("XdndSelection")), c_long(source), c_long(0))
    files = atom("text/uri-list")
    send(CLIENT_MESSAGE, atom("XdndEnter"), 32, source, PROTOCOL_VERSION << 24, files)
    send(CLIENT_MESSAGE, atom("XdndPosition"), 32, source, 0, 0, 0, atom("XdndActionCopy"))
    send(CLIENT_MESSAGE, atom("XdndDrop"), 32, source)
    request = Event()
    until(lambda: x11.XCheckTypedEvent(display, SELECTION_REQUEST, request))
    selection, kind, place = request[6:9]
    address = f"{file.as_uri()}\r\n".encode()
    x11.XChangeProperty(
        display, c_long(target), c_long(place), c_long(kind), 8, 0, address, len(address)
    )
    send(SELECTION_NOTIFY, selection, kind, place)
    x11.XSync(display, False)
    window.let_frames_pass(4)
    x11.XCloseDisplay(display)
