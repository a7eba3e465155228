"""YAML from a user is read as written, or refused with its line."""

import json
from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from deskgym_tasks import ScenarioError
from deskgym_tasks.strict_yaml import Document

LAUGHS = "a0: &a0 [x, x]\n" + "".join(f"a{n + 1}: &a{n + 1} [*a{n}, *a{n}]\n" for n in range(60))


@pytest.mark.parametrize(
    ("text", "value"),
    [
        *((f"a: {word}", word) for word in ("14:00", "2025-07-15", "no", "ON", "007", "1.10", "1e3", "C#")),
        ('a: "post in #team"', "post in #team"),
        ("a: 'null'", "null"),
        ('a: ""', ""),
        ("a: |\n  #team\n  # two\n", "#team\n# two\n"),
        ("a: one\n  two", "one two"),
        ("# top\na: x  # why\n#b: off\n# end", "x"),
        ("a: [x] # why\n#b: off", ["x"]),
        ("a:  # why\n  # what\n  - b: x\n    #c: off\n  #- off\n", [{"b": "x"}]),
        ("a: {b: null, c: ~}", {}),
        ("---\na: x\n...\n", "x"),
        ("\ufeffa: |\r\n  x\r\n  y\r\n", "x\ny\n"),
        ("a: |\n  Total:\xa05\xa0kg", "Total:\xa05\xa0kg"),
        ("a:\tx\ty", "x\ty"),
        ('a: ["₹🙂🙂🙂 #a", "#b"]', ["₹🙂🙂🙂 #a", "#b"]),
    ],
)
def test_a_value_is_read_as_written(text, value):
    assert Document(text).data == {"a": value}


@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize(
    ("text", "line", "cause"),
    [
        ("a: #team", 2, 'drop "#team" as a comment'),
        ("a: post in #team today", 2, 'drop "#team today"'),
        ("a: post in  #team", 2, 'drop "#team"'),
        ("a: Invoice # 42", 2, 'drop "# 42"'),
        ("a: post in\n  #team today\nb: x", 3, 'drop "#team today"'),
        ("a:\n  #team is where\n  we post", 3, 'drop "#team is where"'),
        ("a:\n  - #team\n  - b", 3, 'drop "#team"'),
        ("a: [#team]\nb: x", 2, 'drop "#team]"'),
        ("a: [b, #team\n  ]", 2, 'drop "#team"'),
        ('a: [\n  "b",\n  #team\n  ]', 4, 'drop "#team"'),
        ("a: " + "[" * 17 + "]" * 17, 2, "nested more than 16 deep"),
        ("a:\nb: x", 2, "a: this has no value"),
        ("a: {body: Hello, Bob}", 2, "if it is text after a comma"),
        ("a: x\nb: y\na: z", 4, '"a" is already given on line 2'),
        ("a: null\na: z", 3, "already given"),
        ("a: !urgent news", 2, "tags"),
        ("a: &co news", 2, "anchors"),
        ("a: *star", 2, "aliases"),
        (LAUGHS, 2, "anchors"),
        ("a: Re: lunch", 2, "colon"),
        ('a: "open\nb: x\n', 2, "quote mark"),
        ("a: {{name}}", 2, "bracket"),
        ("a:\n\t- x", 3, "indented with a tab"),
        ("a:\n  b: x\n\tc: y", 4, "indented with a tab"),
        ("a: x\n---\nb: y", 3, "second document"),
        ("a:\xa0x", 2, "U+00A0 only looks like a space"),
        ("a:\n\xa0\xa0b: x", 3, "U+00A0 only looks like a space"),
        ("```", 2, "code fence"),
        ("a: \x00", 2, "U+0000"),
        ("a: \ud800", 2, "U+D800"),
        pytest.param("a: " + "[" * 250_000, 2, "nest", id="deep brackets"),
        pytest.param("a:\n" + "- " * 120_000, 3, "nested more than 16 deep", id="deep dashes"),
        pytest.param("a: [" + "x," * 201 + "]", 2, "at most 200 items", id="long list"),
        pytest.param("a: [" + f"[{'x,' * 200}]," * 60 + "]", 2, "more than 10,000 values", id="many values"),
    ],
)
def test_what_could_be_misread_is_refused_with_its_line(text, line, cause, newline):
    with pytest.raises(ScenarioError, match=f"^line {line}: ") as caught:
        Document(f'first: "é🙂"\n{text}'.replace("\n", newline))
    assert cause in str(caught.value)


@pytest.mark.parametrize("text", ["", "# nothing", "---", "- a", "words"])
def test_a_file_that_is_no_mapping_is_refused(text):
    with pytest.raises(ScenarioError, match="starting with"):
        Document(text)


@settings(derandomize=True, max_examples=500, deadline=None, database=None)
@given(st.text("a:-#[]{},'\"|>?&*!%\\ \n\t\x85\u2028\ufeff", max_size=30))
def test_any_text_is_read_or_refused(text):
    with suppress(ScenarioError):
        assert isinstance(Document(f"a: {text}").data, dict)


@settings(derandomize=True, max_examples=200, deadline=None, database=None)
@given(st.lists(st.sampled_from(["tell", "#team", "#", "42", " ", "\n  "]), min_size=1, max_size=6))
def test_unquoted_words_are_lost_only_to_a_comment_in_the_documented_form(words):
    text = " ".join(["please", *words])
    with suppress(ScenarioError):
        read = Document(f"a: {text}").data["a"]
        assert read.split() == text.split() or "  # " in f" {text} "


@settings(derandomize=True, max_examples=200, deadline=None, database=None)
@given(st.text("a#: \n,é🙂[&"))
def test_quoted_text_always_survives(text):
    assert Document(f"a: {json.dumps(text, ensure_ascii=False)}\nb: x").data == {"a": text, "b": "x"}
