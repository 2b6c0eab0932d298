import contextlib
import json
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from d6srd.errors import D6srdError
from d6srd.loading import parse

FILE = Path("mara.yaml")
CLEAN = "name: Żaneta\nskills:\n  Cook: 2\n"


def data(source):
    return parse(source if isinstance(source, bytes) else source.encode(), FILE).data


@pytest.mark.parametrize(
    "source",
    [
        CLEAN.encode("utf-8-sig"),
        CLEAN.encode("utf-16"),
        CLEAN.replace("\n", "\r\n"),
        CLEAN.replace("Ż", "Z\u0307"),
        CLEAN.replace("Żaneta", "“Żaneta”"),
        CLEAN.replace(": ", ":\t"),
        f"---\n{CLEAN}\n---\n",
        json.dumps({"name": "Żaneta", "skills": {"Cook": 2}}, indent="\t"),
    ],
)
def test_a_file_as_people_save_it_reads_like_a_clean_one(source):
    assert data(source) == {"name": "Żaneta", "skills": {"Cook": 2}}


@pytest.mark.parametrize("name", ["No", "on", "007", "1.10", "1e3", "12:30", "2027-01-02", "0x1F", "Null", "+2", "-0"])
def test_text_that_looks_like_something_else_stays_as_typed(name):
    assert str(data(f"name: {name}")["name"]) == name


@pytest.mark.parametrize(
    ("source", "message"),
    [
        ("a: 1\nb: 2\na: 3\n", "mara.yaml:3:1: 'a' is given twice, first on line 1"),
        ("a:\n\tb: 2\n", "mara.yaml:2:1: this line is indented with a tab"),
        ("a: 1\nb: Zoë\n".encode("cp1252"), "mara.yaml:2:1: this is not UTF-8"),
        ("a: 1\n---\nb: 2\n", "mara.yaml:3:1: a second document"),
        ("a: !!python/name:os.getcwd\n", "mara.yaml:1:4: tags are not read"),
        ("a: b: c\n", "mara.yaml:1:5: .*quotes"),
    ],
)
def test_an_unreadable_file_gets_its_line_and_cause(source, message):
    with pytest.raises(D6srdError, match=message):
        data(source)


json_values = st.recursive(
    st.none() | st.booleans() | st.integers(-(10**9), 10**9) | st.text("aZ ż🎲\"\\/\n:#{[*&'"),
    lambda inner: st.lists(inner) | st.dictionaries(st.text("abc", min_size=1), inner),
    max_leaves=10,
)


@given(json_values, st.booleans())
def test_json_reads_as_the_standard_library_wrote_it(value, escaped):
    assert parse(json.dumps({"it": value}, ensure_ascii=escaped).encode(), Path("a.json")).data == {"it": value}


@given(st.binary() | st.text("a1 :-\n\t[]{},&*!?|>'\"#%").map(str.encode))
def test_any_bytes_give_data_or_our_error(source):
    with contextlib.suppress(D6srdError):
        json.dumps(data(source), allow_nan=False)


def test_a_comment_at_the_top_of_json_is_named():
    with pytest.raises(D6srdError, match=r"who.json:1:1: // does not start a comment"):
        parse(b'// exported\n{\n  "name": "Mara"\n}', Path("who.json"))
