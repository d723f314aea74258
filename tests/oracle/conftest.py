import json
import os
import subprocess
from pathlib import Path

import pytest

from tools.fixtures.catalogue import write_model

CLI = Path(os.environ.get("SAVELENS_PROGRAMS", Path(__file__).parents[2] / "build/bin"), "savelens-cli")


@pytest.fixture
def savelens():
    """Runs the command line, and returns its JSON. `status` may be several."""

    def run(*arguments, status=0):
        result = subprocess.run([CLI, *map(str, arguments), "--json"], capture_output=True, text=True)
        assert result.returncode in (status if isinstance(status, tuple) else (status,)), result.stdout + result.stderr
        return json.loads(result.stdout)

    return run


@pytest.fixture
def model(tmp_path):
    """Has the installed TensorFlow write a model, and returns the path to open."""
    return lambda name: write_model(name, tmp_path)
