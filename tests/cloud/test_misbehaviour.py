"""What passes is retried, and what does not is never blamed on the model."""

import itertools
import signal
import threading

import pytest
from conftest import ROOT, files_of, first_times, free_port, rules, run, start

MODEL = ROOT / "tests/fixtures/saved-model-2"


def reads_values(request):
    return ".data-" in request.name


def uploads(request):
    return request.command == "PUT"


def copy_in(server):
    return {name.removeprefix("copy/"): data for name, data in server.objects.items() if name.startswith("copy/")}


@pytest.mark.parametrize("moods", [[], [429, 503], ["drop", "drop"], itertools.repeat("ignore range")])
@pytest.mark.parametrize("when", [reads_values, lambda request: True])
def test_reading_goes_on(server, moods, when):
    server.mood = first_times(moods, when)
    url = server.put("m", files_of("saved-model-2"))
    remote, local = (run(server.port, "inspect", path, "--stats") for path in (url, MODEL))
    assert (remote["variables"], rules(remote)) == (local["variables"], [])


def test_an_ignored_range_is_cut_out_of_the_whole(server, tmp_path):
    server.mood = lambda request: "ignore range"
    files = files_of("saved-model-2") | {"assets.extra/large": bytes(range(251)) * 5000}
    run(server.port, "fix", server.put("m", files), "-o", tmp_path / "copy")
    assert (tmp_path / "copy/assets.extra/large").read_bytes() == files["assets.extra/large"]


def test_listing_fetches_little_of_a_large_checkpoint(server):
    files = files_of("training")
    for name in files:
        files[name] += bytes(400_000_000 if name.startswith("model.ckpt-10.data") else 0)
    assert run(server.port, "inspect", server.put("m", files))["variables"]
    assert server.sent < 2_000_000


@pytest.mark.parametrize("when", [reads_values, lambda request: True])
@pytest.mark.parametrize(("status", "rule"), [(401, "cloud/not-signed-in"), (403, "cloud/forbidden")])
def test_a_refusal_is_the_only_finding(server, status, rule, when):
    server.mood = first_times(itertools.repeat(status), when)
    assert rules(run(server.port, "diagnose", server.put("m", files_of("training")), status=1)) == [rule]


@pytest.mark.parametrize("folder", ["m/variables/", "m/assets/"])
def test_a_refused_part_is_not_a_missing_one(server, folder):
    server.mood = lambda request: 403 if (request.name or request.query["prefix"]).startswith(folder) else None
    assert rules(run(server.port, "diagnose", server.put("m", files_of("saved-model-2")), status=1)) == [
        "cloud/forbidden"
    ]


def test_only_the_model_s_own_prefix_is_listed(server):
    run(server.port, "diagnose", server.put("runs/m", files_of("saved-model-2")))
    assert all(request.query["prefix"].startswith("runs/m") for request in server.requests if not request.name)


def test_no_network():
    assert rules(run(free_port(), "diagnose", "gs://models/m", status=1)) == ["cloud/unreachable"]


def test_a_public_file_opens_in_a_bucket_that_cannot_be_listed(server):
    server.mood = lambda request: None if request.name else 403
    assert rules(run(server.port, "diagnose", server.put("m", files_of("keras")) + "/three.keras")) == []


@pytest.mark.parametrize("command", ["diagnose", "fix"])
def test_an_object_is_replaced_while_it_is_read(server, tmp_path, command):
    def replace(request):
        server.generation += reads_values(request)

    server.mood = replace
    output = ("-o", tmp_path / "copy") if command == "fix" else ()
    url = server.put("m", files_of("training"))
    assert rules(run(server.port, command, url, *output, status=1)) == ["cloud/replaced"]
    assert not list(tmp_path.iterdir())


def test_a_restore_that_loses_the_bucket_blames_no_tensor(server):
    files = files_of("training")
    url = server.put("m", files)
    run(server.port, "inspect", url)
    opening = len(server.requests)
    server.mood = lambda request: 403 if len(server.requests) > 2 * opening and reads_values(request) else None
    report = run(server.port, "restore", url, "--device", "cpu", status=1)
    assert rules(report) == ["restore/stopped"] and "denied" in report["findings"][0]["message"]
    assert {tensor["status"] for tensor in report["tensors"]} == {"not_reached"}


