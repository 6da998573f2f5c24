"""What an engineer can do to findings, possible cracks and left-out areas, which are named by their ids."""

from collections.abc import Callable, Collection, Iterable
from typing import Unpack

import cv2
import numpy as np
from msgspec.structs import replace

from cracklab.errors import ReviewChanged
from cracklab.labels.boxes import Box, Polygon
from cracklab.labels.classes import CRACK, DefectClass
from cracklab.labels.prediction import MIN_CRACK_SPAN_PX
from cracklab.labels.regions import Region
from cracklab.labels.shapes import fill_polygons
from cracklab.labels.sparse import SparseMask, tile_box
from cracklab.review.findings import Finding
from cracklab.review.following import Follower
from cracklab.review.judgement import Said
from cracklab.review.layers import Correction
from cracklab.review.leftovers import crumbs
from cracklab.review.review import Review

DELETE_MARGIN_PX = 3  # so that the next model's slightly different outline leaves no slivers


def correct(review: Review, where: SparseMask, correction: Correction, defect_class: DefectClass = CRACK) -> None:
    """Paint, erase or cut. Erasing never makes a new finding, and takes its crumbs with it."""
    follower, layers = Follower(review, defect_class), review.layers(defect_class.name)
    layers.corrections.fill(where, correction)
    if correction != Correction.PAINTED:
        crumbs(follower.changed_regions()).fill(layers.corrections, Correction.CUT)
    for number, finding in follower.findings.items():
        # An anchor that is erased, or that new paint covers, would lead another mask astray.
        kept = tuple(
            anchor for anchor in finding.anchors if not where.value_at(*anchor) or layers.mask.value_at(*anchor)
        )
        if len(kept) < len(finding.anchors):
            follower.findings[number] = replace(finding, anchors=kept)
    follower.follow_edit()


def paint(review: Review, where: SparseMask, defect_class: DefectClass = CRACK) -> None:
    correct(review, where, Correction.PAINTED, defect_class)


def erase_pixels(review: Review, own: SparseMask, defect_class: DefectClass = CRACK) -> None:
    """These pixels of the mask, and a margin around them that spares the rest of it."""
    disc = cv2.getStructuringElement(cv2.MORPH_ELLIPSE, (2 * DELETE_MARGIN_PX + 1,) * 2)
    mask, where = review.layers(defect_class.name).mask, own.copy()
    for key, tile in own.tiles.items():
        x, y, width, height = cv2.boundingRect(tile)
        box = Box(x, y, x + width, y + height).shifted(*tile_box(key)[:2]).grown(DELETE_MARGIN_PX)
        where.paint(box.x0, box.y0, (cv2.dilate(own.read(box), disc) > 0) & (mask.read(box) == 0), 1)
    correct(review, where, Correction.ERASED, defect_class)


def erase_inside(review: Review, loop: Polygon, defect_class: DefectClass = CRACK) -> None:
    correct(review, fill_polygons([loop], review.bounds.width, review.bounds.height), Correction.ERASED, defect_class)


def add_box(review: Review, box: Box) -> str:
    follower = Follower(review, CRACK)
    number = follower.new_number(box)
    follower.findings[number] = finding = replace(follower.findings[number], is_confirmed=True)
    follower.commit()
    return finding.id


def set_box(review: Review, item: str, box: Box) -> str:
    """Returns the finding's id: setting a possible crack's box confirms it."""
    if item in review.possible:
        return add_box(review, box)
    change_findings(review, [item], lambda finding: replace(finding, set_box=box))
    review.state = replace(review.state, boxes_edited=True)
    return item


def release_boxes(review: Review, items: Collection[str]) -> None:
    """Let these boxes follow their masks again."""
    change_findings(review, items, lambda finding: replace(finding, set_box=None) if finding.pieces else finding)


def judge(review: Review, items: Collection[str], **said: Unpack[Said]) -> None:
    """It accepts a suggested area, which must not lose its outline to the next model."""
    found(review, items)
    if suggested := [area.id for area in review.state.figures.areas if area.suggested and area.id in items]:
        confirm(review, suggested)
    review.state = review.state.with_judgement(items, said)


