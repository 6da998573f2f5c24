"""What Qt needs from a Linux system. Without this check, a missing library aborts the program with no advice."""

import ctypes
import os
import sys

from cracklab.errors import CrackLabError

# A library, its Debian or Ubuntu package, and its Fedora package.
ALWAYS = (
    ("libEGL.so.1", "libegl1", "libglvnd-egl"),
    ("libGL.so.1", "libgl1", "libglvnd-glx"),
    ("libglib-2.0.so.0", "libglib2.0-0", "glib2"),
    ("libfontconfig.so.1", "libfontconfig1", "fontconfig"),
    ("libdbus-1.so.3", "libdbus-1-3", "dbus-libs"),
    ("libxkbcommon.so.0", "libxkbcommon0", "libxkbcommon"),
)
ON_X11 = (
    ("libxkbcommon-x11.so.0", "libxkbcommon-x11-0", "libxkbcommon-x11"),
    ("libxcb-cursor.so.0", "libxcb-cursor0", "xcb-util-cursor"),
    ("libxcb-icccm.so.4", "libxcb-icccm4", "xcb-util-wm"),
    ("libxcb-keysyms.so.1", "libxcb-keysyms1", "xcb-util-keysyms"),
    ("libxcb-shape.so.0", "libxcb-shape0", "libxcb"),
    ("libxcb-randr.so.0", "libxcb-randr0", "libxcb"),
)


def check_qt() -> None:
    if sys.platform != "linux":
        return
    chosen = os.environ.get("QT_QPA_PLATFORM", "")
    on_x11 = chosen == "xcb" or not (chosen or os.environ.get("WAYLAND_DISPLAY"))
    if missing := [row for row in (*ALWAYS, *(ON_X11 if on_x11 else ())) if not _loads(row[0])]:
        libraries, debian, fedora = (" ".join(dict.fromkeys(column)) for column in zip(*missing, strict=True))
        raise CrackLabError(
            f"the window needs system libraries that are missing ({libraries}). Install them with\n"
            f"  sudo apt install {debian}    (Debian, Ubuntu)\n"
            f"  sudo dnf install {fedora}    (Fedora)"
        )
    if on_x11 and not os.environ.get("DISPLAY"):
        raise CrackLabError("there is no display to open the window on. The other commands need none: see --help")


def _loads(library: str) -> bool:
    try:
        ctypes.CDLL(library)
    except OSError:
        return False
    return True
