"""Print the release of this interpreter's Keras, and its table, as JSON."""

import contextlib
import copy
import importlib
import inspect
import json
import logging
import re
import sys
import warnings
from collections.abc import Callable, Iterator
from typing import Any

import tensorflow as tf

from tools.keras_tables.installed import IS_KERAS_2, keras
from tools.keras_tables.quirks import QUIRKS
from tools.keras_tables.samples import Json, make, parameters, passes_mask, required
from tools.keras_tables.variables import variables

# Each family's base class, and the public modules in which its classes may lie.
FAMILIES = {
    "layer": ("layers.Layer", "layers layers.experimental layers.experimental.preprocessing"),
    "initializer": ("initializers.Initializer", "initializers"),
    "regularizer": ("regularizers.Regularizer", "regularizers"),
    "constraint": ("constraints.Constraint", "constraints"),
    "loss": ("losses.Loss", "losses"),
    "metric": ("metrics.Metric", "metrics"),
    "optimizer": ("optimizers.Optimizer", "optimizers optimizers.experimental"),
    "schedule": ("optimizers.schedules.LearningRateSchedule", "optimizers.schedules"),
}
FUNCTIONS = {"activation": "activations", "loss": "losses", "metric": "metrics"}
# Keras finds these by rules of its own.
SPELLINGS = "mse MSE mae MAE mape MAPE msle MSLE kld KLD bce BCE logcosh log_cosh huber_loss cosine_proximity "
SPELLINGS += "swish silu hard_swish relu6 leaky_relu log_softmax"
# What a constructor takes out of its **kwargs, and what Keras 2 lets through by a list.
UNDECLARED = re.compile(r"""(?:kwargs|config)\.(?:pop|get)\(\s*["'](\w+)|["'](\w+)["'] in (?:kwargs|config)""")
HISTORICAL: Json = {"batch_input_shape": [None, 3], "input_shape": [3], "input_dim": 3, "dtype": "float32"}
HISTORICAL |= {"lr": 0.1, "decay": 0.0, "implementation": 1, "name": "x", "trainable": True, "no_such_setting": 1}


def public(path: str) -> Any:
    found = tf.keras if IS_KERAS_2 else keras
    for part in path.split("."):
        found = getattr(found, part, None)
    return found


def holds(attempt: Callable[..., object], *arguments: Any) -> bool:
    try:
        return attempt(*copy.deepcopy(arguments)) is not False
    except Exception:
        return False


def as_json(value: Any) -> Any:
    with contextlib.suppress(TypeError, ValueError):
        return json.loads(json.dumps(value, allow_nan=False))
    return None


def undeclared(cls: type) -> Iterator[str]:
    for base in cls.__mro__[:-1]:
        for method in ("__init__", "from_config"):
            with contextlib.suppress(AttributeError, TypeError, OSError):
                for match in UNDECLARED.finditer(inspect.getsource(getattr(base, method))):
                    yield match[1] or match[2]


def settings_of(cls: Any, config: Json | None) -> Json:
    """With no config of an instance to try them on, those that its constructor declares."""
    defaults = {name: as_json(one.default) for name, one in parameters(cls).items()}
    if config is None:
        return {"settings": defaults}
    tried = [(name, value) for name in undeclared(cls) for value in (None, False, 0.5)]
    tried += (HISTORICAL | defaults | config).items()
    accepted = [name for name, value in tried if holds(cls.from_config, config | {name: value})]
    own = inspect.signature(cls.__init__).parameters
    names = {*accepted, *(name for name in defaults if name in own)} - {"no_such_setting"}
    # A name that is counted up is no default.
    settings = {name: defaults.get(name, None if name == "name" else as_json(config.get(name))) for name in names}
    without = {name: {key: value for key, value in config.items() if key != name} for name in config}
    needed = [name for name in config if not holds(cls.from_config, without[name])]
    return {"settings": settings, "required": sorted(needed)} | ({"any": True} if "no_such_setting" in accepted else {})


def optimizer_state(cls: type) -> list[str]:
    """Its variables in order, for a model with the weights a and b, such as "a_momentum"."""
    optimizer = make(cls, **({"momentum": 0.9} if cls.__name__ == "SGD" else {}))
    optimizer.build([(tf if IS_KERAS_2 else keras).Variable(tf.zeros((2, 2)), name=name) for name in "ab"])
    names = [variable.name.split(":")[0] for variable in optimizer.variables]
    return [re.sub(r"^(\w+)/([ab])$", r"\2_\1", name) for name in names]


