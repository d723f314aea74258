"""What the tests of Keras's verdicts and migrations share."""

import json

import h5py
import numpy as np
import tensorflow as tf

FORMS = ("h5", "keras", "savedmodel", "json")


def save_as(model, form, folder):
    if form == "json" and any(hasattr(layer, "get_vocabulary") for layer in model._flatten_layers()):
        form = "savedmodel"
    if form == "json":
        (folder / "m.json").write_text(model.to_json())
        model.save_weights(str(folder / ("m.weights.h5" if hasattr(model, "quantize") else "m.h5")))
    elif form == "savedmodel":
        model.save(folder / "m.savedmodel", save_traces=False)
    else:
        try:
            model.save(str(folder / f"m.{form}"))
        except (TypeError, NotImplementedError):  # Keras 2 puts no ellipsis in a .keras, and no vocabulary in an .h5.
            return save_as(model, "savedmodel", folder)
    return folder / f"m.{form}"


def load(library, path, **options):
    if path.suffix != ".json":
        return library.models.load_model(str(path), **options)
    model = library.models.model_from_json(path.read_text())
    model.load_weights(str(next(path.parent.glob("*.h5"))))
    return model


def outputs_of(model, inputs):
    given = tf.nest.map_structure(tf.constant, inputs[0] if isinstance(inputs, list) and len(inputs) == 1 else inputs)
    return [np.asarray(one) for one in tf.nest.flatten(model(given, training=False))]


def assert_same(actual, expected):
    for got, want in zip(actual, expected, strict=True):
        np.testing.assert_allclose(got, want, rtol=1e-3, atol=1e-4, strict=True)


def reading(library, path, inputs, expected):
    """What that Keras does with the file: "same", "differs" or "refuses"."""
    try:
        actual = outputs_of(load(library, path, compile=False), inputs)
    except Exception:
        return "refuses"
    try:
        assert_same(actual, expected)
    except (AssertionError, ValueError):
        return "differs"
    return "same"


def convert(savelens, path, reader, out, *options):
    return savelens("convert", path, "--to", "keras", "--keras", reader, "-o", out, *options)["open"]


def edit_h5(path, change, attribute="model_config"):
    with h5py.File(path, "a") as file:
        change(config := json.loads(file.attrs[attribute]))
        file.attrs[attribute] = json.dumps(config)