def confirm(review: Review, items: Collection[str]) -> list[str]:
    """Make these the engineer's own, so that no later model removes them. Returns the findings' ids."""
    stretches, boxes = _possible(review, items)
    ids = [item for item in items if item not in review.possible and item not in review.left_out_areas]
    findings = found(review, ids)
    for defect_class in review.state.classes:
        layers = review.layers(defect_class.name)
        _pixels(review, findings, defect_class).fill(layers.corrections, Correction.PAINTED)
        layers.compose()
    change_findings(review, ids, _confirmed)
    for stretch in stretches:  # one by one, or they would be one finding
        paint(review, stretch.as_mask(review.bounds.width, review.bounds.height))
    painted = {review.crack_at(*anchor) for stretch in stretches for anchor in stretch.anchors}
    change_findings(review, new := [item for item in review.cracks if item in painted], _confirmed)
    return [item for item in dict.fromkeys(ids + new) if item in review.findings] + [add_box(review, b) for b in boxes]


def delete(review: Review, items: Collection[str]) -> None:
    """A deleted finding and a dismissed possible crack both teach that there is no such defect."""
    dismissed, (stretches, boxes) = review.blank_mask(), _possible(review, items)
    Region.union(stretches).fill(dismissed, 1)
    for box in boxes:
        dismissed.paint(box.x0, box.y0, np.ones((box.height, box.width), bool), 1)
    areas = {review.left_out_areas[item] for item in items if item in review.left_out_areas}
    findings = found(
        review, (item for item in items if item not in review.possible and item not in review.left_out_areas)
    )
    for defect_class in review.state.classes:
        if (pixels := _pixels(review, findings, defect_class)).parts:
            erase_pixels(review, pixels.as_mask(review.bounds.width, review.bounds.height), defect_class)
    if dismissed.tiles:
        correct(review, dismissed, Correction.ERASED)
    state, gone = review.state, {(each.class_name, each.number) for each in findings}
    review.state = replace(
        state,
        findings=tuple(each for each in state.findings if (each.class_name, each.hidden_in or each.number) not in gone),
        boxes_edited=state.boxes_edited or any(each.set_box for each in findings),
    )
    if areas:
        set_left_out(review, tuple(area for area in state.left_out if area not in areas))


def leave_out(review: Review, polygon: Polygon) -> None:
    set_left_out(review, (*review.state.left_out, polygon))


def set_left_out(review: Review, areas: tuple[Polygon, ...]) -> None:
    """A finding that an area hides comes back, with its id, when the area is removed."""
    followers = [Follower(review, each) for each in review.state.classes]
    if only_adds := set(review.state.left_out) <= set(areas):
        added = [area for area in areas if area not in review.state.left_out]
        review.left_out.fill(fill_polygons(added, review.bounds.width, review.bounds.height), 1)
    else:
        review.left_out.tiles = fill_polygons(areas, review.bounds.width, review.bounds.height).tiles
    review.state = replace(review.state, left_out=areas)
    for follower in followers:
        _cut_off(follower, review.left_out).fill(review.left_out, 1)
    for follower in followers:
        follower.follow_edit() if only_adds else follower.follow_prediction()


def found(review: Review, items: Iterable[str]) -> list[Finding]:
    try:
        return [review.findings[item] for item in items]
    except KeyError as error:
        raise ReviewChanged(f"{error.args[0]} is no longer there") from None


def follower_of(review: Review, finding: Finding) -> Follower:
    return Follower(review, next(each for each in review.state.classes if each.name == finding.class_name))


def _confirmed(finding: Finding) -> Finding:
    is_joined = finding.is_joined or len(finding.pieces) > 1  # a later model may not link them
    is_bare = finding.class_name == CRACK.name and not finding.pieces
    return replace(finding, is_confirmed=True, is_joined=is_joined, set_box=finding.box if is_bare else finding.set_box)


def _possible(review: Review, items: Collection[str]) -> tuple[list[Region], list[Box]]:
    """The possible cracks among the items: those with pixels, and those that are only boxes."""
    boxes = [review.possible[item].box for item in items if item in review.possible and item not in review.doubted]
    return [review.doubted[item] for item in items if item in review.doubted], boxes


def _cut_off(follower: Follower, left_out: SparseMask) -> Region:
    """The crumbs that stick out of a left-out area."""
    changed = follower.changed_regions()
    short = (region for region, earlier in changed.items() if not earlier and region.box.span < MIN_CRACK_SPAN_PX)
    return Region.union([crumbs(changed), *(region for region in short if left_out.any_in(region.box.grown(1)))])


def _pixels(review: Review, findings: Iterable[Finding], defect_class: DefectClass) -> Region:
    return Region.union(review.pixels(each) for each in findings if each.class_name == defect_class.name)


def change_findings(review: Review, items: Iterable[str], change: Callable[[Finding], Finding]) -> None:
    chosen = {(each.class_name, each.number) for each in found(review, items)}
    findings = (change(each) if (each.class_name, each.number) in chosen else each for each in review.state.findings)
    review.state = replace(review.state, findings=tuple(findings))
