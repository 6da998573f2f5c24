from pathlib import Path

from projects import stored
from teams import new_job, note


def test_a_project_goes_to_a_colleague_in_a_pack_and_comes_back(cracklab, tmp_path):
    new_job(tmp_path / "job")
    assert cracklab("move", "job/photos", "job/photos/CrackLab").status == 0
    assert cracklab("pack", "job/photos", "--out", "sent.cracklabpack").status == 0
    assert cracklab("unpack", "sent.cracklabpack", "--out", "bob").status == 0
    for folder, photo_id, text in (("job/project", 1, "Ann's"), ("bob", 1, "Bob's"), ("bob", 2, "Bob's")):
        note(Path(folder), photo_id, text)
    refused = cracklab("merge", "job/photos", "bob")
    assert (refused.status, "a.png" in refused.out, "Bob's" in refused.out) == (2, True, True)
    assert "Would take" in cracklab("merge", "job/photos", "bob", "--prefer", "ours", "--dry-run").out
    assert not stored("job/project", 2).cracks["C1"].note
    assert cracklab("merge", "job/photos", "bob", "--prefer", "ours").status == 0
    assert [stored("job/project", each).cracks["C1"].note for each in (1, 2)] == ["Ann's", "Bob's"]
