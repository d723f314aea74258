"""Gathers the terms of all that a portable build contains."""

import shutil
from collections.abc import Iterable
from pathlib import Path

from tools.portable.toolchain import Package, Toolchain

# conda-forge's package has no text, and Debian's has the same name.
TEXT_FROM_DEBIAN = "libfreetype6"


def add_packages(packages: Iterable[Package], folder: Path, toolchain: Toolchain) -> None:
    for package in packages:
        own = folder / package.name
        own.mkdir(parents=True, exist_ok=True)
        if package.name == TEXT_FROM_DEBIAN:
            add_debian_package(package.name, folder)
        if (texts := package.info / "licenses").is_dir():
            shutil.copytree(texts, own, dirs_exist_ok=True)
        for file in package.files:
            if file.startswith("share/licenses/"):
                shutil.copy(toolchain.prefix / file, own)
        if not any(own.iterdir()):
            raise SystemExit(f"Found no licence of {package.name} in {package.info}.")
        source = f"{package.name} {package.version} ({package.license}) is conda-forge's build {package.build}.\n"
        if "GPL" in package.license:
            shutil.copytree(
                package.info / "recipe", own / "recipe", ignore=shutil.ignore_patterns("test*", "rendered*")
            )
            source += "The folder recipe has the address of its source, and the patches and scripts that built it.\n"
        (own / "SOURCE").write_text(source)


def add_debian_package(name: str, folder: Path) -> None:
    (folder / name).mkdir(parents=True, exist_ok=True)
    shutil.copy(f"/usr/share/doc/{name}/copyright", folder / name)
