"""The conda environment of a portable build: its tools, and the package that each file is from."""

import json
import subprocess
from dataclasses import dataclass
from pathlib import Path


@dataclass(frozen=True)
class Package:
    name: str
    version: str
    build: str
    license: str
    files: tuple[str, ...]
    info: Path
    """Its folder of licences and recipes."""


class Toolchain:
    def __init__(self, prefix: Path) -> None:
        self.prefix = prefix.resolve()
        self.packages: dict[str, Package] = {}
        for path in (prefix / "conda-meta").glob("*.json"):
            record = json.loads(path.read_text())
            name, version, build, terms = (record.get(key, "") for key in ("name", "version", "build", "license"))
            info = Path(record["extracted_package_dir"], "info")
            self.packages[name] = Package(name, version, build, terms, tuple(record["files"]), info)
        self._owners = {file: package for package in self.packages.values() for file in package.files}

    def owner(self, file: Path) -> Package:
        return self._owners[str(file.resolve().relative_to(self.prefix))]

    def run(self, tool: str, *arguments: str | Path) -> str:
        folder = self.prefix / "bin"
        program = folder / tool if (folder / tool).exists() else folder / f"x86_64-conda-linux-gnu-{tool}"
        return subprocess.run([program, *arguments], check=True, stdout=subprocess.PIPE, text=True).stdout
