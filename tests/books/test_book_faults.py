"""What a book lacks is said by every build, and by `check`."""

from fontTools.ttLib import TTFont

from d6srd.pdf.fonts import packaged_font
from tests.small_game import small_project

COVER = '<svg xmlns="http://www.w3.org/2000/svg">\n<image href="art/gone.png" width="9" height="9"/></svg>'


def test_a_missing_letter_or_picture_is_reported_every_time(d6srd, tmp_path):
    files = {"content/lore.md": "# Lore\n\nHere be 龍.", "templates/print/cover.svg": COVER}
    project = small_project(tmp_path, files)
    for command, status in ((["check"], 1), (["build"], 0), (["build"], 0), (["build", "--strict"], 2)):
        result = d6srd(*command, cwd=project)
        assert result.exit_code == status
        assert "content/lore.md:3:9: " in result.stderr
        assert "fonts lack '龍'" in result.stderr
        assert "templates/print/cover.svg:2:" in result.stderr
        assert "can't show 'art/gone.png'" in result.stderr


def test_the_letters_are_those_of_the_projects_font_as_it_is_now(d6srd, tmp_path):
    project = small_project(tmp_path, {"content/lore.md": "# Lore\n\nHere be 龍."})
    with (project / "d6srd.yaml").open("a") as settings:
        settings.write("\nfont: own.ttf\n")
    font = TTFont(packaged_font())
    font["cmap"].tables = [table := font["cmap"].getcmap(3, 1)]
    table.cmap = {ord("龍"): table.cmap[ord("A")]}
    for encoding, lacks in ((1, False), (0, True)):  # Unicode, and then that of a font of symbols
        table.platEncID = encoding
        font.save(project / "own.ttf")
        result = d6srd("check", cwd=project)
        assert (result.exit_code, "fonts lack '龍'" in result.stderr) == (lacks, lacks)
