import json
import os
import socket
import subprocess
import urllib.request
from pathlib import Path
from urllib.parse import quote

import pytest
from gcp_storage_emulator.server import create_server
from moody_server import MoodyServer

ROOT = Path(__file__).parents[2]
CLI = Path(os.environ.get("SAVELENS_PROGRAMS", ROOT / "build/bin"), "savelens-cli")


def files_of(folder):
    folder = ROOT / "tests/fixtures" / folder
    return {str(path.relative_to(folder)): path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


def start(port, *arguments):
    """The emulator's variable is always set, so no run can reach Google."""
    environment = os.environ | {"STORAGE_EMULATOR_HOST": f"127.0.0.1:{port}", "SAVELENS_TIMEOUT": "1"}
    return subprocess.Popen([CLI, *map(str, arguments), "--json"], stdout=subprocess.PIPE, env=environment)


def run(port, *arguments, status=0):
    process = start(port, *arguments)
    output = process.communicate(timeout=120)[0]
    assert process.returncode == status, output
    return json.loads(output)


def rules(report):
    return [finding["rule"] for finding in report["findings"] if finding["rule"] != "gradient/bloat"]


class Emulator:
    def __init__(self, port):
        self.port = port
        self.opener = urllib.request.build_opener(urllib.request.ProxyHandler({}))

    def put(self, prefix, files):
        for name, content in files.items():
            query = f"uploadType=media&name={quote(f'{prefix}/{name}', safe='')}"
            url = f"http://127.0.0.1:{self.port}/upload/storage/v1/b/models/o?{query}"
            self.opener.open(urllib.request.Request(url, content, {"Content-Type": "application/octet-stream"}))
        return f"gs://models/{prefix}"

    def get(self, name):
        url = f"http://127.0.0.1:{self.port}/storage/v1/b/models/o/{quote(name, safe='')}?alt=media"
        return self.opener.open(url).read()


@pytest.fixture(scope="session")
def emulator():
    port = free_port()
    server = create_server("127.0.0.1", port, in_memory=True, default_bucket="models")
    server.start()
    yield Emulator(port)
    server.stop()


@pytest.fixture
def server():
    with MoodyServer() as moody:
        yield moody
