"""Choosing what the mouse does."""

from cracklab_app.commands.scopes import OnReview
from cracklab_app.commands.view import switch
from cracklab_app.dialogs.classes import add_class, change_class
from cracklab_app.tools.base import Tool
from cracklab_app.tools.boxes import BoxTool
from cracklab_app.tools.brush import Brush, Eraser
from cracklab_app.tools.loop_eraser import LoopEraser
from cracklab_app.tools.marker import Marker
from cracklab_app.tools.outline import Outline
from cracklab_app.tools.polygon import LeaveOut, PolygonTool
from cracklab_app.tools.prune import Prune
from cracklab_app.tools.ruler import Ruler
from cracklab_app.tools.select import Select
from cracklab_app.tools.split import Split
from cracklab_app.tools.trace import Trace
from cracklab_app.widgets.actions import Menu


def _tool(name: str, title: str, kind: type[Tool], key: str) -> OnReview:
    return OnReview(
        name,
        title,
        lambda space: space.review.set_tool(kind(space.editor, space.options)),
        (key,),
        icon=name,
        checked=lambda space: type(space.review.canvas.tool) is kind,
    )


TOOLS = (
    _tool("select", "Select", Select, "V"),
    _tool("trace", "Trace", Trace, "T"),
    _tool("brush", "Brush", Brush, "B"),
    _tool("eraser", "Eraser", Eraser, "E"),
    _tool("loop", "Erase inside a loop", LoopEraser, "Shift+E"),
    _tool("prune", "Delete a branch or stretch", Prune, "Q"),
    _tool("box", "Box", BoxTool, "R"),
    _tool("split", "Split", Split, "S"),
    _tool("area", "Outline an area", Outline, "F"),
    _tool("corners", "Polygon", PolygonTool, "Shift+P"),
    _tool("marker", "Point marker", Marker, "Shift+F"),
    _tool("polygon", "Leave out a part", LeaveOut, "P"),
    _tool("ruler", "Ruler", Ruler, "M"),
)
MENU: Menu = (
    *TOOLS,
    None,
    switch("dark_only", "Brush paints dark pixels only", "K", "dark"),
    OnReview("smaller", "Smaller brush", lambda space: space.options.resize_brush(-1), ("[",), repeats=True),
    OnReview("larger", "Larger brush", lambda space: space.options.resize_brush(1), ("]",), repeats=True),
    None,
    OnReview("add_class", "Add a class…", lambda s: add_class(s, s.session, s.review.choose_class)),
    OnReview(
        "change_class", "Rename or recolour a class…", lambda s: change_class(s, s.session, s.editor.last_area_class)
    ),
)
