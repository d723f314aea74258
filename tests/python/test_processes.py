"""Interrupts, and the window."""

import json
import os
import signal
import struct
import subprocess
import sys
import time
from pathlib import Path

import pytest

import savelens
from tests.python.conftest import LAUNCHERS, MOVED

INTERRUPTED = """
import savelens
try:
    savelens.extract("large.safetensors", "out/large.npz")
except KeyboardInterrupt:
    print("interrupted")
"""


def wait_for(condition):
    deadline = time.monotonic() + 60
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.002)


def write_large_model(path, size=1 << 31):
    header = json.dumps({"w": {"dtype": "F32", "shape": [size // 4], "data_offsets": [0, size]}}).encode()
    with open(path, "wb") as file:
        file.write(struct.pack("<Q", len(header)) + header)
        file.truncate(file.tell() + size)


# A terminal and Jupyter signal the whole group.
@pytest.mark.parametrize("send", [os.kill, os.killpg])
def test_an_interrupt_stops_the_child_and_leaves_nothing(send):
    write_large_model("large.safetensors")
    os.mkdir("out")
    with subprocess.Popen(
        [sys.executable, "-c", INTERRUPTED],
        stdout=subprocess.PIPE,
        start_new_session=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as python:
        wait_for(lambda: os.listdir("out"))
        send(python.pid, signal.SIGINT)
        assert python.stdout.read() == b"interrupted\n"
    assert os.listdir("out") == []
    with pytest.raises(ProcessLookupError):
        os.killpg(python.pid, 0)


def test_open_starts_the_window_on_the_model(monkeypatch):
    monkeypatch.setenv("QT_QPA_PLATFORM", "offscreen")
    settings = Path("savelens/savelens.conf")
    window = savelens.open(MOVED)
    try:
        wait_for(lambda: settings.exists() and str(MOVED) in settings.read_text())
        assert window.poll() is None
    finally:
        window.terminate()
        window.wait()


@pytest.mark.parametrize(
    ("variables", "message"),
    [
        ({}, "there is no display"),
        ({"DISPLAY": "/absent/socket:0"}, "cannot connect to the display /absent/socket:0"),
        ({"WAYLAND_DISPLAY": "absent"}, "cannot connect to the display absent"),
    ],
)
def test_without_a_display_it_says_so(monkeypatch, variables, message):
    for name, value in variables.items():
        monkeypatch.setenv(name, value)
    monkeypatch.setattr("savelens._window._SECONDS_TO_FAIL", 60)
    with pytest.raises(savelens.Error, match=message):
        savelens.open(MOVED)
    launched = subprocess.run([LAUNCHERS / "savelens"], capture_output=True, text=True)
    assert (launched.returncode, launched.stderr.count("\n")) == (2, 1)
