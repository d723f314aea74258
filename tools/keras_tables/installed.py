"""This interpreter's Keras. As for TensorFlow itself, TF_USE_LEGACY_KERAS=1 makes that tf_keras."""

import importlib
import os
from typing import Any

keras: Any = importlib.import_module("tf_keras" if os.environ.get("TF_USE_LEGACY_KERAS") == "1" else "keras")
IS_KERAS_2: bool = keras.__version__ < "3"
