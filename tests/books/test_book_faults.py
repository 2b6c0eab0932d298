"""What a book lacks is said by every build, and by `check`."""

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
