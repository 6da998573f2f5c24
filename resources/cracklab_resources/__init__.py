"""Files that ship with CrackLab."""

from pathlib import Path

_ROOT = Path(__file__).parent
MODELS = _ROOT / "models"
BACKBONES = _ROOT / "backbones"
ICONS = _ROOT / "icons"