def test_silence_times_out_and_can_be_cancelled(server):
    second_try, release = threading.Event(), threading.Event()

    def stall(request):
        if len(server.requests) > 1:
            second_try.set()
        release.wait(60)

    server.mood = stall
    process = start(server.port, "diagnose", "gs://models/m")
    assert second_try.wait(60)
    process.send_signal(signal.SIGINT)
    assert b"Cancelled" in process.communicate(timeout=30)[0]
    release.set()


@pytest.mark.parametrize("moods", [[], [503, 429], ["take half", "drop"], ["drop"], [404]])
def test_an_upload_resumes_and_ends_with_the_graph(server, moods):
    server.mood = first_times(moods, uploads)
    run(server.port, "fix", MODEL, "-o", "gs://models/copy")
    assert copy_in(server) == files_of("saved-model-2")
    assert list(server.objects)[-2:] == ["copy/variables/variables.index", "copy/saved_model.pb"]


@pytest.mark.parametrize("mood", [403, "flip a bit"])
def test_a_failed_upload_leaves_nothing(server, mood):
    server.mood = lambda request: mood if uploads(request) and request.name.endswith("saved_model.pb") else None
    assert "Nothing was" in run(server.port, "fix", MODEL, "-o", "gs://models/copy", status=2)["error"]
    assert server.objects == {}


def test_a_graph_whose_reply_was_lost_is_not_left_without_its_values(server):
    server.mood = first_times(
        ["drop", 403], lambda request: uploads(request) and request.name.endswith("saved_model.pb")
    )
    run(server.port, "fix", MODEL, "-o", "gs://models/copy", status=2)
    assert server.objects == {}


def test_a_target_with_an_empty_folder_name_is_refused(server):
    assert "//" in run(server.port, "fix", MODEL, "-o", "gs://models/a//b", status=2)["error"]
    assert not server.requests


@pytest.mark.parametrize(("refused", "theirs"), [("POST", None), ("PUT", b"theirs"), ("PUT", None)])
def test_a_failed_upload_does_not_remove_another_writer_s_file(server, refused, theirs):
    def lose_the_race(request):
        if request.command == refused and request.name.endswith("saved_model.pb"):
            server.objects[request.name] = theirs or files_of("saved-model-2")["saved_model.pb"]
            return 403 if request.body else None
        return None

    server.mood = lose_the_race
    run(server.port, "fix", MODEL, "-o", "gs://models/copy", status=2)
    assert list(copy_in(server)) == ["saved_model.pb"]


def test_what_another_writer_put_there_meanwhile_stays(server):
    def intrude(request):
        if uploads(request):
            server.objects["copy/saved_model.pb"] = b"theirs"

    server.mood = intrude
    assert "already exists" in run(server.port, "fix", MODEL, "-o", "gs://models/copy", status=2)["error"]
    assert copy_in(server) == {"saved_model.pb": b"theirs"}


def test_an_export_outlasts_an_outage(server):
    """More failures in a row than a bucket that has never answered is given."""
    server.mood = first_times([503] * 6, lambda request: request.name.endswith(".index"))
    run(server.port, "fix", MODEL, "-o", "gs://models/copy")
    assert copy_in(server) == files_of("saved-model-2")


@pytest.mark.parametrize("status", [400, 409, 412])
def test_another_refusal_is_told_in_the_server_s_words(server, status):
    server.mood = lambda request: status if request.command == "POST" or reads_values(request) else None
    error = run(server.port, "fix", MODEL, "-o", "gs://models/copy", status=2)["error"]
    assert "As the test asked" in error and "already exists" not in error and "denied" not in error
    assert rules(run(server.port, "diagnose", server.put("m", files_of("training")), status=1)) == ["cloud/refused"]


@pytest.mark.parametrize("url", ["gs://models/run//export", "gs://models/run"])
def test_a_name_with_two_slashes_opens(server, url):
    server.put("run//export", files_of("saved-model-2"))
    report = run(server.port, "diagnose", url)
    assert (report["open"], rules(report)) == ("gs://models/run//export", [])


def test_a_folder_s_placeholder_is_no_file(server):
    server.objects |= {"copy/": b"", "copy": b""}
    run(server.port, "fix", MODEL, "-o", "gs://models/copy")
    for url in ("gs://models/copy", "gs://models/copy/"):
        assert rules(run(server.port, "diagnose", url)) == []
