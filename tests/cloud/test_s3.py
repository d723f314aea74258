"""s3:// keeps the promises of gs://, before a server that checks every signature."""

import json
import os
import signal
import time
import uuid
from functools import partial

import pytest
from conftest import KEY, ROOT, SECRET, files_of, first_times, free_port, place, rules, run, start, with_large_asset
from minio.credentials import AssumeRoleProvider
from minio_server import REGION, Minio, Relay

FIXTURES = ROOT / "tests/fixtures"
pytestmark = pytest.mark.skipif(
    not os.environ.get("MINIO_SERVER"), reason="MinIO comes from conda-forge, and needs micromamba on the PATH"
)
NO_KEYS = {"AWS_ACCESS_KEY_ID": "", "AWS_SECRET_ACCESS_KEY": ""}


@pytest.fixture(scope="module")
def s3(tmp_path_factory):
    with Minio(os.environ["MINIO_SERVER"], tmp_path_factory.mktemp("minio")) as server:
        yield server


@pytest.fixture
def relay(s3):
    with Relay(s3.port) as server:
        yield server


@pytest.fixture
def cli(relay):
    return partial(run, relay.port, AWS_REGION=REGION, SAVELENS_TIMEOUT="20")


@pytest.fixture
def prefix():
    return uuid.uuid4().hex


@pytest.fixture(scope="module")
def large(tmp_path_factory):
    return place(tmp_path_factory.mktemp("large"), with_large_asset(20) | {"assets.extra/empty": b""})


def joins(request):
    return request.command == "POST" and "uploadId" in request.path


def sends_part(request):
    return "partNumber=2" in request.path


def sends_graph(request):
    return request.command == "PUT" and request.path.endswith("saved_model.pb")


@pytest.mark.parametrize("name", ["saved-model-2", "training", "sharded", "frozen", "keras/three.keras"])
def test_a_model_is_what_it_is_on_the_disk(s3, cli, name):
    folder = name.partition("/")[0]
    s3.put(f"mit Raum + ü=#?&<%41/{folder}", files_of(folder))
    url = f"s3://models/mit Raum + ü=#?&<%41/{name}"
    remote, local = (cli("inspect", path, "--stats") for path in (url, FIXTURES / name))
    assert remote["variables"] or remote["graphs"]
    assert (remote["variables"], remote["graphs"]) == (local["variables"], local["graphs"])
    assert cli("restore", url, "--device", "cpu")["passed"]


def test_dots_lead_to_no_other_bucket(s3, cli, relay, prefix):
    s3.put(prefix, files_of("keras"))
    assert rules(cli("diagnose", f"s3://../models/{prefix}/three.keras", status=1)) == ["cloud/refused"]
    assert [request.path for request in relay.requests] == [f"/../models/{prefix}/three.keras"]


def test_a_listing_of_several_pages_is_whole(s3, cli, relay, prefix):
    url = s3.put(prefix, files_of("training") | {f"a{number}": b"" for number in range(1001)})
    assert rules(cli("diagnose", url)) == []
    assert any("continuation-token" in request.path for request in relay.requests)


def test_the_steps_of_a_run_are_read(s3, cli, prefix):
    remote, local = (
        cli("steps", path, "--all") for path in (s3.put(prefix, files_of("training")), FIXTURES / "training")
    )
    assert [step["state"] for step in remote["steps"]] == [step["state"] for step in local["steps"]] != []


def test_the_bucket_s_own_region_is_found(s3, cli, prefix):
    assert rules(cli("diagnose", s3.put(prefix, files_of("training")), AWS_REGION="")) == []


def test_a_profile_gives_the_keys(s3, cli, prefix, tmp_path):
    (tmp_path / "keys").write_text(f"[work]\naws_access_key_id = {KEY}\naws_secret_access_key = {SECRET}\n")
    variables = NO_KEYS | {"AWS_SHARED_CREDENTIALS_FILE": str(tmp_path / "keys"), "AWS_PROFILE": "work"}
    assert rules(cli("diagnose", s3.put(prefix, files_of("training")), **variables)) == []


@pytest.mark.parametrize(
    "variables",
    [
        NO_KEYS,
        {"AWS_SECRET_ACCESS_KEY": "wrong-secret"},
        {"AWS_ACCESS_KEY_ID": "nobody"},
        {"AWS_SESSION_TOKEN": "wrong-token"},
    ],
)
def test_wrong_credentials_are_the_only_finding(s3, cli, prefix, variables):
    report = cli("diagnose", s3.put(prefix, files_of("training")), status=1, **variables)
    assert rules(report) == ["cloud/not-signed-in"] and "aws configure" in report["findings"][0]["advice"]
    assert "wrong-" not in json.dumps(report)


def test_temporary_credentials_work(s3, cli, prefix):
    keys = AssumeRoleProvider(f"http://127.0.0.1:{s3.port}", KEY, SECRET, region=REGION).retrieve()
    variables = {
        "AWS_ACCESS_KEY_ID": keys.access_key,
        "AWS_SECRET_ACCESS_KEY": keys.secret_key,
        "AWS_SESSION_TOKEN": keys.session_token,
    }
    cli("fix", FIXTURES / "saved-model-2", "-o", f"s3://models/{prefix}", **variables)
    assert s3.files(prefix) == files_of("saved-model-2")


