"""The keys that lay out a game's builder: its pages, and the blocks that each one shows. web/builder/ draws them."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from typing import Annotated, Any, ClassVar, Literal

import pydantic
from pydantic import WrapValidator

from d6srd.errors import hint
from d6srd.loading import Fault, KeyPath, Model, Whole, Word, fold
from d6srd.system import kinds
from d6srd.system.characters import Character, common_checks
from d6srd.system.checks import Check
from d6srd.system.fields import OF_A_FIELD, Named, about
from d6srd.system.formulas import Condition, Formula, Loop, Text, parts_of
from d6srd.system.kinds import Kinds, Samples
from d6srd.system.rolls import THROWN, Roll

Reasons = dict[Condition, Text]
"""Why something is closed: the words of the first condition that is true."""

Reference = tuple[KeyPath, str, Mapping[str, Any]]
"""Where an id is cited, the id, and the things that it must be among."""


class Part(Model):
    """Anything in a layout. It is shown once for each turn of its `for`, and only `when` that is true."""

    gives: ClassVar[tuple[str, ...]] = ()  # the names that its formulas have, besides the character's

    loop: Loop | None = pydantic.Field(None, alias="for")
    when: Condition | None = None

    def names(self, character: Character) -> dict[str, Samples]:
        return kinds.unknowns(self.gives)

    def references(self, character: Character) -> Iterator[Reference]:
        for key in getattr(self, "sets", ()):
            yield ("sets", key), key, character.fields


class Holder(Part):
    show: "tuple[Block, ...]" = about("The blocks inside it.", ())


class Section(Holder):
    section: Text = about("A heading.", ...)


class Fold(Holder):
    fold: Text = about("The title of a box that opens.", ...)
    note: Text | None = None


class Row(Holder):
    row: Text = about("A title, with the blocks inside it beside it.", ...)
    note: Text | None = None
    wide: bool = about("On a phone, its blocks have a line of their own.", False)


class Columns(Part):
    columns: "tuple[Block, ...]" = about("Fields that stand side by side.", ...)


class Paragraph(Part):
    text: Text


class Hint(Part):
    hint: Text


class Alert(Part):
    warning: Text = about("On the Play page, list the worst first: an edit that would bring one on asks first.", ...)
    rule: str = ""
    link: Text | None = about("The words of the link to its rule.")


class Explanation(Part):
    explain: str = about("The id of an entry, whose text is shown with a link to it.", ...)


class Fact(Part):
    fact: Text = about("A label.", ...)
    value: Text


class Figure(Part):
    figure: Text = about("A value in large type, for a row.", ...)


class Control(Part):
    """The control that suits a field's type."""

    gives = ("entry", "rank", "reason")

    field: str = about("A field's id, or `purchases`.", ...)
    name: Text | None = about("Its label, if that is not the field's name.")
    note: Text | None = about("A line of help. In a text box, it is what shows while the box is empty.")
    lines: Whole | None = about("The height of a text box.")
    describe: Text | None = about("The words under each `entry`, with its `rank` and the `reason` if it is closed.")
    reasons: dict[str, Text] = about("For a check's id, why an `entry` is closed if taking it would fail that.", {})
    cards: bool = about("Show choices as cards, even though they may repeat.", False)
    menu: Formula | None = about("Show a menu of these values, or of these [value, text] pairs.")
    empty: Text | None = about("What the menu calls no choice.")
    item: Text | None = about("What one of its ranks or rows is called.")
    start: Formula | None = about("The rank at which a new name starts.")
    ideas: Formula | None = about("Names to offer, as [heading, names] pairs.")
    add: bool = about("False if buttons of your own add its rows.", True)

    def references(self, character: Character) -> Iterator[Reference]:
        yield ("field",), self.field, character.fields | dict.fromkeys(["purchases"] if character.purchases else [])


class Track(Part):
    """A number that goes up and down in play, from 0 to the field's `most`."""

    track: str = about("A number field's id.", ...)
    unit: Text | None = about("What it counts, if that is not the field's name.")
    look: Annotated[Literal["tokens", "amount"], Word] | None = about("Tokens to tap, or an amount to type.")
    boxes: Formula | None = about("Its boxes, each a [label, size] pair. Each fills before the next.")
    more: Text | None = about("The button that raises it, such as Hurt.")
    less: Text | None = about("The button that lowers it, such as Heal.")
    full: Text | None = about("Why it can't be raised at its most.")
    clear: Text | None = about("Why it can't be lowered at its least.")

    def references(self, character: Character) -> Iterator[Reference]:
        yield ("track",), self.track, {key: each for key, each in character.fields.items() if each.type == "number"}


class Mark(Model):
    """A flag of a roll that is kept in the character, so that using it and spending it are one thing."""

    active: Condition
    closed: Reasons | None = None
    use: Named[Formula] = about("What turning it on sets.", {})
    drop: Named[Formula] = about("What turning it off sets.", {})


