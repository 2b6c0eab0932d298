"""Plurals, number words, lists, decimals and the order of words, in the language that is being written."""

import unicodedata
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from contextvars import ContextVar
from dataclasses import dataclass, field
from functools import cached_property, lru_cache, wraps
from typing import Any, TypeVar

from d6srd.languages.layer import Layer

T = TypeVar("T")

PLURALS_REPEAT = 100  # from here on, a number takes the form of its last two digits
_CATEGORIES = ("zero", "one", "two", "few", "many", "other")  # the order in which plural forms are written

# Letters that a language files on their own, each after the letter before it here. Others file with their plain ones.
_ALPHABETS = {
    "cs": "cč rř sš zž",
    "da": "zæøå",
    "es": "nñ",
    "fi": "zåäö",
    "hu": "oö uü",
    "nb": "zæøå",
    "pl": "aą cć eę lł nń oó sś zźż",
    "ro": "aăâ iî sș tț",
    "ru": "ий",
    "sv": "zåäö",
    "tr": "cç gğ hı oö sş uü",  # noqa: RUF001
    "uk": "гґ еє иіїй",
}
_STROKED = str.maketrans("łøđ", "lod")  # which Unicode does not take apart


@dataclass(frozen=True, eq=False)
class Language:
    """English needs none of Babel's data, which is slow to load."""

    code: str  # as in HTML: pt-BR
    number_words: Sequence[str] = ()  # from zero
    layer: Layer = field(default_factory=Layer)

    @property
    def base(self) -> str:
        return self.code.partition("-")[0].lower()

    @cached_property
    def locale(self) -> Any:
        """Babel's. English stands in for a language that it does not know."""
        from babel import Locale, UnknownLocaleError

        for code in (self.code, self.base):
            with suppress(UnknownLocaleError, ValueError):
                return Locale.parse(code, sep="-")
        return Locale("en", "GB")

    @property
    def name(self) -> str:
        """In the language itself."""
        name = self.locale.get_display_name() if self.locale.language == self.base else self.code
        return str(name[:1].upper() + name[1:])

    @cached_property
    def categories(self) -> list[str]:
        """Its kinds of plural."""
        tags = {"one"} if self.base == "en" else self.locale.plural_form.tags
        return [category for category in _CATEGORIES if category in tags or category == "other"]

    def plural(self, number: int, forms: Sequence[str]) -> str:
        """Two forms are for one and for several. More stand in the order of the categories, and the last serves on.

        >>> [Language("pl").plural(number, ["kość", "kości", "kostek"]) for number in (1, 2, 5, 22)]
        ['kość', 'kości', 'kostek', 'kości']
        """
        at = self.category_of(number)
        return forms[min(int(self.categories[at] != "one") if len(forms) == 2 else at, len(forms) - 1)]

    def category_of(self, number: int) -> int:
        if self.base == "en":
            return int(number != 1)
        like = min(abs(number), PLURALS_REPEAT + abs(number) % PLURALS_REPEAT)
        return self.categories.index(self.locale.plural_form(like))

    def words(self, number: int) -> str:
        """A count as prose gives it: small ones are spelt out."""
        return self.number_words[number] if 0 <= number < len(self.number_words) else str(number).replace("-", "−")

    def styled(self, number: int, style: str) -> str:
        """As "words", or before one of some plural forms such as "die/dice", in which a # stands for the figure.

        Only English spells the number out before a thing, since in most languages the word would have to agree with it.

        >>> [Language("fr").styled(number, "un dé/# dés") for number in (0, 1, 2)]
        ['0 dés', 'un dé', '2 dés']
        """
        figure, form = str(number).replace("-", "−"), self.plural(number, style.split("/"))
        if style in ("", "words"):
            return self.words(number) if style else figure
        if "#" in style:
            if "#" not in form and number != 1:  # "un dé" is also the French form for 0
                form = next(each for each in style.split("/") if "#" in each)
            return form.replace("#", str(number))
        return f"{self.words(number) if self.base == 'en' else figure} {form}"

    def listed(self, things: Sequence[str], last: str = "") -> str:
        """With "and" as the language has it, or with another `last` word.

        >>> Language("de").listed("abc"), Language("ja").listed("abc"), ENGLISH.listed("abc", "or")
        ('a, b und c', 'a、b、c', 'a, b or c')
        """
        if last:
            return f" {last} ".join(filter(None, [", ".join(things[:-1]), *things[-1:]]))
        from babel.lists import format_list

        return format_list(list(things), locale=self.locale)

    def decimal(self, written: str) -> str:
        """A number that was written with a decimal point."""
        return written if self.base == "en" else written.replace(".", self._symbols["decimal"])

    def grouped(self, number: int) -> str:
        """
        >>> Language("de").grouped(12000)
        '12.000'
        """
        return f"{number:,}".replace(",", self._symbols["group"])

    def percent(self, written: str) -> str:
        """
        >>> Language("de").percent("16.2").split()
        ['16,2', '%']
        """
        if self.base == "en":
            return f"{written}%"
        pattern = self.locale.percent_formats[None]
        return f"{pattern.prefix[0]}{self.decimal(written)}{pattern.suffix[0]}"

    @cached_property
    def _symbols(self) -> Any:
        return self.locale.number_symbols["latn"]

    def sort_key(self, word: str) -> str:
        """Its first letter is the one that the word is filed under, with a mark if that has a place of its own.

        >>> sorted(["łuk", "lupa", "Étoile"], key=Language("pl").sort_key)
        ['Étoile', 'lupa', 'łuk']
        """
        own = unicodedata.normalize("NFC", word.casefold()).translate(self._own_letters)
        plain = unicodedata.normalize("NFKD", own.translate(_STROKED))
        return "".join(letter for letter in plain if letter.isalnum() or letter in " \U0010fffd") or word

    @cached_property
    def _own_letters(self) -> dict[int, str]:
        runs = _ALPHABETS.get(self.base, "").split()
        return {ord(letter): run[0] + "\U0010fffd" * at for run in runs for at, letter in enumerate(run) if at}


ENGLISH = Language("en", ("zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"))

_current = ContextVar("language", default=ENGLISH)
current_language = _current.get


@contextmanager
def speaking(language: Language) -> Iterator[None]:
    """Whatever puts a number into words meanwhile does it in this language."""
    earlier = _current.set(language)
    try:
        yield
    finally:
        _current.reset(earlier)


def for_each_language(make: Callable[..., T]) -> Callable[..., T]:
    """Caches a function whose answer has words in it."""
    cached = lru_cache(maxsize=256)(lambda _, *given: make(*given))
    return wraps(make)(lambda *given: cached(current_language(), *given))
