"""One function for each command. Its keywords are the command's options, which it hands on through locals()."""

from __future__ import annotations

import os
import tempfile
from functools import partial
from typing import Any, Callable

from . import _views
from ._arguments import Names, Pairs, Path, Settings, options, path_text
from ._failure import Failure, last_failure
from ._process import Error, run
from ._result import Graph, Result


def _run(
    command: Callable[..., Result], given: dict[str, Any], *positionals: str, out: str | None = None, stdin: bytes = b""
) -> tuple[dict[str, Any], int]:
    """`positionals` and `out` name the parameters in `given` that are not long options."""
    keywords = dict(given)
    words = [command.__name__] if out is None else [command.__name__, "-o", path_text(keywords.pop(out))]
    last: list[str] = []
    for name in positionals:
        value = keywords.pop(name)
        last += value if name == "names" else map(path_text, value if isinstance(value, tuple) else [value])
    flags = [name for name, default in (command.__kwdefaults__ or {}).items() if default is False]
    return run([*words, *options(keywords, flags), *(["--", *last] if last else [])], stdin)


def inspect(
    path: Path,
    *,
    stats: bool = False,
    against: Path | None = None,
    gpus: int | None = None,
    tensorflow: str | None = None,
    keras: str | None = None,
) -> Result:
    """Lists a model's files, variables and graphs. It reads their values only with `stats`."""
    return Result(*_run(inspect, locals(), "path"), _views.inspection)


def summary(
    path: Path,
    *,
    shapes: bool = False,
    weights: bool = False,
    signature: str | None = None,
    input: Settings | None = None,
) -> Result:
    """Lists the layers with their shapes, parameters and multiply-adds.

    `input` gives open sizes, as in {"image": (1, 224, 224, 3)}.
    """
    return Result(*_run(summary, locals(), "path"), partial(_views.summary, lists_weights=weights))


def diagnose(
    path: Path,
    *more: Path,
    quick: bool = False,
    report: Path | None = None,
    fail_on: str | None = None,
    ignore: Names | None = None,
    against: Path | None = None,
    gpus: int | None = None,
    tensorflow: str | None = None,
    keras: str | None = None,
) -> Result:
    """Finds out what is wrong with one model, or with several.

    `against` is a model that it must restore into. `gpus`, `tensorflow` and `keras` say where it must load.
    """
    return Result(*_run(diagnose, locals(), "path", "more"), _views.diagnosis)


def fix(
    path: Path,
    output: Path,
    *,
    dry_run: bool = False,
    only: Names | None = None,
    clear_devices: bool = False,
    pair: Pairs | None = None,
    rename: Pairs | None = None,
    drop: Names | None = None,
    rename_signature: Pairs | None = None,
    drop_signature: Names | None = None,
    strip_optimizer: bool = False,
    keep_new: bool = False,
    weights_only: bool = False,
    resume_from: str | int | None = None,
    python: Path | None = None,
    time_limit: int | None = None,
    against: Path | None = None,
    gpus: int | None = None,
    tensorflow: str | None = None,
    keras: str | None = None,
) -> Result:
    """Writes a repaired copy into the new folder `output`, and diagnoses it. The path to load is result["open"].

    With `python`, such as sys.executable, that Python's TensorFlow loads both, which can run code from the model.
    """
    return Result(*_run(fix, locals(), "path", out="output"), _views.export)


def convert(
    path: Path,
    out: Path,
    *,
    to: str,
    dry_run: bool = False,
    input: Settings | None = None,
    output: Settings | None = None,
    set: Settings | None = None,
    signature: str | None = None,
    as_: str | None = None,
    clear_devices: bool = False,
    python: Path | None = None,
    time_limit: int | None = None,
    against: Path | None = None,
    gpus: int | None = None,
    tensorflow: str | None = None,
    keras: str | None = None,
) -> Result:
    """Writes the model as "keras", "saved_model" or "frozen" into the new folder `out`, and diagnoses that.

    `input` and `output` name the nodes to cut at. `python` is as for fix(), and can run code from the model.
    """
    return Result(*_run(convert, locals(), "path", out="out"), _views.export)


