import csv
from pathlib import Path

import openpyxl
import pytest

from area_sets import ACTION, HOLED, OWN
from area_sets import NOTE as AREA_NOTE
from cracklab.profile import Paper
from cracklab.project.details import Details, save_details
from cracklab.project.store import Project
from cracklab.project.write_ups import Assessment, WriteUp, change_write_up
from cracklab.review import edits
from cracklab.review.judgement import Urgency
from label_sets import SPALL
from projects import editing
from report_sites import LENGTH, NAME, NOTE, csv_rows, lone_photos, placed_wall, two_visits, with_areas


def rows_of(sheet):
    header, *rows = sheet.values
    return [dict(zip(header, row, strict=True)) for row in rows]


def test_the_registers_agree_and_keep_text_as_text(cracklab, copy_of):
    copy_of(lone_photos)
    assert "3 photos (1 not approved)" in cracklab("export", "p", "--format", "csv", "--out", "r.csv").out
    cracklab("export", "p", "--format", "xlsx", "--out", "r.xlsx")
    ortho, plain, pier = csv.DictReader(Path("r.csv").read_text("utf-8-sig").splitlines())
    assert (ortho["Reviewed"], plain["Reviewed"], plain["Length (mm)"], pier["Element"]) == ("no", "yes", "", "Pier 2")
    assert [float(row["Length (mm)"]) for row in (ortho, pier)] == pytest.approx([452, 45.2], rel=0.01)
    assert float(pier["Max. width (mm)"]) == pytest.approx(0.5, abs=0.04)
    assert (pier["Gauge reading (mm)"], pier["Class (EN 1992-1-1)"]) == ("0.65", "over 0.4 mm")
    assert pier["All gauge readings"].startswith("0.65 mm at x ")
    assert (pier["Length (mm), over 0.4 mm"], pier["Length (mm), up to 0.2 mm"]) == (pier["Length (mm)"], "")
    assert (ortho["Widest point checked"], pier["Widest point checked"]) == ("no", "yes")
    book = openpyxl.load_workbook("r.xlsx")
    header, *rows = book["Cracks"].values
    assert list(header) == list(pier)
    assert (rows[2][1], rows[2][4], rows[2][header.index("Note")]) == (
        f"pier/{NAME}.jpg",
        float(pier["Length (mm)"]),
        NOTE,
    )
    assert not any(cell.data_type == "f" for page in book for row in page for cell in row)
    assert list(book["Not reported"].values)[1][0] == "deck/broken.jpg"

    cracklab("export", "p", "--format", "csv", "--out", "r.csv", "--unit", "in", "--table", "BRE 251", "--approved")
    _, pier = csv.DictReader(Path("r.csv").read_text("utf-8-sig").splitlines())
    assert (float(pier["Length (in)"]), pier["Class (BRE 251)"][:10]) == (pytest.approx(1.78, abs=0.02), "Category 1")


def test_the_workbook_opens_on_a_summary_and_has_one_width_for_each_defect(cracklab, copy_of):
    copy_of(lone_photos)
    comment, cause = "=裂缝 x " * 900, "<r><t>a</t></r>"
    with editing("p", 4) as pier:
        pier.edit("judge", lambda review: edits.judge(review, ["C1"], cause=cause, urgency=Urgency.AT_ONCE))
    with Project(Path("p")) as project:
        change_write_up(project, "", lambda _: WriteUp("Sound enough", {"Pier 2": Assessment("Poor", comment)}))
        save_details(project, Details({"Structure": "R&G &[Page]\x07"}, paper=Paper.LETTER))
    cracklab("export", "p", "--format", "xlsx", "--out", "r.xlsx")
    book = openpyxl.load_workbook("r.xlsx")
    assert (book.active.title, book.sheetnames[:3]) == ("Summary", ["Summary", "Register", "Cracks"])
    summary = list(book.active.values)
    assert summary[1][0].startswith("DRAFT. Photos not approved: ")
    lengths = {row[0]: row[5] for row in summary if row[2:4] == ("crack", "over 0.4 mm")}
    assert lengths == pytest.approx({"All elements": 0.5, "deck": 0.45, "Pier 2": 0.05}, abs=0.011)
    assert ("deck", None, "crack", "no scale or no width", 1, None, None, 1, None) in summary
    assert ("Pier 2", "Poor") in [row[:2] for row in summary]
    assert " ".join(row[2] for row in summary if "裂缝" in str(row[2])).split() == comment.split()
    assert max(row.height or 0 for row in book.active.row_dimensions.values()) < 410, "no program shows more"

    ortho, plain, pier = rows_of(page := book["Register"])
    assert not any("px" in name or name == "Score" for name in pier)
    assert [pier[name] for name in ("Width (mm)", "Width ± (mm)", "Width basis")] == [0.65, None, "gauge"]
    assert [pier[name] for name in ("Cause", "Urgency", "Note")] == [cause, "at once", NOTE]
    assert (ortho["Width (mm)"], ortho["Width basis"]) == (pytest.approx(5, abs=0.4), "measured")
    assert (ortho["Approved by"], ortho["Remark"]) == (None, "not reviewed")
    assert (plain["Width (mm)"], plain["Remark"][:8]) == (None, "no scale")
    assert page.cell(4, list(pier).index("Width (mm)") + 1).number_format.startswith("#,##0.00_")
    assert (page.page_setup.paperSize, page.page_setup.orientation, page.print_title_rows) == (1, "landscape", "$1:$1")
    assert ("DRAFT" in page.oddHeader.center.text, page.oddHeader.left.text[0]) == (True, "R")


