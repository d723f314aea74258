"""The IPython extension, which explains a cell's error under its traceback."""

from __future__ import annotations

import sys
from typing import Any

from ._commands import explain_failure
from ._failure import READERS, Failure
from ._process import Error


def load_ipython_extension(shell: Any) -> None:
    shell.events.register("post_run_cell", _explain_cell)


def unload_ipython_extension(shell: Any) -> None:
    shell.events.unregister("post_run_cell", _explain_cell)
    Failure.in_notebook = None


def _explain_cell(cell: Any) -> None:
    error = getattr(cell, "error_in_exec", None)
    # Not an interrupt or an exit, nor our own words, which can quote TensorFlow's.
    if not isinstance(error, Exception) or isinstance(error, Error):
        return
    from IPython.display import display

    failure = Failure(error)
    try:
        explanation = explain_failure(failure, None, {})
    except Error as obstacle:
        print(f"Savelens could not look at this error: {obstacle}", file=sys.stderr)
        return
    except KeyboardInterrupt:
        return
    in_model_call = explanation["traceback"]["call"] or failure.paths
    if not in_model_call and (
        not explanation.ok or _only_sounds_alike(error, failure, explanation["causes"][0]["rule"])
    ):
        return
    Failure.in_notebook = failure
    if explanation.ok:
        display(explanation)


def _only_sounds_alike(error: Exception, failure: Failure, rule: str) -> bool:
    """A data file fails in the same words as a model's, and a layer in the code as one in a config."""
    if getattr(error, "errno", None) or "h5py" in failure.packages:
        return True
    return rule.startswith(("keras/", "file/not-found")) and not failure.packages.isdisjoint(READERS)
