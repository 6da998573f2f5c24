"""What the name of a file or a folder says: its role in a labelled set, and the rest, which tells photos apart."""

import re
import unicodedata
from functools import lru_cache

PHOTO_SUFFIXES = frozenset(
    f".{ending}"
    for ending in [
        "jpg",
        "jpeg",
        "jpe",
        "jfif",
        "jif",
        "mpo",
        "png",
        "tif",
        "tiff",
        "webp",
        "bmp",
        "gif",
        "heic",
        "heif",
        "hif",
        "avif",
    ]
)
_LABEL = (
    r"masks?|masken?|gts?|labels?|labs?|lbl|segs?|segm|segmentations?|segmented|anns?|annos?|annot|annotations?"
    r"|ground[\W_]?truths?|bw|bin|binary|targets?"
)
_PHOTO = r"imgs?|images?|im|rgb|photos?|pics?|pictures?|orig|originals?|raw|inputs?"
_PREVIEW = r"visuali[sz](?:ations?|ed)|viz|previews?|thumbs?|thumbnails?"
_PERHAPS_PREVIEW = r"vis|overlays?|overlaid|annotated|labell?ed"  # these also name visible light, and a deck's topping
_FILLER = r"jpe?g|png|json|xml|txt|yolo|coco|voc|obj|class|instances?|ground|truth|data|dataset|default|set|export"
_SPLITS = {"training": "train", "valid": "val", "validation": "val", "testing": "test"}
SPLITS = frozenset(_SPLITS.values())


@lru_cache(maxsize=4096)
def words_of(name: str) -> tuple[str, ...]:
    """Of "trainData2_JPEGImages", these are train, data, 2, jpeg and images."""
    spaced = re.sub(r"(?<=[a-z])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z]{2})", " ", unicodedata.normalize("NFC", name))
    spaced = re.sub(r"\b(train|test|val)(?=(data|crop|set)\b)", r"\1 ", spaced.casefold())
    return tuple(re.findall(r"\d+|[^\W\d_]+", spaced))


def says_labels(name: str) -> bool:
    return _has(name, _LABEL) or "groundtruth" in "".join(words_of(name)) or name.casefold() == "segmentationclass"


@lru_cache(maxsize=4096)
def says_preview(name: str, *, beside_masks: bool) -> bool:
    return _has(name, _PREVIEW) or (beside_masks and _has(name, _PERHAPS_PREVIEW))


@lru_cache(maxsize=4096)
def place_words(folder: str) -> tuple[str, ...]:
    """Without those that only say what its files are: `train_img` and `Training labels` both give train."""
    role = f"{_LABEL}|{_PHOTO}|{_FILLER}|jpegimages|segmentationclass"
    return tuple(_SPLITS.get(word, word) for word in words_of(folder) if not re.fullmatch(role, word))


def stem_and_suffix(leaf: str) -> tuple[str, str]:
    """In one case and one Unicode form. The suffix is empty unless it is a photo's."""
    stem, dot, ending = (leaf := unicodedata.normalize("NFC", leaf).casefold()).rpartition(".")
    return (stem, dot + ending) if dot + ending in PHOTO_SUFFIXES else (leaf, "")


def without_label_words(stem: str) -> list[str]:
    """Each shorter stem that is left when words such as `gt_` or `_mask` are taken from its ends."""
    return _stripped(stem, _LABEL, f"{_LABEL}|cracks?")


def without_photo_words(stem: str) -> list[str]:
    return _stripped(stem, _PHOTO, _PHOTO)


@lru_cache(maxsize=4096)
def last_word(stem: str) -> str:
    """With what parts it from the rest: "_L" of "0001_L". Empty unless it ends in letters that stand apart."""
    found = re.search(r"(?<=[^\W_])[\W_]+[^\W\d_]+$", stem)
    return found[0] if found else ""


@lru_cache(maxsize=4096)
def bare_stem(leaf: str) -> str:
    """What a photo shares with its mask and its preview."""
    words = f"{_LABEL}|{_PHOTO}|{_PREVIEW}|{_PERHAPS_PREVIEW}|cracks?|jpe?g|png"
    stem = stem_and_suffix(leaf)[0]
    return min(_stripped(stem, words, words), key=len, default=stem)


def _has(name: str, pattern: str) -> bool:
    return any(re.fullmatch(pattern, word) for word in words_of(name))


def _stripped(stem: str, prefixes: str, suffixes: str) -> list[str]:
    found, ends = [stem], (rf"^(?:{prefixes})(?:[\W_]+|(?=\d)|$)", rf"(?:[\W_]+|(?<=\d))(?:{suffixes})$")
    for each in found:
        found += [shorter for end in ends if (shorter := re.sub(end, "", each)) not in found]
    return found[1:]
