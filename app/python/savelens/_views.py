"""What a person sees of each command's JSON."""

from __future__ import annotations

from typing import Any, Dict, Iterable, Iterator, Sequence

from ._document import Block, Field, Heading, Table

Json = Dict[str, Any]

TOO_LARGE_TO_SHOW = Field("", "It is too large to show here. savelens.open() shows it in the window.")

_MOST_FINDINGS = 30


def has_answer(answer: Json) -> bool:
    """False if the command could not read the model, and only says why."""
    return not answer.keys() <= {"schema", "findings", "error", "file"}


def no_answer(answer: Json) -> Iterator[Block]:
    yield Field("", answer.get("error"))
    yield from _findings(answer.get("findings", []))


def diagnosis(answer: Json) -> Iterator[Block]:
    if "models" in answer:
        rows = [
            [model["path"], model["verdict"], _listed(one["rule"] for one in model["findings"])]
            for model in answer["models"]
        ]
        yield Table(["Model", "Verdict", "Findings"], "lll", rows)
        return
    yield from _verdict(answer, _tone(answer["findings"]))
    yield from _findings(answer["findings"])
    misfits = [one for one in (answer["match"] or {}).get("variables", []) if one["status"] != "fits"]
    if misfits:
        yield Heading("Variables that do not fit")
        rows = [[one["variable"], _words(one["status"]), one["proposed"] or ""] for one in misfits]
        yield Table(["Variable", "Status", "Proposed source"], "lll", rows)


def export(answer: Json) -> Iterator[Block]:
    yield from _verdict(answer, _tone(answer["findings"]) if answer["written"] else "")
    yield Field("To load it", answer["loading_code"], is_code=True)
    if answer["tensorflow"]:
        yield Field("In TensorFlow", "Outputs: " + _words(answer["tensorflow"]["outputs"]))
    if answer["repairs"]:
        yield Heading("What changes")
        yield Table(["Rule", "Change"], "ll", [[one["rule"], one["summary"]] for one in answer["repairs"]])
    if answer["edits"]:
        yield Heading("Edits")
        yield Table(["Part", "Edit"], "ll", [[one["layer"], one["edit"]] for one in answer["edits"]])
    if answer["outputs"]:
        yield Heading("Inputs and outputs")
        rows = [[side[:-1], *end] for side in ("inputs", "outputs") for end in answer[side].items()]
        yield Table(["Side", "Key", "Tensor"], "lll", rows)
    yield from _findings(answer["findings"])


def restoration(answer: Json) -> Iterator[Block]:
    yield from _verdict(answer, "good" if answer["passed"] else "error")
    yield from (Field("", remark) for remark in answer["remarks"])
    yield Field("Proved", answer["proved"])
    yield Field("Not proved", answer["not_proved"])
    if answer["tensorflow"]:
        loaded = "loads" if answer["tensorflow"]["loaded"] else "does not load"
        yield Field("In TensorFlow", f"{answer['tensorflow']['version']} {loaded} it.")
    rows = [
        [one["device"], one.get("name", ""), _size(one["restored_bytes"]), _size(one["planned_bytes"])]
        for one in answer["devices"]
    ]
    yield Table(["Device", "Name", "Restored", "Needed"], "llrr", rows)
    rows = [[_label(one), _words(one["status"])] for one in answer["tensors"] if one["status"] != "ok"]
    yield Table(["Tensor", "Result"], "ll", rows)
    yield from _findings(answer["findings"])


def inspection(answer: Json) -> Iterator[Block]:
    if answer["format"] is not None:
        yield Heading(answer["open"] or "A packed model", _words(answer["format"]))
        yield Field("Written by", answer["keras_version"] and "Keras " + answer["keras_version"])
        yield Field("Also here", _listed(answer["alternatives"]))
        rows = [[one["name"], one["role"], _size(one["bytes"]) or "missing"] for one in answer["files"]]
        yield Table(["File", "Role", "Size"], "llr", rows)
    if answer["variables"]:
        yield from _variables(answer["variables"])
    for one in answer["graphs"]:
        yield Heading("Graph", _listed(one["tags"]))
        yield Field("Nodes", f"{one['nodes']:,}, and {one['function_nodes']:,} in {one['functions']:,} functions")
        yield Field("Written by", one["tensorflow_version"] and "TensorFlow " + one["tensorflow_version"])
        yield Field("Devices", _listed(one["devices"]))
        rows = [
            [signature["name"], side[:-1], end["name"], _type(end)]
            for signature in one["signature_defs"]
            if not signature["name"].startswith("__saved_model_")
            for side in ("inputs", "outputs")
            for end in signature[side]
        ]
        yield Table(["Signature", "Side", "Name", "Type"], "llll", rows)
    yield from _findings(answer["findings"])


