"""Packs the two folders as wheels. Both install into the package's folder, where the programs find each other."""

import shutil
import subprocess
import sys
from pathlib import Path

from tools.portable.libraries import OLDEST_GLIBC

PROJECT = Path(__file__).parents[2]
TAG = "py3-none-manylinux_{}_{}_x86_64".format(*OLDEST_GLIBC)
WINDOW = "savelens_window"


def write_wheels(cli: Path, window: Path, work: Path, out: Path) -> str:
    """Returns the version."""
    only_python = "--config-settings=wheel.cmake=false"
    run("pip", "wheel", "--disable-pip-version-check", "--no-build-isolation", only_python, "-w", work, PROJECT)
    run("wheel", "unpack", "--dest", work, *work.glob("*.whl"))
    (info,) = work.glob("*/*.dist-info")
    version = info.stem.removeprefix("savelens-")

    # Not in pyproject.toml, since a build from the source has its window in it.
    head, blank, text = (info / "METADATA").read_text().partition("\n\n")
    extra = f'\nProvides-Extra: window\nRequires-Dist: {WINDOW}=={version}; extra == "window"'
    (info / "METADATA").write_text(head + extra + blank + text)
    pack(info, cli, out)

    info = work / WINDOW / f"{WINDOW}-{version}.dist-info"
    info.mkdir(parents=True)
    (info / "METADATA").write_text(
        f"Metadata-Version: 2.1\nName: {WINDOW}\nVersion: {version}\nSummary: The window of Savelens\n"
        f"Requires-Dist: savelens=={version}\n"
    )
    pack(info, window, out)
    return version


def pack(info: Path, folder: Path, out: Path) -> None:
    (info / "WHEEL").write_text(f"Wheel-Version: 1.0\nGenerator: savelens\nRoot-Is-Purelib: false\nTag: {TAG}\n")
    shutil.copytree(folder, info.parent / "savelens", dirs_exist_ok=True)
    run("wheel", "pack", "--dest-dir", out, info.parent)


def run(module: str, *arguments: str | Path) -> None:
    subprocess.run([sys.executable, "-m", module, *arguments], check=True, stdout=subprocess.DEVNULL)
