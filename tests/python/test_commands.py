import copy
import inspect
import json
import re
import shutil
import subprocess
import sys
from importlib import metadata
from pathlib import Path

import pytest

import savelens
from tests.python.conftest import FIXTURES, LAUNCHERS, MOVED

COMMANDS = [name for name in savelens.__all__ if name.islower()]
CONVOLUTION = FIXTURES / "keras/two.h5"


def cli(*arguments):
    return subprocess.run([LAUNCHERS / "savelens-cli", *arguments], capture_output=True, text=True)


def test_there_is_a_function_for_each_command():
    listed = cli("--help").stdout.lower().partition("subcommands:")[2]
    assert sorted(re.findall(r"^  (\w+)  ", listed, re.MULTILINE)) == sorted(COMMANDS)


@pytest.mark.parametrize("command", COMMANDS)
def test_the_keywords_are_the_options(command):
    declared = re.findall(r"^ {2,10}((?:-[-\w]+,? *)+)", cli(command, "--help").stdout, re.MULTILINE)
    options = set(re.findall(r"--([-\w]+)", " ".join(declared))) - {"help", "json"}
    parameters = set(inspect.signature(getattr(savelens, command)).parameters)
    parameters -= {"path", "more", "a", "b", "log", "text", "names", "out"}
    assert {name.rstrip("_").replace("_", "-") for name in parameters} == options


def test_a_result_is_the_json_and_the_status():
    result = savelens.diagnose(MOVED, gpus=0)
    assert json.loads(json.dumps(result, indent=1)) == json.loads(cli("diagnose", MOVED, "--gpus=0", "--json").stdout)
    assert (result.status, result.ok) == (1, False)
    assert str(copy.deepcopy(result)) == str(result)
    assert savelens.diagnose(MOVED, ignore="state/stale-path").ok


def test_a_repaired_copy_restores():
    fixed = savelens.fix(MOVED, "fixed")
    assert fixed.ok
    assert fixed["verdict"] in cli("fix", MOVED, "-o", "again").stdout
    assert savelens.restore(fixed["open"], device="cpu")["passed"]
    assert not savelens.diff(MOVED, "fixed", tolerance=0)["differs"]


def test_a_keras_file_migrates():
    migrated = savelens.convert(CONVOLUTION, Path("new"), to="keras", keras="3.10")
    assert savelens.inspect(migrated["open"])["format"] == "keras_archive"


def test_status_2_raises_with_the_message(tmp_path):
    with pytest.raises(savelens.Error, match=re.escape(f"{tmp_path} already exists")):
        savelens.fix(MOVED, tmp_path)
    with pytest.raises(savelens.Error, match="“fatal” is not error"):
        savelens.diagnose(MOVED, fail_on="fatal")


@pytest.mark.parametrize("name", ["-x", "--json", "--help", "steps", "[a,b]", "[[aa]]", "a b;$c", "模型", "\udcff"])
def test_a_path_is_never_taken_for_anything_else(name):
    shutil.copy(CONVOLUTION, name)
    assert savelens.inspect(name)["format"] == "keras_h5"
    assert savelens.diagnose(FIXTURES / "keras/two-weights.h5", against=name, keras="2.15")["match"]["variables"]
    assert [bool(model["open"]) for model in savelens.diagnose(name, name)["models"]] == [True, True]


def test_a_tilde_is_the_home_folder(monkeypatch):
    monkeypatch.setenv("HOME", str(FIXTURES))
    assert savelens.inspect("~/frozen")["format"] == "graph_def"


@pytest.mark.parametrize(
    ("options", "names"),
    [
        ({"rename": [("w", "ab"), ("a", "")]}, ["b"]),
        ({"rename": {"[v,w]": "-[x,y]"}}, ["-[x,y]"]),
        ({"rename": {"w": "--json"}}, ["--json"]),
    ],
)
def test_patterns_arrive_as_they_are(options, names):
    copied = savelens.fix(FIXTURES / "saved-model-1/variables/variables", "copy", **options)
    assert sorted(variable["name"] for variable in savelens.inspect(copied["open"])["variables"]) == names


def test_a_pattern_in_brackets_is_no_list():
    with pytest.raises(savelens.Error, match=re.escape("“[X,Y]”")):
        savelens.fix(MOVED, "copy", drop="[X,Y]")


def test_a_shape_is_a_tuple():
    assert savelens.summary(CONVOLUTION, input={"image": (7, None, 4, 2)})["outputs"][0]["shape"] == [7, 2]


@pytest.mark.parametrize(
    "call",
    [
        lambda: savelens.diagnose(CONVOLUTION, keras=3.10),
        lambda: savelens.diagnose(object()),
        lambda: savelens.fix(MOVED, "copy", rename=("ab", "cd")),
    ],
)
def test_a_value_that_would_be_misread_is_refused(call):
    with pytest.raises(TypeError):
        call()


def test_an_empty_choice_of_repairs_is_not_all_of_them():
    with pytest.raises(ValueError, match="only is empty"):
        savelens.fix(MOVED, "copy", only=[])


def test_a_flag_counts_by_its_truth():
    assert [savelens.fix(MOVED, "copy", dry_run=value)["written"] for value in (1, 0)] == [False, True]


def test_it_needs_and_imports_nothing_else():
    assert [need for need in metadata.requires("savelens") or [] if "extra ==" not in need] == []
    code = "import sys; old = set(sys.modules); import savelens; savelens.rules(); print(*set(sys.modules) - old)"
    imported = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout.split()
    assert {name.partition(".")[0] for name in imported} - sys.stdlib_module_names == {"savelens"}


def test_the_version_is_the_programs():
    printed = subprocess.run([sys.executable, "-m", "savelens", "--version"], capture_output=True, text=True).stdout
    assert printed.split() == ["Savelens", savelens.__version__]


def test_the_launcher_passes_on_the_status_and_a_closed_pipe():
    assert [cli("diagnose", path).returncode for path in (FIXTURES / "frozen", MOVED, "--no")] == [0, 1, 2]
    with subprocess.Popen([LAUNCHERS / "savelens-cli", "rules"], stdout=subprocess.PIPE) as child:
        child.stdout.close()
    assert child.returncode == -13
