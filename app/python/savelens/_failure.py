"""Reads from a live exception what its printed traceback would lose."""

from __future__ import annotations

import os
import re
import sys
import traceback
from types import FrameType

# By package, the option that names its release.
_READERS = {"keras": "keras", "tf_keras": "keras", "tensorflow": "tensorflow"}
# What their loaders call the model's path.
_PATH_PARAMETERS = ("filepath", "export_dir", "save_path", "meta_graph_or_file", "ckpt_dir_or_file")


class Failure:
    def __init__(self, exception: BaseException) -> None:
        self.text = "".join(traceback.format_exception(type(exception), exception, exception.__traceback__))
        self.paths: list[str] = []
        """The one that the failed call was given. Many messages do not name it."""
        self.versions: dict[str, str] = {}
        """Of the packages that it failed in."""
        for frame, _ in traceback.walk_tb(exception.__traceback__):
            package = str(frame.f_globals.get("__name__")).partition(".")[0]
            if package in _READERS:
                self.paths = self.paths or _paths_in(frame)[:1]
                release = re.match(r"[123]\.\d+", getattr(sys.modules.get(package), "__version__", ""))
                if release:
                    self.versions.setdefault(_READERS[package], release.group())


def _paths_in(frame: FrameType) -> list[str]:
    values = [frame.f_locals.get(name) for name in _PATH_PARAMETERS]
    return [os.fsdecode(value) for value in values if isinstance(value, (str, os.PathLike))]