def restore(
    path: Path,
    *,
    device: str | None = None,
    measure: bool = False,
    python: Path | None = None,
    time_limit: int | None = None,
    against: Path | None = None,
    gpus: int | None = None,
    tensorflow: str | None = None,
    keras: str | None = None,
) -> Result:
    """Restores every tensor onto its device, and verifies it there. `device` is "auto", "cpu", "cuda" or "cuda:N".

    With `python`, such as sys.executable, that Python's TensorFlow loads the model, which can run code from it.
    """
    return Result(*_run(restore, locals(), "path"), _views.restoration)


def diff(a: Path, b: Path, *, tolerance: float | None = None, plumbing: bool = False) -> Result:
    """Compares two models: variables, values, nodes and signatures."""
    return Result(*_run(diff, locals(), "a", "b"), _views.comparison)


def steps(path: Path, *, all: bool = False) -> Result:
    """Finds where a training run diverged, and its last sound step."""
    return Result(*_run(steps, locals(), "path"), _views.steps)


def extract(path: Path, output: Path, *names: str, variable_names: bool = False) -> Result:
    """Writes the named tensors, or all, to the new .npy, .npz or .safetensors file `output`."""
    return Result(*_run(extract, locals(), "path", "names", out="output"), _views.extraction)


def rules() -> Result:
    """Lists the rules."""
    return Result(*_run(rules, {}), _views.rules)


def graph(
    path: Path,
    output: Path | None = None,
    *,
    function: str | None = None,
    signature: str | None = None,
    top_level: bool = False,
    expand_all: bool = False,
    colour: str | None = None,
    color: str | None = None,
    training: bool = False,
    input: Settings | None = None,
    dark: bool = False,
    against: Path | None = None,
    gpus: int | None = None,
    tensorflow: str | None = None,
    keras: str | None = None,
) -> Graph:
    """Draws the graph, which a notebook shows. `output` also keeps it, as a new .svg, .dot or .json file."""
    given = dict(locals())
    with tempfile.TemporaryDirectory(prefix="savelens-") as folder:
        file = os.path.join(folder, "graph.svg") if output is None else path_text(output)
        answer, status = _run(graph, {**given, "output": file}, "path", out="output")
        svg = None
        if "file" in answer and file.lower().endswith(".svg"):
            with open(file, encoding="utf-8") as picture:
                svg = picture.read()
    if output is None:
        answer["file"] = None
    return Graph(answer, status, svg)


def explain(
    log: BaseException | Path | None = None,
    path: Path | None = None,
    *,
    text: str | None = None,
    against: Path | None = None,
    gpus: int | None = None,
    tensorflow: str | None = None,
    keras: str | None = None,
) -> Result:
    """Identifies the cause of an error: an exception, a log file, or `text`. By default, the last error.

    It opens no model but `path`, with which it confirms the cause or rules it out.
    """
    other = None if against is None else path_text(against)
    target = {"gpus": gpus, "tensorflow": tensorflow, "keras": keras, "against": other}
    if text is not None and log is not None:
        raise TypeError("Give either log or text.")
    if isinstance(log, str) and "\n" in log:
        text = log
    if text is not None:
        return _explain("-", path, target, "text=text, path=", text)
    if log is None:
        return explain_failure(last_failure(), path, target)
    if isinstance(log, BaseException):
        return explain_failure(Failure(log), path, target, "error, ")
    file = path_text(log)
    if not os.path.exists(file):
        raise Error(f"There is no log file {file!r}. To explain a message, pass it as text=.")
    return _explain(file, path, target, f"{file!r}, ")


def explain_failure(failure: Failure, path: Path | None, target: dict[str, Any], call: str = "path=") -> Result:
    if target.get("tensorflow") is None and target.get("keras") is None:
        target = {**target, **failure.versions}
    result = _explain("-", path, target, call, failure.text)
    result["paths"] = list(dict.fromkeys(failure.paths + result["paths"]))
    return result


def _explain(log: str, path: Path | None, target: dict[str, Any], call: str, text: str = "") -> Result:
    given = {"log": log, "path": () if path is None else path, **target}
    answer, status = _run(explain, given, "log", "path", stdin=text.encode(errors="backslashreplace"))
    if path is None:
        return Result(answer, status, partial(_views.explanation, call=call))
    chosen = {name: value for name, value in target.items() if value is not None}
    return Result(answer, status, partial(_views.explanation, opened=(path_text(path), chosen)))
