"""What a model, or an imported label file, says about one photo."""

from dataclasses import dataclass

from cracklab.labels.boxes import Detection
from cracklab.labels.sparse import SparseMask

IMPORTED = "imported"


@dataclass(frozen=True)
class Prediction:
    """Never edited: corrections are a layer of their own."""

    source: str  # the model's id, or IMPORTED
    mask: SparseMask  # 1 on cracks
    probability: SparseMask  # 0..255, and 0 wherever it is negligible
    detections: tuple[Detection, ...] = ()

    @classmethod
    def given(cls, mask: SparseMask) -> "Prediction":
        certain = {key: tile * 255 for key, tile in mask.tiles.items()}
        return cls(IMPORTED, mask, SparseMask(mask.width, mask.height, certain))
