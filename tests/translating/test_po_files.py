"""PO files as editors save them, and as people break them."""

import shutil
import unicodedata

import pytest

from d6srd.errors import D6srdError
from d6srd.languages import speaking
from d6srd.languages.catalog import read_catalog
from d6srd.project import Project
from d6srd.translating.projects import translations
from tests.fixtures import ROOT, edit
from tests.small_game import small_project
from tests.translating.po_files import fill, pseudo, read

CLEAN = r"""msgid ""
msgstr ""
"PO-Revision-Date: 2027-01-02 15:00+0100\n"
"Language: fr\n"
"Last-Translator: Zoé <zoe@example.invalid>\n"

#: data/rules.yaml:10
msgid "Roll {n}."
msgstr "Lance {n:dé/dés}."
"""
SAVED = {
    "Poedit": ("Language: fr", r'Language: fr_FR\n"' '\n"X-Generator: Poedit 3.4'),
    "Weblate": ("#: data", '#, max-length:80\n#| msgid "Throw {n}."\n#: data'),
    "Crowdin": ("15:00+0100", "15:00"),
    "a date with seconds": ("15:00+0100", "15:00:12+01:00"),
    "a language by name": ("Language: fr", "Language: French (France)"),
    "a template's header": ("Language: fr", "Plural-Forms: nplurals=INTEGER; plural=EXPRESSION;"),
    "wrapped": ('msgstr "Lance ', 'msgstr ""\n"Lance "\n"'),
    "a tab": ('msgstr "L', 'msgstr\t"L'),
    "a ruled line": ("#: data", "#------\n#: data"),
    "Windows": ("\n", "\r\n"),
    "accents apart": ("dé/dés", unicodedata.normalize("NFD", "dé/dés")),
}


def catalog_of(tmp_path, old, new):
    (tmp_path / "fr.po").write_bytes(CLEAN.replace(old, new).encode("utf-8-sig"))
    return read_catalog(tmp_path / "fr.po")


@pytest.mark.parametrize("change", SAVED.values(), ids=SAVED)
def test_a_file_means_the_same_however_it_was_saved(tmp_path, change):
    catalog = catalog_of(tmp_path, *change)
    assert (catalog.translations, catalog.translators) == ({("", "Roll {n}."): "Lance {n:dé/dés}."}, "Zoé")


@pytest.mark.parametrize("forms", ["पासा/पासे", "#\u00a0dé/#\u00a0dés"])
def test_plural_forms_may_be_in_any_script(tmp_path, forms):
    assert list(catalog_of(tmp_path, "dé/dés", forms).translations.values()) == [f"Lance {{n:{forms}}}."]


@pytest.mark.parametrize(
    ("old", "new", "said"),
    [
        ('"Lance {n:dé/dés}."', "Lance {n:dé/dés}.", "fr.po:9:1: this line is not part"),
        ('dés}."', "dés}.", "fr.po:9:1: this line is not part"),
        ('dés}."', 'dés}." # checked', "fr.po:9:1: this line is not part"),
        ("#: data", "<<<<<<< HEAD\n#: data", "fr.po:7:1: this line is not part"),
        ('msgstr "Lance {n:dé/dés}."', "", "fr.po:8:1: this message is not whole"),
        ("#: data", 'msgid "Roll {n}."\nmsgstr ""\n#: data', "fr.po:10:1: this message is on line 7 too"),
    ],
)
def test_what_would_lose_a_translators_words_is_refused_with_its_line(tmp_path, old, new, said):
    with pytest.raises(D6srdError, match=said):
        catalog_of(tmp_path, old, new)


def test_a_translation_far_longer_than_its_original_is_not_used(tmp_path):
    (fault,) = catalog_of(tmp_path, "Lance ", "Lance" + " " * 200_000).faults.values()
    assert "it is over 2,090 characters long" in fault.message


def test_each_reworded_sentence_is_offered_its_own_old_translation(d6srd, tmp_path):
    lines = [f"The {beast} hunts by {time}." for beast in ("owl", "weasel", "heron") for time in ("night", "morning")]
    project = shutil.copytree(ROOT / "tests/formats/2/translated", tmp_path / "moths")
    (page := project / "content/beasts.md").write_text("\n\n".join(lines))
    d6srd("translate", "pl", project)
    fill(project / "locales/pl.po", {line: pseudo(line) for line in lines})
    page.write_text("\n\n".join([*lines, "Nothing is like this."]).replace("hunts", "feeds"))
    d6srd("translate", "pl", project)
    po = read(project / "locales/pl.po")
    assert [po[line.replace("hunts", "feeds")].string for line in lines] == list(map(pseudo, lines))
    assert po["Nothing is like this."].string == ""


def test_a_note_on_what_is_not_yet_translated_outlives_updates(d6srd, tmp_path):
    d6srd("translate", "fr", project := small_project(tmp_path))
    file, noted = project / "locales/fr.po", ("Candle", "It drips.", "translator-credits")
    for text in noted:
        edit(file, f'msgid "{text}"', f'# Ask about {text}\nmsgid "{text}"')
    edit(project / "data/game.yaml", "It drips.", "Nothing falls.")
    for _ in range(2):
        d6srd("translate", "fr", project)
    assert [file.read_text("utf-8").count(f"# Ask about {text}") for text in noted] == [1, 1, 1]


def test_an_entry_is_translated_whatever_its_id_and_keys(d6srd, tmp_path):
    lists = """\
options:
  status: {name: Standing, about: It is how others see you.}
  1: {name: first}
"""
    d6srd("translate", "fr", project := small_project(tmp_path, {"data/more.yaml": lists}))
    fill(project / "locales/fr.po", {"Standing": "Rang", "It is how others see you.": "On te juge.", "first": "un"})
    (french,) = translations(Project.open(project))
    with speaking(french.language):
        status, first = (french.game("moths").rules.entries[f"options.{key}"] for key in ("status", 1))
    assert (status.name, status.about, status.status, first.name) == ("Rang", "On te juge.", "stated", "un")
