"""Filling a project quickly, from one photo under many names."""

from collections.abc import Sequence
from dataclasses import replace

from cracklab.imaging.pyramid import Photo
from cracklab.labels.prediction import Prediction
from cracklab.project.records import PhotoRecord
from cracklab.project.reviews import Reviews
from cracklab.review.review import Review
from cracklab.surfaces.choices import detach


def give_to_all(reviews: Reviews, records: Sequence[PhotoRecord], photo: Photo, prediction: Prediction) -> Review:
    document = reviews.open(records[0].id, photo)
    document.take_prediction(prediction, photo)
    packed = reviews.pack(document)
    for record in records:
        reviews.save(replace(document, record=record), packed)
    detach(reviews.project, [record.id for record in records])  # or reports would count the copies once
    return document.review
