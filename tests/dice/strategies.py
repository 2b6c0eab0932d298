"""Generated dice notation, and a way to roll every possible throw."""

from hypothesis import strategies as st

from d6srd.dice import Dice
from d6srd.errors import D6srdError

SIDES = st.sampled_from(["2", "3", "4", "6", "F"])


def _readable(typed):
    try:
        return bool(Dice.parse(typed))
    except D6srdError:
        return False


def pools(most_dice=4, sides=SIDES, explode=True):
    """Without `explode`, no die is thrown more than twice."""
    numbers, nothing = st.integers(0, 4), st.just("")
    condition = st.builds("{}{}".format, st.sampled_from([">=", "<=", "="]), numbers)
    parts = (
        st.integers(1, most_dice) | st.integers(0, most_dice),
        sides,
        nothing | st.builds("{}{}".format, st.sampled_from(["ro", "rr"] if explode else ["ro"]), condition),
        st.sampled_from(["!", "!!", ""] if explode else [""]),
        nothing | st.builds("{}{}".format, st.sampled_from(["kh", "kl", "dh", "dl"]), numbers),
        nothing | condition,
    )
    return st.builds("{}d{}{}{}{}{}".format, *parts).filter(_readable)


def expressions(most_dice=4, explode=True):
    big, signs = pools(most_dice, explode=explode), st.sampled_from("+-*")
    small = st.integers(-3, 3).map(str) | st.sampled_from(["d2", "d3", "-d2", "(d2-1)"])
    shapes = st.sampled_from(["{0}", "{0}{1}{2}", "{2}{1}{0}{3}{4}", "({0}{1}{2}){3}{4}", "{4}{3}({2}{1}{0})"])
    return st.builds(str.format, shapes, big, signs, small, signs, small)


def showing(*faces):
    """A die that shows these faces in turn."""
    in_turn = iter(faces)
    return lambda sides: next(in_turn)


def every_throw(roll, rarest=0):
    """Each result of `roll(die)` with its chance, for every sequence of faces that is likelier than `rarest`."""

    class NeedsAnotherError(Exception):
        pass

    waiting = [((), 1.0)]
    while waiting:
        faces, chance = waiting.pop()

        def die(sides, given=iter(faces)):  # noqa: B008
            if (face := next(given, None)) is None:
                raise NeedsAnotherError(sides)
            return face

        try:
            yield chance, roll(die)
        except NeedsAnotherError as need:
            [sides] = need.args
            waiting += [((*faces, face), chance / sides) for face in range(1, sides + 1) if chance / sides > rarest]
