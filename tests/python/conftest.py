"""`./dev test` installs the package, and puts it on PYTHONPATH."""

from pathlib import Path

import pytest

import savelens

ROOT = Path(__file__).parents[2]
FIXTURES = ROOT / "tests/fixtures"
MOVED = ROOT / "resources/example"
LAUNCHERS = Path(savelens.__file__).parents[1] / "bin"


@pytest.fixture(autouse=True)
def in_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name in ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM", "SAVELENS_LANGUAGE"):
        monkeypatch.delenv(name, raising=False)
    for name in ("XDG_CONFIG_HOME", "XDG_CACHE_HOME", "XDG_RUNTIME_DIR"):
        monkeypatch.setenv(name, str(tmp_path))
    monkeypatch.setenv("LC_ALL", "C.UTF-8")