class Variants(Part):
    """A menu in the roll's dialog, with an option for each turn of its loop."""

    name: str
    option: Text
    chosen: Condition
    inputs: Named[Formula]


class Setup(Part):
    """How the character's figures set up a declared roll."""

    inputs: Named[Formula] = about("One that is left out is the field or figure of the same id.", {})
    hidden: Formula | None = about("The ids of inputs that get no control.")
    marks: Named[Mark] = {}  # noqa: RUF012
    after: Named[Formula] = about("What is set after each roll, which sees its `total`.", {})

    gives: ClassVar[tuple[str, ...]] = ("total",)

    def input_paths(self) -> list[tuple[str, ...]]:
        return [(part, key) for part in ("inputs", "marks") for key in getattr(self, part)]

    def references(self, character: Character) -> Iterator[Reference]:
        yield from super().references(character)
        changes: dict[KeyPath, Mapping[str, Formula]] = {("after",): self.after}
        changes |= {("marks", key, way): getattr(self.marks[key], way) for key in self.marks for way in ("use", "drop")}
        for path, sets in changes.items():
            yield from (((*path, key), key, character.fields) for key in sets)


class RollButton(Setup):
    roll: Text = about("Its title.", ...)
    of: str = about("The declared roll, if it is not the first.", "")
    shows: Text | None = about("The dice or figure on its button.")
    once: bool = about("It can be rolled only once, as when it heals.", False)
    variants: Variants | None = None

    def input_paths(self) -> list[tuple[str, ...]]:
        return super().input_paths() + [("variants", "inputs", key) for key in getattr(self.variants, "inputs", ())]


class Action(Part):
    """What a tap does."""

    closed: Reasons | None = None
    pick: Formula | None = about("A list from which the player first picks; `sets` and `say` see what was `picked`.")
    count: Formula | None = about("How many to pick, if not one.")
    each: Text | None = about("The button that picks an `entry`.")
    throws: Named[Text] = about("Dice to throw first. Each name then has a `total` and `faces`.", {})
    sets: Named[Formula] = about("New values for fields.", {})
    say: Text | None = None
    undo: Text | None = about("What follows “Undo”, such as “resting”.")
    then: RollButton | None = about("A roll to open afterwards.")

    def names(self, character: Character) -> dict[str, Samples]:
        picks = kinds.unknowns(("entry", "picked") if self.pick else ())
        return picks | dict.fromkeys(self.throws, kinds.record(THROWN))


class Button(Action):
    button: Text
    unit: Text | None = about("A word in small type. Such a button is a step, so each of several quick taps counts.")
    label: Text | None = about("Its name for a screen reader.")


class Card(Action):
    card: Text
    note: Text | None = None
    chosen: Condition | None = None
    fades: bool = about("Once chosen, it looks used up.", False)


class Tick(Action):
    tick: Text
    chosen: Condition


class Offer(Part):
    """A purchase and its price, with a control for each input that is not given."""

    buy: str = about("A purchase's id.", ...)
    name: Text | None = None
    lead: Text | None = about("Bold words before its note.")
    note: Text | None = about("It sees the `reason` if the purchase is refused.")
    inputs: Named[Formula] = {}  # noqa: RUF012
    menus: Named[Formula] = about("The entries to offer for an input. Each sees the inputs before it.", {})
    sets: Named[Formula] = about("What else changes in the file.", {})

    def names(self, character: Character) -> dict[str, Samples]:
        inputs = character.purchases[self.buy].inputs.keys() - self.inputs.keys()
        return kinds.unknowns(("reason", *inputs))

    def references(self, character: Character) -> Iterator[Reference]:
        yield from super().references(character)
        yield ("buy",), self.buy, character.purchases
        for part in ("inputs", "menus") if self.buy in character.purchases else ():
            yield from (((part, key), key, character.purchases[self.buy].inputs) for key in getattr(self, part))


# A block's kind is told by the first of these keys that it has.
_BLOCKS: dict[str, type[Part]] = {
    "section": Section,
    "fold": Fold,
    "row": Row,
    "columns": Columns,
    "show": Holder,
    "text": Paragraph,
    "hint": Hint,
    "warning": Alert,
    "explain": Explanation,
    "fact": Fact,
    "figure": Figure,
    "field": Control,
    "track": Track,
    "roll": RollButton,
    "button": Button,
    "card": Card,
    "tick": Tick,
    "buy": Offer,
}


def _block(typed: Any, _: Callable[[Any], Any]) -> Part:
    """Left to itself, pydantic would report a mistake once for every kind of block."""
    if not isinstance(typed, dict):
        return Control(field=typed)
    keys = list(map(fold, typed))
    for head, model in _BLOCKS.items():
        if head in keys:
            return model.model_validate(typed)
    nearest = hint(next(iter(keys), ""), _BLOCKS) or f"; start it with one of {', '.join(_BLOCKS)}"
    raise ValueError(f"this does not say what to show{nearest}")


