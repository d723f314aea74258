"""Print, as JSON, what TensorFlow's own loaders and Placer make of a model on a machine with N GPUs.

Run it from the project's root, with the Python that install.sh has installed. Each loader gives a verdict with soft
placement off (strict) and on (soft). "error": null is a pass.

  cpp/*      Session::Create on the untouched GraphDef, as in the C++ loader. Also gives each top-level node's device.
             It does not look inside functions.
  session/*  Python's importer, a Session, the restore, then each signature. The default is strict.
  tf2/*      tf.saved_model.load, then each signature; for SavedModels only. The default is soft.

A pretend GPU does no arithmetic. A run that reaches some ends with "stopped_at": all that was placed until then passed,
and later steps were not tried.
"""

import argparse
import json
import os
from pathlib import Path

# TensorFlow reads these as it is imported.
os.environ.setdefault("TF_CPP_MIN_LOG_LEVEL", "3")
os.environ.setdefault("NO_GCE_CHECK", "true")

from tools.placer.loaders import verdicts
from tools.placer.shim import pretend_gpus


def main() -> None:
    parser = argparse.ArgumentParser(
        prog="python -m tools.placer", description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("path", help="a SavedModel's folder, a .meta, or a GraphDef as .pb or .pbtxt")
    parser.add_argument("--gpus", type=int, required=True, metavar="N")
    options = parser.parse_args()
    if "://" in options.path:
        parser.error("local paths only")
    pretend_gpus(options.gpus)
    print(json.dumps(verdicts(Path(options.path)), indent=1))


if __name__ == "__main__":
    main()