def test_a_file_that_is_open_in_excel_is_named_and_kept(cracklab, copy_of, monkeypatch):
    copy_of(lone_photos)

    def refuse(self, target):
        raise PermissionError(13, "Access is denied")

    Path("r.xlsx").write_text("old")
    monkeypatch.setattr(Path, "replace", refuse)
    outcome = cracklab("export", "p", "--format", "xlsx", "--out", "r.xlsx")
    assert (outcome.status, "r.xlsx is open in another program" in outcome.err) == (2, True)
    assert (Path("r.xlsx").read_text(), list(Path().glob(".*part*"))) == ("old", [])


def test_the_registers_keep_pixels_and_suggestions_out_of_real_quantities(cracklab, copy_of):
    copy_of(with_areas)
    cracklab("export", "p", "--format", "xlsx", "--out", "r.xlsx")
    book = openpyxl.load_workbook("r.xlsx")
    total = rows_of(book["Area totals"])[0]
    assert (total["Element"], total["Defect"], total["Areas"], total["Suggested areas"]) == (
        "All elements",
        "spalling",
        2,
        1,
    )
    assert (total["Area (m²)"], total["Area with no scale (px²)"]) == (pytest.approx(HOLED.sum() * 4e-6), SPALL.sum())
    _, spall, suggestion, painted, marker = rows_of(book["Areas"])
    assert (spall["Severity"], spall["Action"], spall["Note"]) == ("severe", ACTION, AREA_NOTE)
    assert (painted["Defect"], painted["Extent, long (mm)"], painted["Extent, short (mm)"]) == (OWN, 40, 20)
    assert (suggestion["Reviewed"], marker["Recorded as"], marker["Area (mm²)"]) == ("no", "marker", None)
    assert not any(cell.data_type == "f" for page in book for row in page for cell in row)
    only_areas = rows_of(book["Photos"])[0]
    assert (only_areas["Status"], only_areas["Cracks"]) == ("Areas approved, cracks not analysed", None)

    cracklab("export", "p", "--format", "csv", "--out", "r.csv", "--unit", "in", "--approved")
    _, crack, spall = csv.DictReader(Path("r.csv").read_text("utf-8-sig").splitlines())
    assert (crack["Crack"], crack["Defect"], spall["Crack"], spall["Action"]) == ("C1", "crack", "", f"'{ACTION}")
    assert float(spall["Area (in²)"]) == pytest.approx(HOLED.sum() * 4 / 25.4**2, abs=0.001)


def test_the_registers_count_the_wall_once(cracklab, copy_of):
    copy_of(placed_wall)
    assert cracklab("export", "p", "--format", "xlsx", "--out", "r.xlsx").status == 0
    rows = csv_rows("r.csv")
    (spall,) = (row for row in rows if not row["Crack"])
    short, long = sorted((row for row in rows if row["Crack"]), key=lambda row: float(row["Length (mm)"]))
    length = float(short["Length (mm)"]) + float(long["Length (mm)"])
    assert (length, float(spall["Area (mm²)"])) == pytest.approx((LENGTH, 6000), rel=0.04)
    assert long["Seen in"].startswith(f"{long['Photo']}: {long['Crack']}; ")
    assert long["Seen in"].count(";") == 2
    assert list(long)[-5:] == ["Seen in", "Cause", "Urgency", "Leads the report", "Governing width (mm)"]

    book = openpyxl.load_workbook("r.xlsx")
    register = {row["Defect id"]: row for row in rows_of(book["Register"])}
    assert set(register) == {row["Defect id"] for row in rows}
    assert register[long["Defect id"]]["From left (m)"] == pytest.approx(
        float(long["From left (mm)"]) / 1000, abs=0.006
    )
    (surface,), (areas,) = rows_of(book["Surfaces"]), rows_of(book["Area totals"])
    assert (surface["Total length (mm)"], areas["Areas"]) == (pytest.approx(length, abs=0.2), 1)
    assert {(row["Surface"], row["Totals may be added up"][:2]) for row in rows_of(book["Photos"])} == {
        (surface["Surface"], "no")
    }


def test_a_defect_outlives_the_file_of_its_best_view(cracklab, copy_of):
    copy_of(placed_wall)

    def longest(status):
        assert cracklab("export", "p", "--format", "csv", "--out", "r.csv").status == status
        rows = csv.DictReader(Path("r.csv").read_text("utf-8-sig").splitlines())
        return max(rows, key=lambda row: float(row["Length (px)"] or 0))

    Path("site", gone := longest(0)["Photo"]).unlink()
    after = longest(1)
    assert (gone in after["Seen in"], float(after["Length (px)"]) > 500) == (False, True)


def test_the_workbook_lists_what_has_changed(cracklab, copy_of):
    copy_of(two_visits)
    assert cracklab("export", "p", "--format", "xlsx", "--out", "r.xlsx").status == 0
    book = openpyxl.load_workbook("r.xlsx")
    assert {row["Change"] for row in rows_of(book["Register"])} == {"wider (proposed)", "new", "unchanged"}
    header, *rows = book["Changes"].values
    assert dict(zip(header, rows[0], strict=True))["Wider by (mm)"] == pytest.approx(0.4, abs=0.1)
    assert ([row[3] for row in rows], book["Not reported"].max_row) == (["wider", "new", "unchanged"], 1)
