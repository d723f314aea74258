"""Gives programs every shared library that they need but glibc's."""

import re
import shutil
from collections.abc import Iterable
from pathlib import Path

from tools.portable.toolchain import Toolchain

OLDEST_GLIBC = (2, 28)
GLIBC = re.compile(r"(ld-linux-x86-64|lib(c|dl|m|pthread|resolv|rt|util))\.so\.\d")


def needed_by(files: Iterable[Path], toolchain: Toolchain) -> set[Path]:
    """Directly or not. Each has the name that it is asked for by, since a wheel cannot hold a link."""
    found: set[Path] = set()
    waiting = list(files)
    while waiting:
        file = waiting.pop()
        for name in toolchain.run("patchelf", "--print-needed", file).split():
            library = toolchain.prefix / "lib" / name
            if GLIBC.fullmatch(name) or library in found:
                continue
            if not library.exists():
                raise SystemExit(f"{file} needs {name}, which is neither in the toolchain nor part of glibc.")
            found.add(library)
            waiting.append(library)
    return found


def copy_from_toolchain(file: Path, folder: Path, toolchain: Toolchain) -> Path:
    copy = folder / file.relative_to(toolchain.prefix)
    copy.parent.mkdir(parents=True, exist_ok=True)
    shutil.copy(file, copy)
    return copy


def make_portable(file: Path, toolchain: Toolchain) -> None:
    toolchain.run("strip", "--strip-unneeded", file)
    file.write_bytes(with_system_paths(file.read_bytes(), bytes(toolchain.prefix)))
    needs = re.findall(r"GLIBC_(\d+)\.(\d+)", toolchain.run("objdump", "-p", file))
    if (newest := max(((int(a), int(b)) for a, b in needs), default=OLDEST_GLIBC)) > OLDEST_GLIBC:
        raise SystemExit(f"{file} needs glibc {newest[0]}.{newest[1]}.")


def with_system_paths(binary: bytes, prefix: bytes) -> bytes:
    """Rewrites the paths that conda set on installing, in the same way.

    Fonts, keyboard layouts and settings are then the system's, and not read from a folder that someone else may own.
    """

    def rewritten(match: re.Match[bytes]) -> bytes:
        text = re.sub(re.escape(prefix) + rb"(?=/etc|/var)", b"", match[0]).replace(prefix, b"/usr")
        return text.ljust(len(match[0]), b"\0")

    return re.sub(re.escape(prefix) + rb"[^\0]*", rewritten, binary)
