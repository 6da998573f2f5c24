"""How much the review of a photo would teach."""

import numpy as np

from cracklab.labels.boxes import overlaps
from cracklab.review.review import Review


def doubt(review: Review) -> float:
    """It grows with the model's uncertainty, and where its mask and its boxes disagree."""
    tiles = review.prediction.probability.tiles.values()
    unsure = sum(int(np.count_nonzero((tile > 40) & (tile < 215))) for tile in tiles)
    sure = sum(int(np.count_nonzero(tile >= 215)) for tile in tiles)
    boxes = np.array([detection.box for detection in review.prediction.detections]).reshape(-1, 4)
    disputed = len(review.possible) + sum(not overlaps(crack.box, boxes).any() for crack in review.cracks.values())
    return unsure / (unsure + sure + 2000) + disputed / (disputed + len(review.cracks) + 3)
