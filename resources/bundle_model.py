"""Make a trained model a bundled one, under its file's name: python resources/bundle_model.py fast.safetensors"""

import shutil
import sys
from pathlib import Path

from cracklab.inference.model_file import open_model
from cracklab.inference.openvino_runtime import convert, graph_name
from cracklab_resources import GRAPHS, MODELS

if __name__ == "__main__":
    trained = open_model(Path(sys.argv[1]))
    shutil.copyfile(trained.path, MODELS / trained.path.name)
    shutil.rmtree(GRAPHS, ignore_errors=True)
    GRAPHS.mkdir()
    # A graph is twice as large as its weights, so the other models are converted on their first use.
    convert(default := open_model(), GRAPHS / graph_name(default))
