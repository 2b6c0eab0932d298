"""What formulas mean, and that their ES5 means the same in Node and in a PDF viewer's engine."""

import json
import subprocess
from random import Random

import pytest

from d6srd.languages import Language, speaking
from d6srd.system import es5
from d6srd.system.formulas import Formula, FormulaError, Function, Library, Text
from d6srd.system.functions import FUNCTIONS, BlankError
from tests.fixtures import need

RULES = {
    "costs": {"3": 1, "10": 5, "2": 0},
    "half": 0.5,
    "gear": {
        "rope": {"id": "rope", "name": "Rope/cord", "bonus": 1, "aliases": ["line"]},
        "old-armor": {"id": "old-armor", "name": "Stärk armour", "bonus": -2, "damage": "2d6-1"},
        "chalk": {"id": "chalk", "name": "Chalk"},
    },
}
NAMED = {"twice(n)": Function("n * 2", ["n"]), "things": Formula("rules.gear.values()")}
NAMES = {"str": 7, "int": -3, "class": RULES["gear"]["rope"], "def": [6, 10, 2, 6], "max": 4, "empty": [], "gap": None}
BLANK, ERROR = "(blank)", "(error)"

BY_HAND = {
    "-7 // 2": -4,
    "-7 % 3": 2,
    "7 % -3": -2,
    "7 / 2 + 6 / 3": 5.5,
    "2 ** 10 ×\xa02 − 1": 2047,
    "round(2.5) + round(-2.5) + floor(-0.5) + ceil(0.1)": 1,
    "max(str, int, max) + class.bonus + def[-1]": 14,
    "1 if empty else 2": 2,
    "[1, [2]] == [1, [2]] and [1] != [1, 2]": True,
    "sorted(def)": [2, 6, 6, 10],
    "sorted(def, reverse=True)[:2]": [10, 6],
    "def.count(6) + def.index(2)": 4,
    "1 < max <= 4 < str": True,
    "sum(item.bonus for item in things)": -1,
    "rules.gear.old_armor.damage.highest": 11,
    "rules.gear.chalk.bonus + 1": ERROR,
    "(rules.gear.chalk.bonus or 0) + 1": 1,
    "rules.costs.keys()": [3, 10, 2],
    "max(level for level, cost in rules.costs.items() if cost)": 10,
    "[['line' in item.aliases, len(item.aliases)] for item in things][:2]": [[True, 1], [False, 0]],
    "rules.costs[10] + rules.costs.get(4, 100)": 105,
    "({'__proto__': 1, 'b': 2} | {'a': 3, 'b': 4}).items()": [["__proto__", 1], ["b", 4], ["a", 3]],
    "'constructor' in rules.costs": False,
    "[twice(a) + b for a, b in zip(def, range(9)) if a > 2]": [12, 21, 15],
    "split('a b;;c, d', '; ') + split('a,b', '')": ["a", "b", "c,", "d", "a,b"],
    "[find(rules.gear, name).id for name in split(' CORD, stärk  armor,line')]": ["rope", "old-armor", "rope"],
    "f'{class}: {int:+}, {max:die/dice}, {2 / 3}, {printed(code(2, int))}'": "Rope/cord: −3, four dice, 0.67, 2d6−3",
    "f'{10 ** 15} {1:# pip/# pips}'": "1000000000000000 1 pip",
    "number(' − 2 ') + number('0.1')": -1.9,
    "[running(def), running(def, 14)]": [[6, 16, 18, 24], [6, 6, 8, 14]],
    "[f'{each}' for each in [{'chalk': 2, 'rope': 1}, {'chalk': 2, 'x': 1}]]": ["Chalk 2, Rope/cord 1", "chalk 2, x 1"],
    "gap + 1": BLANK,
    "gap == 1": BLANK,
    "[gap or 5, gap is None, 1 if gap else 2]": [5, True, 2],
    "max(empty)": BLANK,
    "max(empty, default=3)": 3,
    "1 / 0": ERROR,
    "'1' + 1": ERROR,
    "def[4]": ERROR,
    "10 ** 16": ERROR,
    "sum(a * b for a in range(1000) for b in range(1000))": ERROR,
}

ATOMS = [*NAMES, "0", "1", "2", "-5", "0.1", "rules.half", "true", "None", "''", "'3D + 2'", "'12'", "'Rope'", "things"]
ATOMS += ["rules.costs", "rules.gear", "[3, 1, 2]", "['b', 'a']", "[[1, 2], [3, 4]]", "{}", "[None, 2]"]
NUMBERS = ["str", "int", "max", "0", "1", "3", "-5", "0.1", "rules.half", "true", "len(def)", "gap"]
SIGNS = ["+", "-", "*", "/", "//", "%", "**", "<", "<=", ">", ">=", "==", "!=", "and", "or"]
SHAPES = [f"({{}} {sign} {{}})" for sign in (*SIGNS, "in", "not in", "|")]
SHAPES += [f"{name}({{}})" for name in FUNCTIONS if name not in ("zip", "find")]
SHAPES += [
    f"{name}({{}}, {{}})" for name in ("min", "max", "range", "zip", "find", "code", "join", "enumerate", "running")
]
SHAPES += [f"({{}}).{name}" for name in ("bonus", "dice", "pips", "values()", "keys()", "items()")]
SHAPES += [f"({{}}).{name}({{}})" for name in ("count", "index", "get")]
SHAPES += ["({})[{}]", "({})[{}:]", "({})[:{}]", "(not {})", "({} if {} else {})", "[{}, {}]", "range({}, {}, {})"]
SHAPES += ["[[x, {}] for x in {} if x]", "[b for a, b in {}]", "{{x: {} for x in {}}}", "twice({})", "join([{}])"]
SUMS = [f"({{}} {sign} {{}})" for sign in SIGNS] + [f"{name}({{}})" for name in ("round", "floor", "ceil", "abs")]


