import openpyxl

from cracklab.exporting import export, exportable
from cracklab.formats import Format
from cracklab.project.details import Details
from cracklab.report.job import ExportJob
from cracklab.review import edits
from projects import approve
from walls import wall_project


def test_a_report_leaves_out_what_was_deleted_in_another_photo_and_the_photos_not_asked_for(tmp_path):
    def written(*, approved_only):
        records = exportable(reviews.project, approved_only=approved_only)
        export(ExportJob(reviews, records, Details(), lambda *_: None), Format.XLSX, tmp_path / "r.xlsx")
        book = openpyxl.load_workbook(tmp_path / "r.xlsx")
        header, row = book["Cracks"].values
        return dict(zip(header, row, strict=True)), dict(book["Method"].values)["Counting"]

    first = (reviews := wall_project(tmp_path / "site")).read(1)
    short = min(first.review.cracks.values(), key=lambda crack: crack.box.width)
    first.edit("delete", lambda review: edits.delete(review, [short.id]))
    approve(first)
    reviews.save(first)
    approval = first.review.state.approval
    (whole, method), (part, _) = written(approved_only=False), written(approved_only=True)
    listed = dict(zip(*openpyxl.load_workbook(tmp_path / "r.xlsx")["Register"].values, strict=True))
    assert (listed["Approved by"], listed["Approved on"]) == (approval.by, approval.at.replace(tzinfo=None))
    assert "deleted the same in another photo: 1 finding" in method
    assert (whole["Reviewed"], part["Reviewed"], part["Seen in"]) == ("no", "yes", "1.png: C1")
    assert (part["Defect id"], part["Length (px)"] < 0.6 * whole["Length (px)"]) == (whole["Defect id"], True)
