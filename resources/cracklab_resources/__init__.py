"""Files that ship with CrackLab."""

from pathlib import Path

_ROOT = Path(__file__).parent
MODELS = _ROOT / "models"
BACKBONES = _ROOT / "backbones"
SOUND_PATCHES = BACKBONES / "sound_patches.safetensors"
GRAPHS = _ROOT / "graphs"
ICONS = _ROOT / "icons"
STYLE_SHEET = _ROOT / "style.qss"
WIDTH_TABLES = _ROOT / "width_tables.json"
TEMPLATES = _ROOT / "templates"
SECOND_STAGE = _ROOT / "second_stage_5.json"  # older model files get this one, so a new fit needs a new file