def test_a_public_file_opens_in_a_bucket_that_cannot_be_listed(s3, cli):
    url = s3.put("public", files_of("keras")) + "/three.keras"
    grant = {"Effect": "Allow", "Principal": "*", "Action": "s3:GetObject", "Resource": "arn:aws:s3:::models/public/*"}
    s3.client.set_bucket_policy("models", json.dumps({"Version": "2012-10-17", "Statement": [grant]}))
    assert rules(cli("diagnose", url, **NO_KEYS)) == []


def test_an_endpoint_that_is_no_url_is_named(cli):
    report = cli("diagnose", "s3://models/run", status=1, AWS_ENDPOINT_URL="http://127.0.0.1:port")
    assert rules(report) == ["cloud/unreachable"] and "127.0.0.1:port" in json.dumps(report)


def test_absence_is_told_apart(cli):
    assert rules(cli("diagnose", "s3://models/nothing", status=1)) == ["file/not-found"]
    assert rules(cli("diagnose", "s3://no-such-bucket/model", status=1)) == ["cloud/no-bucket"]
    assert rules(run(free_port(), "diagnose", "s3://models/m", status=1)) == ["cloud/unreachable"]


@pytest.mark.parametrize(
    "moods", [[(503, "SlowDown"), (500, "InternalError")], [(400, "RequestTimeout")], ["drop"] * 2, [(200, "Portal")]]
)
@pytest.mark.parametrize("part", ["list-type", ".data-"])
def test_reading_goes_on(s3, cli, relay, prefix, moods, part):
    relay.mood = first_times(moods, lambda request: part in request.path)
    assert rules(cli("diagnose", s3.put(prefix, files_of("training")))) == []


@pytest.mark.parametrize(
    ("mood", "rule"),
    [
        ((403, "AccessDenied"), "cloud/forbidden"),
        ((403, "InvalidObjectState"), "cloud/refused"),
        ((400, "ExpiredToken"), "cloud/not-signed-in"),
    ],
)
def test_a_refusal_is_told_in_the_server_s_words(s3, cli, relay, prefix, mood, rule):
    relay.mood = lambda request: mood if ".data-" in request.path else None
    report = cli("diagnose", s3.put(prefix, files_of("training")), status=1)
    assert rules(report) == [rule] and mood[1] in report["findings"][0]["message"]


def test_an_object_is_replaced_while_it_is_read(s3, cli, relay, prefix):
    def replace(request):
        if ".data-" in request.path:
            s3.put(prefix, {name: data[::-1] for name, data in files_of("training").items() if ".data-" in name})

    relay.mood = replace
    assert rules(cli("diagnose", s3.put(prefix, files_of("training")), status=1)) == ["cloud/replaced"]


@pytest.mark.parametrize("moods", [[], ["drop"], [(503, "SlowDown")], [(200, "InternalError")]])
@pytest.mark.parametrize("when", [sends_part, joins, sends_graph])
def test_an_upload_goes_on_and_ends_with_the_graph(s3, cli, relay, prefix, large, moods, when):
    relay.mood = first_times(moods, when)
    assert rules(cli("fix", large, "-o", f"s3://models/{prefix}")) == []
    assert s3.files(prefix) == with_large_asset(20) | {"assets.extra/empty": b""}
    assert sends_graph([request for request in relay.requests if request.command != "GET"][-1])
    assert "already exists" in cli("fix", large, "-o", f"s3://models/{prefix}", status=2)["error"]


def test_a_graph_that_arrives_after_a_cancel_is_removed(s3, relay, prefix):
    def cancel_and_dawdle(request):
        if sends_graph(request):
            process.send_signal(signal.SIGINT)
            time.sleep(2)

    relay.mood = cancel_and_dawdle
    arguments = "fix", FIXTURES / "saved-model-2", "-o", f"s3://models/{prefix}"
    process = start(relay.port, *arguments, AWS_REGION=REGION, SAVELENS_TIMEOUT="20")
    assert b"Cancelled" in process.communicate(timeout=60)[0]
    time.sleep(2)
    assert s3.files(prefix) == {}


def test_a_graph_that_may_yet_arrive_keeps_its_values(s3, cli, relay, prefix):
    stall = first_times([True], sends_graph)
    relay.mood = lambda request: time.sleep(8) if stall(request) else (403, "No") if sends_graph(request) else None
    report = cli("fix", FIXTURES / "saved-model-2", "-o", f"s3://models/{prefix}", status=2, SAVELENS_TIMEOUT="2")
    assert "cannot tell" in report["error"] and "variables/variables.index" in s3.files(prefix)


@pytest.mark.parametrize("mood", [(403, "AccessDenied"), "change a byte"])
@pytest.mark.parametrize("when", [sends_part, joins, sends_graph])
def test_a_failed_upload_leaves_nothing(s3, cli, relay, prefix, large, mood, when):
    relay.mood = lambda request: mood if when(request) else None
    assert "Nothing was" in cli("fix", large, "-o", f"s3://models/{prefix}", status=2)["error"]
    assert s3.files(prefix) == {}
    assert not s3.client._list_multipart_uploads("models", prefix=f"{prefix}/assets.extra/large").uploads


@pytest.mark.parametrize(("name", "when"), [("saved_model.pb", sends_graph), ("assets.extra/large", joins)])
def test_what_another_writer_put_there_meanwhile_stays(s3, cli, relay, prefix, large, name, when):
    theirs = {name: (large / name).read_bytes()}
    relay.mood = lambda request: s3.put(prefix, theirs) if when(request) else None
    assert "already exists" in cli("fix", large, "-o", f"s3://models/{prefix}", status=2)["error"]
    assert s3.files(prefix) == theirs
