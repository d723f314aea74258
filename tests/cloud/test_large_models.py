"""Values are fetched once and sent once, on many connections."""

import io
import threading
import zipfile

import pytest
from conftest import first_times, large_model, place, rules, run, with_large_asset

# More than the memory in which downloads are held.
LARGE = large_model(160)
PATIENT = {"SAVELENS_TIMEOUT": "20"}


def meeting(count, when):
    """Holds the first such requests back until so many are waiting, and refuses them if that never happens."""
    barrier, numbers = threading.Barrier(count), iter(range(count))

    def mood(request):
        if when(request) and next(numbers, None) is not None:
            try:
                barrier.wait(15)
            except threading.BrokenBarrierError:
                return 403
        return None

    return mood


def is_bulk(request):
    first, _, last = request.headers.get("Range", "bytes=0-0").removeprefix("bytes=").partition("-")
    return int(last) - int(first) > 1 << 20


def composes(request):
    return request.name.endswith("/compose")


@pytest.mark.parametrize(
    "command", ["inspect --stats", "diagnose", "restore --device cpu", "fix -o copy", "extract -o a.npz"]
)
def test_each_byte_is_fetched_once(server, tmp_path, monkeypatch, command):
    monkeypatch.chdir(tmp_path)
    server.mood = meeting(8, is_bulk)
    report = run(server.port, *command.split(), server.put("m", {"w.safetensors": LARGE}) + "/w.safetensors", **PATIENT)
    assert {finding["severity"] for finding in report.get("findings", [])} <= {"note"}
    assert len(LARGE) <= server.sent < len(LARGE) + 500_000


@pytest.mark.parametrize("temporary", [".", "absent"])
def test_a_copy_is_exact_with_or_without_room_for_the_downloads(server, tmp_path, temporary):
    url = server.put("m", {"w.safetensors": LARGE}) + "/w.safetensors"
    server.mood = first_times([None] * 5 + [503, "drop", None, "drop"], is_bulk)
    run(server.port, "fix", url, "-o", tmp_path / "copy", TMPDIR=str(tmp_path / temporary), **PATIENT)
    assert (tmp_path / "copy/w.safetensors").read_bytes() == LARGE


def test_a_compressed_archive_is_fetched_ahead(server):
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED, compresslevel=0) as archive:
        for name, content in with_large_asset(60).items():
            archive.writestr(name, content)
    server.mood = meeting(2, lambda request: is_bulk(request) and server.sent > 20 << 20)
    assert rules(run(server.port, "diagnose", server.put("m", {"m.zip": packed.getvalue()}) + "/m.zip", **PATIENT)) == [
        "file/packed"
    ]
    assert server.sent < packed.tell() + 500_000


def test_a_refusal_among_many_requests_ends_them_all(server):
    url = server.put("m", {"w.safetensors": LARGE}) + "/w.safetensors"
    server.mood = first_times([None] * 3 + [403], is_bulk)
    assert rules(run(server.port, "diagnose", url, status=1, **PATIENT)) == ["cloud/forbidden"]


def test_an_extraction_that_loses_the_bucket_blames_no_tensor(server, tmp_path):
    url = server.put("m", {"w.safetensors": LARGE}) + "/w.safetensors"
    server.mood = lambda request: 403 if server.sent > 50 << 20 else None
    report = run(server.port, "extract", url, "w", "-o", tmp_path / "a.npz", status=1, **PATIENT)
    assert rules(report) == ["cloud/forbidden"]
    assert not list(tmp_path.iterdir())


@pytest.fixture(scope="module")
def model(tmp_path_factory):
    return place(tmp_path_factory.mktemp("large"), with_large_asset(50))


def expected_copy():
    return {f"copy/{name}": content for name, content in with_large_asset(50).items()}


@pytest.mark.parametrize("moods", [[], ["drop"], [503]])
def test_a_large_file_is_sent_in_parts_that_are_joined_and_removed(server, model, moods):
    meet, misbehave = (
        meeting(3, lambda request: request.command == "PUT" and "-part-" in request.name),
        first_times(moods, composes),
    )
    server.mood = lambda request: meet(request) or misbehave(request)
    run(server.port, "fix", model, "-o", "gs://models/copy", **PATIENT)
    assert any(map(composes, server.requests)) and server.objects == expected_copy()


@pytest.mark.parametrize(
    "policy",
    [{"storageClass": "COLDLINE"}, {"retentionPolicy": {}}, {"defaultEventBasedHold": True}, {"permissions": []}],
)
def test_no_part_is_made_where_it_would_stay_or_cost(server, model, policy):
    server.policies |= policy
    run(server.port, "fix", model, "-o", "gs://models/copy", **PATIENT)
    assert server.objects == expected_copy() and not any("-part-" in request.name for request in server.requests)


@pytest.mark.parametrize(
    ("mood", "when"),
    [
        ("swap", composes),
        (403, composes),
        (403, lambda request: request.command == "PUT" and request.name.endswith("-1")),
    ],
)
def test_a_failed_upload_in_parts_leaves_nothing(server, model, mood, when):
    server.mood = lambda request: mood if when(request) else None
    assert "Nothing was" in run(server.port, "fix", model, "-o", "gs://models/copy", status=2, **PATIENT)["error"]
    assert server.objects == {}
