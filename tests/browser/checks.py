"""What every page must pass, in whatever state a test has left it."""

from tests.fixtures import need_package

_AXE = """async (options) => {
    const { violations } = await axe.run({ preload: false, resultTypes: ["violations"], ...options });
    return violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.target}: ${node.failureSummary}`));
}"""

_TOO_WIDE = """(width) => document.documentElement.scrollWidth <= width ? [] : ["the page",
    ...[...document.querySelectorAll("body :not(.table *, pre *)")]
        .filter((element) => element.getBoundingClientRect().right > width)
        .slice(0, 5).map((element) => element.outerHTML.slice(0, 80))]"""


def axe_violations(page, **options):
    """What axe finds wrong with the page, a line for each element."""
    if not page.evaluate("'axe' in window"):
        page.add_script_tag(path=need_package("axe-core") / "axe.min.js")
    return page.evaluate(_AXE, options)


def too_wide(page, width=320):
    """Narrows the window, and gives what makes the page scroll sideways."""
    page.set_viewport_size({"width": width, "height": 640})
    return page.evaluate(_TOO_WIDE, width)


def set_dark(page, dark=True):
    page.evaluate("(scheme) => document.body.dataset.mdColorScheme = scheme", "slate" if dark else "default")
    page.evaluate("document.getAnimations().forEach((animation) => animation.cancel())")  # colours that fade
