"""How a language counts, lists and sorts, and the messages of a translation."""

from d6srd.languages.language import ENGLISH, Language, current_language, for_each_language, speaking

__all__ = ["ENGLISH", "Language", "current_language", "for_each_language", "speaking"]
