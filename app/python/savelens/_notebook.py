"""The IPython extension, which explains a cell's error under its traceback."""

from __future__ import annotations

import sys
from typing import Any

from ._commands import explain
from ._process import Error


def load_ipython_extension(shell: Any) -> None:
    shell.events.register("post_run_cell", _explain_cell)


def unload_ipython_extension(shell: Any) -> None:
    shell.events.unregister("post_run_cell", _explain_cell)


def _explain_cell(cell: Any) -> None:
    error = getattr(cell, "error_in_exec", None)
    # Not an interrupt or an exit, nor our own words, which can quote TensorFlow's.
    if not isinstance(error, Exception) or isinstance(error, Error):
        return
    from IPython.display import display

    # IPython has just done the same, unless the user has a handler of their own. The printed call relies on it.
    sys.last_value = error
    try:
        explanation = explain()
    except Error as failure:
        print(f"Savelens could not look at this error: {failure}", file=sys.stderr)
    except KeyboardInterrupt:
        return
    else:
        # The system's own words on a file are clear enough, unless a model's loader or saver chose that file.
        is_plain = isinstance(error, OSError) and error.errno and not explanation["traceback"]["call"]
        if explanation.ok and not is_plain:
            display(explanation)
