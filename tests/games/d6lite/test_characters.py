import re
from random import Random

import pytest

from d6srd.errors import D6srdError
from d6srd.games.d6lite.costs import step_cost, total_cost


@pytest.fixture
def check(frozen, write):
    """The figures of a character with these lines, and the line and message of each rule that it breaks."""

    def check(lines):
        game, file = frozen.read_creature(write(f"game: d6lite\nname: Mara\n{lines}\n"))
        return game.judge(file.creature).figures, [(each.place.line, each.message) for each in game.broken_rules(file)]

    return check


def test_the_authors_worked_example(rules):
    assert (total_cost(rules, 3), step_cost(rules, 4), total_cost(rules, 4)) == (2, 2, 4)


def test_the_authors_table_and_beyond(rules):
    assert [total_cost(rules, rank) for rank in range(1, 11)] == [0, 1, 2, 4, 7, 11, 16, 22, 29, 37]


@pytest.mark.parametrize(
    ("lines", "spent"),
    [
        ("skills: {Ranger: 3, Fast Talk: 3, Cook: 2, Climb: 2}", 6),
        ("skills: {Ranger: 2, Whistling: 1, 1984: 2, No: 2}", 3),
        ("cp: 8\nskills: {A: 3, B: 3, C: 3, D: 3}", 8),
        ("earned_cp: 2\nskills: {A: 4, B: 3, C: 3}", 8),
        ("skills:", 0),
    ],
)
def test_legal_characters(check, lines, spent):
    figures, problems = check(lines)
    assert (figures["cp_spent"], problems) == (spent, [])


@pytest.mark.parametrize(
    ("lines", "line", "message"),
    [
        ("skills: {A: 3, B: 3, C: 3, D: 2}", 3, "cost 7 CP, but the budget is 6"),
        ("cp: 0\nskills: {A: 2}", 4, "the budget is 0"),
        ("cp: 20\nskills:\n  A: 4", 5, "past the starting limit of 3"),
        ("cp: 20\nearned_cp: 3\nskills:\n  A: 4\n  B: 4", 7, "takes 2 earned CP, and earned_cp leaves 1"),
        ("skills:\n  Cook: 2\n  cook: 2", 5, "same skill as 'Cook'"),
        ("skills:\n  Cook: 0", 4, "ranks start at 1"),
        ("skills: {Ranger: 3}\nfights_with: Rnager", 4, "did you mean 'Ranger'?"),
        ("traits: [Jumpy, Slight, Dreamer]", 3, "at most 2"),
        ("traits: [Jumpy, jumpy]", 3, "listed twice"),
        ("equipment: [Sheild]", 3, "did you mean 'Shield'?"),
        ("setbacks: 4", 3, "out of action at 3"),
    ],
)
def test_each_broken_rule_is_named_at_its_line(check, lines, line, message):
    ((found_line, found_message),) = check(lines)[1]
    assert (found_line, message in found_message) == (line, True), found_message


def test_a_skill_that_earned_cp_cannot_pay_for_leaves_them_for_the_next(check):
    _, problems = check("cp: 30\nearned_cp: 3\nskills:\n  A: 5\n  B: 4\n  C: 4")
    assert [(line, re.search("takes (.*) for it", message)[1]) for line, message in problems] == [
        (6, "5 earned CP, and earned_cp leaves 3"),
        (8, "2 earned CP, and earned_cp leaves 1"),
    ]


def test_the_fighting_skill_is_matched_forgivingly(check):
    assert check("skills: {Fast Talk: 3}\nfights_with: ' fast-talk'")[0]["fight_rank"] == 3
    assert check("skills: {Fast Talk: 3}")[0]["fight_rank"] == 1


def test_skills_that_differ_by_a_symbol_are_distinct(check):
    figures, problems = check("skills: {C: 2, C++: 3, C#: 2, Fast-talk: 1, Fast talk: 1}\nfights_with: c++")
    assert (figures["fight_rank"], problems) == (3, [])


def test_a_character_with_nothing_chosen_is_told_what_is_left_to_do(frozen):
    game = frozen.playable("d6lite")
    verdict = game.judge(game.character_model(game="d6lite", name=""))
    assert verdict.faults == []
    assert [each.message for each in verdict.todo] == [
        "the character has no name",
        "6 CP are still to be spent on skills",
    ]


def test_the_modules_change_initiative(check):
    assert check("traits: [Jumpy, Slight]")[0]["initiative"] == 3
    assert check("traits: Jumpy\nequipment: [heavy armour, Shield]")[0]["initiative"] == -3


@pytest.mark.parametrize(("changes", "spent"), [({}, 6), ({"starting_cp": 0}, 0), ({"starting_cp": 20}, 20)])
def test_random_characters_are_legal_varied_and_fully_spent(housed, changes, spent):
    game = housed(**changes)
    characters = [game.random_character(Random(seed)) for seed in range(100)]
    for verdict in map(game.judge, characters):
        assert (verdict.faults, verdict.figures["cp_spent"]) == ([], spent)
    assert len({character.model_dump_json() for character in characters}) > 15
    assert game.random_character(Random(7)) == characters[7]


def test_house_rules_can_reprice_a_rank_but_leave_no_gap(housed):
    assert total_cost(housed(rank_costs={3: 5, 7: 10}).rules, 8) == 1 + 5 + 2 + 3 + 4 + 10 + 11
    with pytest.raises(D6srdError, match=r"house\.yaml:\d+:\d+: rank 4 has no cost"):
        housed(rank_costs={4: None})


def test_measures_follow_the_rules(housed):
    before, after = housed().measures(), housed(options={"ties": "reroll"}).measures()
    assert after["Rank 1 against rank 1"].value == pytest.approx(0.5)
    assert after["Rank 2 against rank 1"] == pytest.approx(before["Rank 2 against rank 1"])
