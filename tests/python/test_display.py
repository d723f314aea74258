import shutil
from html.parser import HTMLParser
from pathlib import Path
from xml.etree import ElementTree

import pytest

import savelens
from tests.python.conftest import FIXTURES, MOVED

MODELS = [MOVED, Path("absent"), *(path for path in FIXTURES.iterdir() if path.is_dir()), *FIXTURES.glob("keras/*")]
CALLS = {
    "inspect": lambda path: savelens.inspect(path, stats=True),
    "summary": lambda path: savelens.summary(path, shapes=True, weights=True),
    "diagnose": lambda path: savelens.diagnose(path, against=FIXTURES / "saved-model-1"),
    "several": lambda path: savelens.diagnose(path, MOVED),
    "fix": lambda path: savelens.fix(path, "copy", dry_run=True),
    "convert": lambda path: savelens.convert(path, "copy", to="frozen", dry_run=True),
    "restore": lambda path: savelens.restore(path, device="cpu"),
    "diff": lambda path: savelens.diff(path, FIXTURES / "saved-model-2"),
    "steps": savelens.steps,
    "extract": lambda path: savelens.extract(path, f"{path.name}.npz"),
    "graph": savelens.graph,
    "explain": lambda path: savelens.explain(None, path, text="NotFoundError: Key dense/bias not found in checkpoint"),
}


class Page(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.tags, self.attributes, self.text = set(), set(), ""
        self.feed(html)

    def handle_starttag(self, tag, attributes):
        self.tags.add(tag)
        self.attributes.update(name for name, _ in attributes)

    def handle_data(self, text):
        self.text += text


def words(text):
    return "".join(text.split())


@pytest.mark.parametrize("call", CALLS)
def test_text_and_html_say_the_same_of_every_model(call):
    shown = 0
    for path in MODELS:
        try:
            result = CALLS[call](path)
        except savelens.Error as refusal:
            assert not str(refusal).startswith(("savelens-cli", "Stopped"))
            continue
        shown += 1
        text = words(str(result))
        assert text, path
        assert words(result.get("verdict", "")) in text
        assert all(words(finding["message"]) in text for finding in result.get("findings", [])), path
        if html := result._repr_html_():
            assert words(Page(html).text) == text
    assert shown >= 2


def test_names_stay_text():
    name = "<img src=x onerror=alert(1)>\"'$a$&amp;"
    savelens.fix(FIXTURES / "saved-model-1/variables/variables", "named", rename={"w": name + "\x1b[2J\u202e"})
    folder = Path("named").rename(name)
    results = [call(folder) for key, call in CALLS.items() if key in ("inspect", "diagnose", "several", "diff")]
    results.append(savelens.explain(OSError(f"SavedModel file does not exist at: {name}/{{saved_model.pb}}")))
    for result in results:
        page = Page(result._repr_html_())
        assert page.tags <= {"div", "b", "span", "table", "thead", "tbody", "tr", "th", "td"}
        assert page.attributes <= {"class", "style"}
        assert "<img src=x" in page.text
        assert not {"\x1b", "\u202e"} & set(page.text + str(result))
    assert name + r"\x1b[2J\u202e" in Page(results[0]._repr_html_()).text


def test_names_stay_text_in_the_graph():
    Path("g.pbtxt").write_text('node { name: "<script>&" op: "Placeholder" attr { key: "dtype" value { type: 1 } } }')
    picture = ElementTree.fromstring(savelens.graph("g.pbtxt", expand_all=True)._repr_svg_())
    assert "<script>&" in picture.itertext()


def test_a_long_table_says_what_it_leaves_out():
    rules = savelens.rules()
    assert f"and {len(rules['rules']) - 60} more" in str(rules)


def test_the_graph_shows_as_svg_and_leaves_no_file(tmp_path, monkeypatch):
    monkeypatch.setattr("tempfile.tempdir", str(tmp_path))
    graph = savelens.graph(FIXTURES / "keras/two.h5")
    assert "depthwise" in "".join(ElementTree.fromstring(graph._repr_svg_()).itertext())
    assert (graph._repr_html_(), graph["file"], list(tmp_path.iterdir())) == (None, None, [])
    assert savelens.graph(FIXTURES / "keras/two.h5", "kept.svg").svg == Path("kept.svg").read_text() == graph.svg


def test_a_part_of_a_graph_is_shown_as_such():
    whole = Path(shutil.copy(MOVED / "model.ckpt-4000.meta", "cut.meta")).read_bytes()
    Path("cut.meta").write_bytes(whole[: len(whole) // 2])
    page = Page(savelens.graph("cut.meta")._repr_html_())
    assert "img" in page.tags
    assert "the part of the graph that could be read" in page.text
