import contextlib

import pytest
from hypothesis import given
from hypothesis import strategies as st

from d6srd.dice import DiceCode, percent
from d6srd.errors import D6srdError


@pytest.mark.parametrize("typed", ["3d6+2", "3D+2", "3d + 2", " 3 D 6 + 2 ", "3d6\u00a0+\u00a02", "+3d6+2"])
def test_a_code_is_read_however_it_is_typed(typed):
    assert DiceCode.parse(typed) == DiceCode(3, 2, 6)


@pytest.mark.parametrize("minus", "-−–")
def test_any_minus_sign_subtracts(minus):
    assert DiceCode.parse(f"d6{minus}2") == DiceCode(1, -2, 6)


@pytest.mark.parametrize(
    "typed", ["", "3", "0d6", "101d6", "3d1", "3d6+", "3d6 2", "3d6+1d6", "d66", "-2d6", "9" * 5000 + "d"]
)
def test_what_is_not_a_code_is_refused(typed):
    with pytest.raises(D6srdError):
        DiceCode.parse(typed)


@given(st.integers(1, 100), st.integers(-999, 999), st.integers(2, 100).filter(lambda sides: sides != 66))
def test_a_code_reads_back_as_it_prints(dice, pips, sides):
    code = DiceCode(dice, pips, sides)
    assert DiceCode.parse(str(code)) == code


@given(st.text() | st.text("0123456789dD+-− "))
def test_any_text_gives_a_usable_code_or_our_error(typed):
    with contextlib.suppress(D6srdError):
        assert 1 <= DiceCode.parse(typed).dice <= 100


@given(st.floats(0, 1, exclude_min=True, exclude_max=True), st.integers(0, 2))
def test_an_uncertain_chance_never_prints_as_certain_or_impossible(chance, digits):
    assert 0 < float(percent(chance, digits).strip("<>%")) < 100
