"""Packs a build that was made with the conda toolchain as two wheels and a tarball."""

import argparse
import tarfile
import tempfile
from pathlib import Path

from tools.portable.folders import lay_out
from tools.portable.toolchain import Toolchain
from tools.portable.wheels import write_wheels


def unowned(member: tarfile.TarInfo) -> tarfile.TarInfo:
    member.uid = member.gid = 0
    member.uname = member.gname = ""
    return member


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    for name in ("build", "toolchain", "out"):
        parser.add_argument(name, type=Path)
    arguments = parser.parse_args()
    out: Path = arguments.out
    out.mkdir(parents=True, exist_ok=True)
    patterns = ("savelens*.whl", "savelens-[0-9]*.tar.gz")
    for old in (file for pattern in patterns for file in out.glob(pattern)):
        old.unlink()

    with tempfile.TemporaryDirectory() as temporary:
        cli, window, work = (Path(temporary, name) for name in ("cli", "window", "wheels"))
        lay_out(arguments.build, Toolchain(arguments.toolchain), cli, window)
        name = f"savelens-{write_wheels(cli, window, work, out)}-linux-x86_64"
        with tarfile.open(out / f"{name}.tar.gz", "w:gz", compresslevel=6) as tarball:
            for folder in (cli, window):
                tarball.add(folder, name, filter=unowned)

    for file in sorted(file for pattern in patterns for file in out.glob(pattern)):
        print(f"{file.stat().st_size / 1e6:5.1f} MB  {file}")


main()