_Holders = Section | Fold | Row | Columns | Holder
_Words = Paragraph | Hint | Alert | Explanation | Fact | Figure
Block = Annotated[
    str | _Holders | _Words | Control | Track | RollButton | Button | Card | Tick | Offer, WrapValidator(_block)
]


class Meter(Part):
    """A figure in the bar at the foot of the screen."""

    name: Text
    value: Text
    bad: Condition | None = about("True if it should show in red.")


class Page(Model):
    name: str = about("Its tab or step.", "")
    heading: Text | None = None
    done: Condition | None = about("Whether a step has its tick, once it has no problems.")
    meters: tuple[Meter, ...] | None = None
    show: tuple[Block, ...] = ()


class Layout(Model):
    """Every key may be left out, and then follows from the character's fields."""

    variables: Named[Formula] = about("Names for the formulas here to use.", {})
    new: Named[Formula] = about("The fields with which a new character starts.", {})
    messages: dict[str, Text] = about("Other words for a problem, by its check's id or by `field.check`.", {})
    meters: tuple[Meter, ...] | None = about("For the pages that have none of their own.")
    steps: Named[Page] = {}  # noqa: RUF012
    advance: Page | None = None
    play: Page | None = None
    printout: tuple[Section, ...] | None = about("The character as the Sheet tab shows and prints it.")
    rolls: dict[str, Setup] = about("What every `roll` block of a declared roll starts from.", {})

    def faults(self, character: Character, rolls: Mapping[str, Roll]) -> Iterator[Fault]:
        """Ids that lead nowhere."""
        for key in self.steps.keys() & {"advance", "play", "sheet"}:
            yield Fault(("steps", key), f"'{key}' is the id of a tab; choose another for this step")
        cited: list[Reference] = [(("new", key), key, character.fields) for key in self.new]
        cited += ((("messages", key), key, dict(_problems(character))) for key in self.messages)
        for key, setup in self.rolls.items():
            cited += references_to_inputs(("rolls", key), key, setup, rolls)
        yield from unknown_ids([*cited, *references_in(self, character, rolls)])

    def check(self, character: Character, names: Kinds) -> None:
        for key, given in _problems(character):
            Kinds(names, kinds.unknowns(given)).check_all(self.messages.get(key))
        names = Kinds(names, self.variables)
        names.check_names()
        check_parts([part for key, part in parts_of(self) if key not in ("variables", "messages")], character, names)


def references_in(thing: Any, character: Character, rolls: Mapping[str, Roll]) -> Iterator[Reference]:
    for at, part in parts_in(thing):
        yield from (((*at, *path), key, known) for path, key, known in part.references(character))
        if isinstance(part, RollButton):
            yield from references_to_inputs(at, part.of or next(iter(rolls), "roll"), part, rolls)


def references_to_inputs(at: KeyPath, key: str, setup: Setup, rolls: Mapping[str, Roll]) -> Iterator[Reference]:
    yield at, key, rolls
    yield from (((*at, *path), path[-1], rolls[key].inputs) for path in setup.input_paths() if key in rolls)


def unknown_ids(cited: Iterable[Reference]) -> Iterator[Fault]:
    for path, key, known in cited:
        if key not in known:
            yield Fault(path, f"there is no '{key}' to use here{hint(key, known)}")


def _problems(character: Character) -> Iterator[tuple[str, list[str]]]:
    """The key of each problem that `messages` can reword, and the names that its words have."""
    groups: list[tuple[str, Mapping[str, Check], Sequence[str]]] = [("", character.checks, [])]
    groups += (("", each.checks, [*each.inputs, *each.variables]) for each in character.purchases.values())
    groups += ((f"{key}.", field.all_checks, OF_A_FIELD) for key, field in character.fields.items())
    groups.append(("", common_checks(), ["budget", "unit"]))
    for prefix, checks, names in groups:
        yield from (
            (prefix + key, [*names, *(check.loop.names if check.loop else ())]) for key, check in checks.items()
        )


def check_parts(thing: Any, character: Character, names: Kinds) -> None:
    if isinstance(thing, Part):
        names = Kinds(names.within(thing.loop), thing.names(character))
    elif isinstance(thing, Formula) and not isinstance(thing, Loop):
        names.check(thing)
    for key, part in parts_of(thing):
        check_parts(key, character, names)
        check_parts(part, character, names)


def parts_in(thing: Any, path: KeyPath = ()) -> Iterator[tuple[KeyPath, Part]]:
    if isinstance(thing, Part):
        yield path, thing
    for key, part in parts_of(thing):
        yield from parts_in(part, (*path, key))
