"""Reads from a live exception what its printed traceback would lose."""

from __future__ import annotations

import linecache
import os
import re
import sys
import traceback
from types import FrameType

from ._process import Error

# By package, the option that names its release.
READERS = {"keras": "keras", "tf_keras": "keras", "tensorflow": "tensorflow"}
# What their loaders and savers call the model's path.
_PATH_PARAMETERS = ("filepath", "export_dir", "save_path", "meta_graph_or_file", "ckpt_dir_or_file")


class Failure:
    """It keeps no frame alive, nor the model that one may hold."""

    in_notebook: Failure | None = None
    """The last one that had to do with a model, so that a typo in a later cell does not take its place."""

    def __init__(self, exception: BaseException) -> None:
        self.text = _text_of(exception)
        self.paths: list[str] = []
        """The one that the failed call was given. Many messages do not name it."""
        self.packages: set[str] = set()
        self.versions: dict[str, str] = {}
        for frame, _ in traceback.walk_tb(exception.__traceback__):
            package = _package_of(frame)
            self.packages.add(package)
            if package in READERS:
                self.paths = self.paths or _paths_in(frame)[:1]
                release = re.match(r"[123]\.\d+", getattr(sys.modules.get(package), "__version__", ""))
                if release:
                    self.versions.setdefault(READERS[package], release.group())


def last_failure() -> Failure:
    handled, shown = sys.exc_info()[1], getattr(sys, "last_value", None)
    if handled is not None:
        return Failure(handled)
    if Failure.in_notebook is not None:
        return Failure.in_notebook
    if shown is None:
        raise Error("There is no error to explain. Pass an exception, a log file, or text.")
    return Failure(shown)


def _text_of(exception: BaseException) -> str:
    """Its chain, up to an error that the program has dealt with."""
    whole = traceback.TracebackException.from_exception(exception)
    error: BaseException | None = exception
    link: traceback.TracebackException | None = whole
    while error is not None and link is not None:
        if error.__cause__ is None and _merely_follows_its_context(error):
            link.__suppress_context__ = True
            break
        error, link = (error.__cause__, link.__cause__) if error.__cause__ else (error.__context__, link.__context__)
    return "".join(whole.format())


def _merely_follows_its_context(error: BaseException) -> bool:
    """As when a handler tries another file, and unlike when it raises the same fault in its own words."""
    caught = error.__context__ and error.__context__.__traceback__
    if not caught or not error.__traceback__ or _package_of(caught.tb_frame) in READERS:
        return False
    frame, number = list(traceback.walk_tb(error.__traceback__))[-1]
    line = linecache.getline(frame.f_code.co_filename, number)
    return frame is not caught.tb_frame or not re.search(r"\braise\b", line)


def _package_of(frame: FrameType) -> str:
    return str(frame.f_globals.get("__name__")).partition(".")[0]


def _paths_in(frame: FrameType) -> list[str]:
    names = frame.f_locals
    values = [names.get(name) for name in _PATH_PARAMETERS]
    # Keras removes its frames from a method's traceback, but for that of the wrapper which does so.
    if frame.f_code.co_name == "error_handler" and getattr(names.get("fn"), "__name__", "").startswith(
        ("load", "save")
    ):
        values += [*names.get("args", ()), names.get("kwargs", {}).get("filepath")]
    return [os.fsdecode(value) for value in values if isinstance(value, (str, os.PathLike))]