def summary(answer: Json, lists_weights: bool) -> Iterator[Block]:
    counts = f"{_count(answer['trainable'])} trainable, {_count(answer['multiply_adds'])} multiply-adds"
    yield Heading(f"{_count(answer['parameters'])} parameters", counts)
    if not answer["complete"]:
        yield Field("", "This is the part of the model that could be read.")
    for side in ("inputs", "outputs"):
        yield Field(side.capitalize(), _listed(f"{end['name']} {_type(end)}" for end in answer[side]))
    rows = [
        [
            layer["name"],
            layer["type"] or "",
            ", ".join(map(_shape, layer["outputs"])),
            _count(layer["parameters"]),
            _count(layer["multiply_adds"]),
        ]
        for layer in answer["layers"]
    ]
    yield Table(["Layer", "Type", "Output", "Parameters", "Multiply-adds"], "lllrr", rows)
    if lists_weights:
        yield Table(["Weight", "Type"], "ll", [[one["name"], _type(one)] for one in answer["weights"]])
    yield Table(["Tensor", "Shape"], "ll", [[name, _shape(shape)] for name, shape in answer.get("shapes", {}).items()])


def comparison(answer: Json) -> Iterator[Block]:
    yield Heading(answer["verdict"], tone="" if answer["differs"] else "good")
    yield Field("A", answer["a"], is_code=True)
    yield Field("B", answer["b"], is_code=True)
    variables = answer["variables"]
    rows = []
    for one in variables["changed"]:
        a, b = (_type({"dtype": dtype, "shape": shape}) for dtype, shape in zip(one["dtype"], one["shape"]))
        rows.append([one["variable"], a if a == b else f"{a} → {b}", _number(one["max_abs_diff"])])
    yield Table(["Changed", "Type", "Largest difference"], "llr", rows)
    yield Table(["Moved from", "To"], "ll", [[one["a"], one["b"]] for one in variables["moved"]])
    kinds = {"only_a": "only in A", "only_b": "only in B", "unmoved": "unmoved", "unreadable": "unreadable"}
    moved = {"only_" + side: {one[side] for one in variables["moved"]} for side in "ab"}
    rows = [[name, kinds[kind]] for kind in kinds for name in variables[kind] if name not in moved.get(kind, ())]
    yield Table(["Variable", "Is"], "ll", rows)
    rows = [
        [part[:-1], one["name"], "differs in " + _listed(one["fields"])]
        if isinstance(one, dict)
        else [part[:-1], one, kinds.get(kind, kind)]
        for part, changes in (answer["graph"] or {}).items()
        for kind, entries in changes.items()
        for one in entries
    ]
    yield Table(["Part", "Name", "Change"], "lll", rows)


def steps(answer: Json) -> Iterator[Block]:
    is_sound = all(step["state"] in ("sound", "not_checked") for step in answer["steps"])
    yield Heading(answer["verdict"], tone="good" if is_sound else "warning")
    yield Field("Last sound step", answer["last_sound"], is_code=True)
    if any(step["state"] == "not_checked" for step in answer["steps"]):
        yield Field("", "Only a sample was read. Pass all=True to read every step.")
    yield Field("Never move", _listed(answer["unmoved"]))
    rows = [[one["name"], _words(one["state"]), _number(one["loss"]), one["problem"] or ""] for one in answer["steps"]]
    yield Table(["Step, newest first", "State", "Loss", "Problem"], "llrl", rows[::-1])


def extraction(answer: Json) -> Iterator[Block]:
    yield Heading(f"Tensors written: {len(answer['tensors']):,}", answer["file"])
    yield Field("", answer["incomplete"])
    for kind in ("converted", "skipped"):
        yield Table([kind.capitalize(), "Reason"], "ll", [[one["name"], one["reason"]] for one in answer[kind]])


def rules(answer: Json) -> Iterator[Block]:
    rows = [[one["rule"], one["severity"], one["title"]] for one in answer["rules"]]
    yield Table(["Rule", "Severity", "Title"], "lll", rows)


def graph(answer: Json) -> Iterator[Block]:
    yield Heading(f"Boxes: {answer['boxes']:,}. Edges: {answer['edges']:,}.", answer["file"] or "")
    if answer["file"] is None:
        yield Field("", "The picture is in .svg. To write it to a file, pass output=.")
    if not answer["complete"]:
        yield Field("", "This is the part of the graph that could be read.")
    if answer["edges_left_out"]:
        yield Field("", f"The {answer['edges_left_out']:,} longest edges are not drawn.")


