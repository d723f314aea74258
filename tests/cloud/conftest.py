import json
import os
import random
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
KEY, SECRET = "tester", "a:secret/with+signs"


def files_of(folder):
    folder = ROOT / "tests/fixtures" / folder
    return {str(path.relative_to(folder)): path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def large_model(megabytes):
    """A .safetensors file of one tensor of finite numbers, of which no two stretches are alike."""
    values = random.Random(megabytes).randbytes(megabytes << 20).translate(bytes(range(64)) * 4)
    header = json.dumps({"w": {"dtype": "F32", "shape": [len(values) // 4], "data_offsets": [0, len(values)]}}).encode()
    return len(header).to_bytes(8, "little") + header + values


def with_large_asset(megabytes):
    return files_of("saved-model-2") | {"assets.extra/large": large_model(megabytes)}


def place(folder, files):
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content)
    return folder


def first_times(moods, when=lambda request: True):
    remaining = iter(moods)
    return lambda request: next(remaining, None) if when(request) else None


def free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


def start(port, *arguments, **variables):
    """Both endpoints are always set, so no run can reach Google or Amazon."""
    environment = {name: value for name, value in os.environ.items() if not name.startswith(("AWS_", "SAVELENS_USE"))}
    environment |= {
        "STORAGE_EMULATOR_HOST": f"127.0.0.1:{port}",
        "AWS_ENDPOINT_URL": f"http://127.0.0.1:{port}",
        "AWS_CONFIG_FILE": "absent",
        "AWS_SHARED_CREDENTIALS_FILE": "absent",
        "AWS_ACCESS_KEY_ID": KEY,
        "AWS_SECRET_ACCESS_KEY": SECRET,
        "SAVELENS_TIMEOUT": "1",
    }
    environment |= variables
    return subprocess.Popen([CLI, *map(str, arguments), "--json"], stdout=subprocess.PIPE, env=environment)


def run(port, *arguments, status=0, **variables):
    process = start(port, *arguments, **variables)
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
