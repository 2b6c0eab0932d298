"""What a project's own mkdocs.yml can and can't do."""

from lxml import html

from tests.cli.test_build import contents
from tests.small_game import small_project, write_files


def test_an_extension_that_is_not_run_is_named_with_what_to_do(d6srd, tmp_path):
    settings = "markdown_extensions:\n  - admonition\n  - toc: {permalink: true}\n  - abbr\n  - not.installed: {a: 1}\n"
    project = small_project(tmp_path, {"mkdocs.yml": settings})
    result = d6srd("build", "--no-pdf", cwd=project)
    warnings = [line for line in result.stderr.splitlines() if "warning" in line]
    assert (result.exit_code, [line.split()[0] for line in warnings]) == (0, ["mkdocs.yml:4:1:", "mkdocs.yml:5:1:"])
    assert "extension 'abbr'; take it out" in warnings[0]
    assert d6srd("check", cwd=project).exit_code == 1


def test_a_hook_still_changes_the_markdown(d6srd, tmp_path):
    hook = "def on_page_markdown(markdown, **_):\n    return markdown.replace('Mind the', '[Fear](index.md) the')"
    project = small_project(tmp_path, {"mkdocs.yml": "hooks: [hook.py]", "hook.py": hook})
    assert d6srd("build", "--no-pdf", "--strict", cwd=project).exit_code == 0
    page = html.parse(project / "site/play/index.html")
    assert page.xpath("//article//a[. = 'Fear' or . = 'candle']/@href") == ["../", "#candle"]


def test_a_nav_of_ones_own_leaves_out_what_is_held_back(d6srd, tmp_path):
    files = {
        "base.yml": "exclude_docs: !ENV [NO_SUCH_VARIABLE, gm.md]",
        "mkdocs.yml": "INHERIT: base.yml\nnav:\n- Rules: play.md\n- Secret plots: [gm.md]\n- https://example.invalid/",
        "content/gm.md": "# Plot",
    }
    project = small_project(tmp_path, files)
    assert d6srd("build", "--no-pdf", "--strict", cwd=project).exit_code == 0
    menu = html.parse(project / "site/play/index.html").xpath("string(//*[@id='menu'])")
    assert ("Rules" in menu, "Secret" in menu, (project / "site/gm").exists()) == (True, False, False)


def test_a_site_is_the_same_whether_mkdocs_sets_every_page_or_only_some(d6srd, tmp_path):
    """A hook that does nothing takes the build the long way. There are pages enough for two cores."""
    pages = {f"content/part/{number}.md": f"# Page {number}\n\nRoll {number + 1}d6." for number in range(90)}
    settings = "site_url: https://example.invalid/moths/\nnav: [{Rules: play.md}, index.md, {Far: [part/7.md]}]\n"
    project = small_project(tmp_path, pages | {"mkdocs.yml": settings, "hook.py": ""})
    assert d6srd("build", "--no-pdf", "--strict", cwd=project).exit_code == 0
    write_files(project, {"mkdocs.yml": f"{settings}hooks: [hook.py]"})
    assert d6srd("build", "--no-pdf", "--strict", "--site-dir", tmp_path / "long", cwd=project).exit_code == 0
    assert contents(project / "site") == contents(tmp_path / "long")


def test_a_page_that_names_a_missing_template_is_told_what_to_do(d6srd, tmp_path):
    project = small_project(tmp_path, {"content/home.md": "---\ntemplate: home.html\n---\n# Home"})
    result = d6srd("build", "--no-pdf", cwd=project)
    assert (result.exit_code, "no template 'home.html'; add it to templates/theme/" in result.stderr) == (2, True)


def test_a_fault_in_the_theme_has_its_line_whatever_the_folder_is_called(d6srd, tmp_path):
    project = small_project(tmp_path / "red.pyramid", {"templates/theme/partials/menu.html": "\n{{ no.such }}"})
    assert "templates/theme/partials/menu.html:2:" in d6srd("build", "--no-pdf", cwd=project).stderr