def explanation(answer: Json, call: str | None = None, opened: tuple[str, Json] | None = None) -> Iterator[Block]:
    """`call` starts the arguments that would open a model. `opened` is the path and the target of one that was."""
    causes = answer["causes"]
    shown = [cause for cause in causes if cause["confirmed"]] or causes[:1]
    for cause in shown:
        lead, tone = ("Confirmed", "error") if cause["confirmed"] else ("Most likely", "warning")
        yield Heading(f"{lead}: {cause['title']}", "Savelens · " + cause["rule"], tone)
        yield Field("", cause["message"])
        yield Field("What to change", cause["advice"])
        if opened is not None and cause["repair"]:
            path, options = opened
            options = {**options, "only": cause["rule"]} if cause["repair_only_if_named"] else options
            keywords = "".join(f", {name}={value!r}" for name, value in options.items())
            yield Field("fix() would", cause["repair"])
            yield Field("To write a copy", f"savelens.fix({path!r}, 'fixed'{keywords})", is_code=True)
    yield from (Field("Misleading hint", lead) for lead in answer["false_leads"])
    if causes and not causes[0]["confirmed"]:
        yield Field("Other causes", "; ".join(cause["title"] for cause in causes[1:]))
        yield Field("Ruled out", _listed(answer["ruled_out"]))
    yield Field("", answer["remark"])
    yield Field("Hint", answer["hint"])
    if call is not None and (answer["files_can_tell"] or (answer["hint"] and answer["paths"])):
        path = next(iter(answer["paths"]), "PATH OF THE MODEL")
        yield Field("To confirm it", f"import savelens; savelens.explain({call}{path!r})", is_code=True)


def _verdict(answer: Json, tone: str) -> Iterator[Block]:
    yield Heading(answer["verdict"], tone=tone)
    if answer.get("written", True):
        yield Field("Path to load", answer["open"], is_code=True)
    yield Field("Not checked", "; ".join(one["what"] for one in answer.get("not_checked", [])))


def _findings(findings: Sequence[Json]) -> Iterator[Block]:
    for finding in findings[:_MOST_FINDINGS]:
        yield Heading(f"{finding['severity'].capitalize()}: {finding['title']}", finding["rule"], finding["severity"])
        yield Field("", finding["message"])
        yield Field("TensorFlow says", finding["tensorflow_says"])
        yield Field("What to change", finding["advice"])
        if finding["repair"]:
            how = f" To apply it, pass only={finding['rule']!r}." if finding["repair_only_if_named"] else ""
            yield Field("fix() would", finding["repair"] + how)
    if len(findings) > _MOST_FINDINGS:
        yield Heading(f"And {len(findings) - _MOST_FINDINGS:,} more findings", "which the mapping has")


def _variables(variables: Sequence[Json]) -> Iterator[Block]:
    yield Heading("Variables", f"{len(variables):,}, with {_size(sum(one['bytes'] or 0 for one in variables))}")
    figures = ("min", "max", "mean", "nan", "inf") if any(one.get("stats") for one in variables) else ()
    rows = [
        [_label(one), _type(one), _size(one["bytes"]), *(_number((one.get("stats") or {}).get(f)) for f in figures)]
        for one in variables
    ]
    yield Table(["Name", "Type", "Size", *figures], "llr" + "r" * len(figures), rows)


def _tone(findings: Sequence[Json]) -> str:
    severities = {finding["severity"] for finding in findings}
    return next((tone for tone in ("error", "warning") if tone in severities), "good")


def _listed(names: Iterable[str], most: int = 8) -> str:
    unique = list(dict.fromkeys(names))
    return ", ".join(unique[:most]) + (f" and {len(unique) - most:,} more" if len(unique) > most else "")


def _label(tensor: Json) -> str:
    return str(tensor.get("variable") or tensor["name"])


def _words(name: str) -> str:
    return name.replace("_", " ")


def _shape(shape: Sequence[int] | None) -> str:
    return "?" if shape is None else f"[{', '.join('?' if size < 0 else str(size) for size in shape)}]"


def _type(tensor: Json) -> str:
    return f"{tensor['dtype'] or '?'} {_shape(tensor['shape'])}"


def _count(count: int | None) -> str:
    return "?" if count is None else f"{count:,}"


def _number(number: float | None) -> str:
    if number is None:
        return ""
    return f"{number:,}" if isinstance(number, int) else f"{number:.4g}"


def _size(count: int | None) -> str:
    if count is None:
        return ""
    power = min((count.bit_length() - 1) // 10, 4)
    return f"{count} B" if power < 1 else f"{count / 1024**power:.1f} {' KMGT'[power]}iB"