def generated(rng, depth, shapes, atoms):
    if not depth:
        return rng.choice(atoms)
    return rng.choice(shapes).format(*(generated(rng, rng.randrange(depth), shapes, atoms) for _ in range(3)))


def in_python(source):
    try:
        return Formula(source)(Library(RULES, NAMED).inner(NAMES))
    except BlankError:
        return BLANK
    except FormulaError:
        return ERROR


def in_es5(command, sources, folder):
    compiled = es5.script(Library(RULES, NAMED), {"names": NAMES, "formulas": list(map(Formula, sources))})
    (file := folder / "formulas.js").write_text(f"""
        var system = {compiled}, R = system.runtime, scope = R.scope(system.library, system.names);
        function written(value) {{  // JSON.stringify would lose a map's order, and MuJS a fraction's last digits
          for (var halves = 0; typeof value === "number" && value % 1; halves++) value *= 2;
          if (typeof value === "number") return halves ? '"' + R.shown(value) + "/2^" + halves + '"' : R.shown(value);
          if (value === null || typeof value !== "object") return JSON.stringify(value);
          if (Array.isArray(value)) return "[" + value.map(written).join() + "]";
          var pairs = R.keys(value).map(function (key) {{ return written(key) + ":" + written(value[key]); }});
          return "{{" + pairs.join() + "}}";
        }}
        system.formulas.forEach(function (formula) {{
          var result;
          try {{ result = formula(scope); }} catch (error) {{
            if (error instanceof TypeError || error instanceof ReferenceError) throw error;
            result = error === R.BLANK ? "{BLANK}" : "{ERROR}";
          }}
          (typeof print === "undefined" ? console.log : print)(written(result));
        }});""")
    lines = subprocess.run(
        [need(command[0]), *command[1:], file], capture_output=True, check=True, encoding="utf-8"
    ).stdout.splitlines()
    return [json.dumps(json.loads(line)) for line in lines]


def written(value):
    def tidy(value):
        if isinstance(value, float):
            top, bottom = value.as_integer_ratio()
            return f"{top}/2^{bottom.bit_length() - 1}"
        if isinstance(value, dict):
            return {key: tidy(item) for key, item in value.items()}
        return list(map(tidy, value)) if isinstance(value, list) else value

    return json.dumps(tidy(value))


@pytest.mark.parametrize(("source", "answer"), BY_HAND.items())
def test_answers_worked_out_by_hand(source, answer):
    assert written(in_python(source)) == written(answer)


@pytest.mark.parametrize("command", [("node",), ("mutool", "run")], ids=["node", "mupdf"])
def test_scripts_give_the_same_results(command, tmp_path):
    rng = Random(11)
    sources = [*BY_HAND, *(generated(rng, 2, SHAPES, ATOMS) for _ in range(4000))]
    sources += [generated(rng, 3, SUMS, NUMBERS) for _ in range(1000)]
    expected = {source: written(in_python(source)) for source in sources}
    assert sum(each not in (written(BLANK), written(ERROR)) for each in expected.values()) > 1000
    assert dict(zip(expected, in_es5(command, list(expected), tmp_path), strict=True)) == expected


def test_text_among_numbers_is_quoted_so_that_its_row_can_be_found():
    with pytest.raises(FormulaError, match=r"a number is needed here, not text \('n/a'\)"):
        Formula("sum(rules.weights)")(Library({"weights": [1, "n/a"]}))


def test_text_keeps_doubled_braces_and_is_blank_without_its_input():
    scope = Library(RULES).inner(NAMES)
    assert Text("{{a}} {3 if str else 2}d6 + { {'k': max}['k'] } it's")(scope) == "{a} 3d6 + 4 it's"
    assert scope.value(Text("{gap} left")) is None


@pytest.mark.parametrize(
    ("code", "forms", "answers"),
    [
        ("fr", "un dé/# dés", ["0 dés", "un dé", "2 dés", "21 dés", "112 dés"]),
        ("fr", "vie/vies", ["0 vie", "1 vie", "2 vies", "21 vies", "112 vies"]),
        ("ru", "# кость/# кости/# костей", ["0 костей", "1 кость", "2 кости", "21 кость", "112 костей"]),
    ],
)
def test_plurals_follow_the_language_in_a_script_too(code, forms, answers, tmp_path):
    sources = [f"f'{{{number}:{forms}}}'" for number in (0, 1, 2, 21, 112)]
    with speaking(Language(code)):
        assert list(map(in_python, sources)) == answers
        assert list(map(json.loads, in_es5(["node"], sources, tmp_path))) == answers
