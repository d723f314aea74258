import sys
from pathlib import Path

import pytest

import savelens
from tests.python.conftest import FIXTURES

WRONG_PATH = "SavedModel file does not exist at: {}/{{saved_model.pbtxt|saved_model.pb}}"


def raised(exception):
    try:
        raise exception
    except Exception as error:
        return error


def test_an_exception_a_file_and_a_text_have_one_cause():
    message = WRONG_PATH.format("export")
    Path("train.log").write_text(f"OSError: {message}\n")
    results = [
        savelens.explain(raised(OSError(message))),
        savelens.explain("train.log"),
        savelens.explain(text=message),
        savelens.explain(f"Epoch 1\n{message}"),
    ]
    assert {result["causes"][0]["rule"] for result in results} == {"file/wrong-path"}
    assert all(result["causes"][0]["advice"][:30] in str(result) for result in results)


def test_the_printed_call_confirms_the_cause():
    error = raised(OSError(WRONG_PATH.format(FIXTURES / "saved-model-1/variables")))
    alone = savelens.explain(error)
    assert not alone["causes"][0]["confirmed"]
    call = str(alone).partition("import savelens; ")[2]
    assert eval(call, {"savelens": savelens, "error": error})["causes"][0]["confirmed"]


def test_a_message_of_several_megabytes_with_any_characters():
    error = raised(OSError("\udcff\0" * 2_000_000 + "\n" + WRONG_PATH.format("export")))
    assert savelens.explain(error)["paths"] == ["export"]


def test_by_default_it_takes_the_current_or_the_last_exception(monkeypatch):
    monkeypatch.delattr(sys, "last_value", raising=False)
    with pytest.raises(savelens.Error, match="no error to explain"):
        savelens.explain()
    monkeypatch.setattr(sys, "last_value", raised(OSError(WRONG_PATH.format("last"))), raising=False)
    assert savelens.explain()["paths"] == ["last"]
    try:
        raise OSError(WRONG_PATH.format("current"))
    except OSError:
        assert savelens.explain()["paths"] == ["current"]


def test_another_error_is_not_recognised():
    result = savelens.explain(raised(KeyError(0)))
    assert (result.ok, result["causes"]) == (False, [])
    assert "Not recognised" in str(result)


def test_a_missing_model_is_named():
    assert (
        "No model could be read at absent" in savelens.explain(None, "absent", text="Unknown layer: 'Mine'")["remark"]
    )


def test_a_missing_log_is_named():
    with pytest.raises(savelens.Error, match=r"absent\.log"):
        savelens.explain("absent.log")
