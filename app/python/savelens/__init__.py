"""Inspects, diagnoses and repairs TensorFlow and Keras models, without importing TensorFlow.

Each function runs the savelens-cli command of its name, takes that command's options as keywords, and returns its JSON
as a Result. In a notebook, `%load_ext savelens` explains the errors of cells.
"""

from ._commands import convert, diagnose, diff, explain, extract, fix, graph, inspect, restore, rules, steps, summary
from ._notebook import load_ipython_extension as load_ipython_extension
from ._notebook import unload_ipython_extension as unload_ipython_extension
from ._process import Error
from ._result import Graph, Result
from ._window import open as open

__version__ = "0.1.0"

# Without `open`, which a star import would put over the built-in one.
__all__ = [
    "Error",
    "Graph",
    "Result",
    "convert",
    "diagnose",
    "diff",
    "explain",
    "extract",
    "fix",
    "graph",
    "inspect",
    "restore",
    "rules",
    "steps",
    "summary",
]
