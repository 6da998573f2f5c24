import json

import cv2
import numpy as np
from PIL import Image

from cracklab.exporting import export_map, exportable
from cracklab.imaging.discovery import find_photos
from cracklab.project.details import Details
from cracklab.report.job import ExportJob
from cracklab.surfaces.choices import HandLink, add_drawing, place_by_hand
from pictures import cracked, prediction, save
from projects import analysed
from walls import wall_project


def test_a_map_on_a_drawing_hatches_its_gaps_and_counts_what_lies_beyond_a_horizon_apart(tmp_path):
    reviews = wall_project(tmp_path / "site", ((700, 500, 1, 0, 0, 0),))
    save(other := tmp_path / "site" / "2.png", cracked()[0])
    analysed(
        reviews,
        prediction(cracked()[1].astype(np.uint8)),
        *(project := reviews.project).add_photos(find_photos([other])),
    )
    drawing = add_drawing(project, save(tmp_path / "plan.png", np.full((900, 1800, 3), 255, np.uint8)))
    tilted = ((100, 590), (700, 590), (500, 345), (300, 345)), ((300, 800), (600, 800), (600, 400), (300, 400))
    place_by_hand(project, HandLink(1, drawing.id, *tilted))
    place_by_hand(project, HandLink(2, drawing.id, ((0, 0), (400, 0)), ((1100, 400), (1500, 400))))
    job = ExportJob(reviews, exportable(project, approved_only=False), Details(), lambda *_: None)
    export_map(job, tmp_path / "map")
    (surface,) = json.loads((tmp_path / "map" / "map.json").read_bytes())["surfaces"]
    assert (len(surface["defects"]), len(surface["off_surface"])) == (2, 1)
    picture = np.asarray(Image.open(tmp_path / "map" / surface["visits"][0]["picture"]))
    gap = cv2.fillPoly(np.zeros(picture.shape[:2], np.uint8), [np.int32(each) for each in surface["gaps"]], 1)
    assert 0.03 < (picture[gap > 0] < 200).mean() < 0.3