def describe(family: str, name: str, cls: type, modules: list[str]) -> Json:
    config = None
    with contextlib.suppress(Exception):
        config = keras.saving.serialize_keras_object(make(cls))["config"]
        keras.saving.deserialize_keras_object({"module": modules[0], "class_name": name, "config": dict(config)})
    if config is not None and not holds(cls.from_config, config):  # type: ignore[attr-defined]
        config = None
    entry = {"class_name": name, "config": config, "registered_name": None}
    modules = [*modules, cls.__module__]
    if config is not None:
        # A layer looks these up itself, and a model's loader all others.
        is_setting = family in ("initializer", "regularizer", "constraint")
        find = public(f"{family}s").get if is_setting else keras.saving.deserialize_keras_object
        if family == "layer" and IS_KERAS_2:
            find = keras.layers.deserialize
        modules = [one for one in modules if holds(lambda it: isinstance(find(it), cls), entry | {"module": one})]
    facts: Json = (
        {"modules": modules} | settings_of(cls, config) | ({} if name == cls.__name__ else {"is": cls.__name__})
    )
    if family == "layer":
        call = inspect.signature(cls.call).parameters.values()  # type: ignore[attr-defined]
        facts["call"] = [("*" if one.kind == one.VAR_KEYWORD else one.name) for one in call][1:]
        facts |= {"variables": variables(cls), "passes_mask": passes_mask(cls)}
    if family == "optimizer":
        with contextlib.suppress(Exception):
            facts["state"] = optimizer_state(cls)
    return facts


def classes(family: str) -> dict[str, Json]:
    base, places = FAMILIES[family]
    found: dict[str, tuple[type, list[str]]] = {}
    for place in places.split():
        for name in dir(module := public(place)):
            cls = getattr(module, name)
            if inspect.isclass(cls) and issubclass(cls, public(base)):
                found.setdefault(name, (cls, []))[1].append(f"keras.{place}")
    if family == "layer" and IS_KERAS_2:  # Only its loader knows these.
        serialization = importlib.import_module(f"{keras.__name__}.src.layers.serialization")
        serialization.populate_deserializable_objects()
        for name, cls in serialization.LOCAL.ALL_OBJECTS.items():
            if inspect.isclass(cls) and issubclass(cls, public(base)) and not issubclass(cls, keras.Model):
                found.setdefault(name, (cls, ["keras.layers"]))
    return {f"{family}/{name}": describe(family, name, *place) for name, place in found.items()}


def operations() -> dict[str, Json]:
    """Such as the Add that “a + b” leaves in a model. Keras 2 has none."""
    found: dict[str, Json] = {}
    for module in () if IS_KERAS_2 else ("numpy", "nn", "math", "core", "image", "linalg"):
        for name, cls in vars(importlib.import_module(path := f"keras.src.ops.{module}")).items():
            if inspect.isclass(cls) and issubclass(cls, keras.Operation) and cls.__module__ == path:
                own = inspect.signature(cls.__init__).parameters
                settings = {key: as_json(one.default) for key, one in parameters(cls).items() if key in own}
                found[f"op/{module}.{name}"] = {"modules": [path], "settings": settings, "required": required(cls)}
    return found


def functions() -> dict[str, Json]:
    """With the name that each is defined under, which is how Keras saves it."""
    found = {}
    for family, place in FUNCTIONS.items():
        module = public(place)
        for name in {*dir(module), *SPELLINGS.split()} - {"get", "serialize", "deserialize"}:
            with contextlib.suppress(Exception):
                if inspect.isfunction(function := module.get(name)):
                    found[f"{family}()/{name}"] = {"is": function.__name__}
                elif not inspect.isclass(getattr(module, name, None)) and not isinstance(function, str):
                    found[f"{family}()/{name}"] = {"is": name}
    return found


def main() -> None:
    warnings.simplefilter("ignore")
    logging.disable(logging.ERROR)
    table = operations() | functions() | {f"quirk/{quirk.__name__}": {} for quirk in QUIRKS if holds(quirk)}
    for family in FAMILIES:
        table |= classes(family)
    json.dump([".".join(keras.__version__.split(".")[:2]), table], sys.stdout)


main()
