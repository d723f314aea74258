"""Print the names that Keras 2 and Keras 3 know by themselves, as the table core/formats/keras/keras.tsv.

Usage: python tools/dump_keras.py > core/formats/keras/keras.tsv     (with keras and tf_keras installed)
"""

import inspect
import sys
from types import ModuleType

import keras
import tf_keras

PARTS = "activations constraints dtype_policies engine initializers layers legacy losses metrics mixed_precision models"
MORE_PARTS = "optimizers regularizers feature_column premade_models"
# Keras looks these up by rules of its own, or they stand for TensorFlow's types.
SPELLINGS = "acc accuracy bce BCE ce crossentropy kld KLD mae MAE mape MAPE mse MSE msle MSLE TensorShape TypeSpec"
# Releases before 2.4 wrote these.
RETIRED = "Merge cosine cosine_proximity"


def names_in(package: ModuleType) -> set[str]:
    parts = (PARTS + " " + MORE_PARTS).split()
    prefixes = tuple(f"{package.__name__}{inner}.{part}" for part in parts for inner in ("", ".src"))
    names = set(SPELLINGS.split())
    for path, module in list(sys.modules.items()):
        # Keras 3 keeps some old layers where its loader does not look.
        if not path.startswith(prefixes) or path == "keras.src.legacy.layers":
            continue
        has_functions = any(part in path for part in ("activations", "losses", "metrics"))
        for name, value in vars(module).items():
            is_object = inspect.isclass(value) and hasattr(value, "get_config")
            if not name.startswith("_") and (is_object or (has_functions and inspect.isfunction(value))):
                names.add(name)
    return names


def main() -> None:
    releases = {"2": names_in(tf_keras) | set(RETIRED.split()), "3": names_in(keras)}
    print(f"# Written by tools/dump_keras.py from Keras {tf_keras.__version__} and {keras.__version__}.")
    for name in sorted(releases["2"] | releases["3"]):
        print(name, "".join(release for release, names in releases.items() if name in names), sep="\t")


main()
