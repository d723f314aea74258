"""Turns Python's values into the words of a command line."""

from __future__ import annotations

import os
from typing import Any, Container, Iterable, Iterator, Mapping, Tuple, Union

Path = Union[str, "os.PathLike[str]"]
Names = Union[str, Iterable[str]]
Pairs = Union[Mapping[str, str], Iterable[Tuple[str, str]]]
Settings = Union[Names, Mapping[str, Any]]

_PATHS = {"against", "python", "report"}
_PAIRS = {"pair", "rename", "rename_signature"}
_VERSIONS = {"keras", "tensorflow"}


def path_text(path: Path) -> str:
    """With "~" expanded, as a shell would have done."""
    if not isinstance(path, (str, bytes, os.PathLike)):
        raise TypeError(f"Savelens reads saved files. Give it a path, and not a {type(path).__name__}.")
    return os.path.expanduser(os.fsdecode(path))


def options(keywords: Mapping[str, Any], flags: Container[str]) -> Iterator[str]:
    for keyword, value in keywords.items():
        option = "--" + keyword.rstrip("_").replace("_", "-")
        if value is None:
            continue
        if keyword in _VERSIONS and not isinstance(value, str):
            raise TypeError(f'Give {keyword} as a string, such as "2.10". As a number, that would be 2.1.')
        if keyword in _PATHS:
            yield from (option, path_text(value))
        elif keyword in flags:
            yield from [option] if value else []
        else:
            uses = list(_pairs(keyword, value) if keyword in _PAIRS else _values(value))
            if keyword == "only" and not uses:
                raise ValueError("only is empty. Name a rule, or leave it out to apply every usual repair.")
            for words in uses:
                yield from (option, *words)


def _pairs(keyword: str, value: Pairs) -> Iterator[tuple[str, ...]]:
    for pair in value.items() if isinstance(value, Mapping) else value:
        if not isinstance(pair, (tuple, list)) or len(pair) != 2:
            raise TypeError(f"Give {keyword} as a dict, or as a list of pairs.")
        yield tuple(pair)


def _values(value: Any) -> Iterator[tuple[str, ...]]:
    if isinstance(value, Mapping):
        yield from ((f"{name}={_setting(setting)}",) for name, setting in value.items())
    else:
        yield from ((str(one),) for one in (value if _is_list(value) else [value]))


def _setting(value: Any) -> str:
    if isinstance(value, bool):
        return str(value).lower()
    return f"[{','.join(map(str, value))}]" if _is_list(value) else str(value)


def _is_list(value: Any) -> bool:
    return isinstance(value, Iterable) and not isinstance(value, str)
