"""What every page must pass, in whatever state a test has left it."""

import time

from tests.fixtures import need_package

COLOR_RULES = ["color-contrast", "link-in-text-block"]  # no other rule depends on the scheme

# A box that scrolls learns of it in the frame after its fonts have come.
_SETTLE = "document.fonts.ready.then(() => new Promise((done) => requestAnimationFrame(() => setTimeout(done))))"

_AXE = """async ([context, options]) => {
    const { violations } = await axe.run(context, { preload: false, resultTypes: ["violations"], ...options });
    return violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.target}: ${node.failureSummary}`));
}"""

# Marks the first few pieces of text of each look that is not among those `known`, and gives those looks.
_NEW_LOOKS = """(known) => {
    const hasText = (element) => [...element.childNodes].some((node) => node.nodeType === 3 && node.data.trim());
    const counts = new Map(known.map((look) => [look, Infinity]));
    (function visit(element, behind) {
        const style = getComputedStyle(element);
        const layer = [style.backgroundColor, style.backgroundImage, style.opacity].join();
        if (layer !== "rgba(0, 0, 0, 0),none,1") behind += layer;
        element.removeAttribute("data-sample");
        if ((hasText(element) || element.matches("a, input, select, textarea")) && element.checkVisibility()) {
            const around = hasText(element.parentElement) && getComputedStyle(element.parentElement).color;
            const { color, fontSize, fontWeight, textDecorationLine } = style;
            const look = [element.tagName, color, fontSize, fontWeight, textDecorationLine, around, behind].join();
            counts.set(look, (counts.get(look) ?? 0) + 1);
            element.toggleAttribute("data-sample", counts.get(look) <= 3);
        }
        for (const child of element.children) visit(child, behind);
    })(document.documentElement, "");
    return [...counts.keys()].slice(known.length);
}"""

_TOO_WIDE = """(width) => document.documentElement.scrollWidth <= width ? [] : ["the page",
    ...[...document.querySelectorAll("body :not(.table *, pre *)")]
        .filter((element) => element.getBoundingClientRect().right > width)
        .slice(0, 5).map((element) => element.outerHTML.slice(0, 80))]"""


def axe_violations(page, within="html", **options):
    """What axe finds wrong with the page, a line for each element."""
    if not page.evaluate("'axe' in window"):
        page.add_script_tag(path=need_package("axe-core") / "axe.min.js")
    page.evaluate(_SETTLE)
    return page.evaluate(_AXE, [within, options])


class Sweep:
    """Runs axe on many pages, light and dark.

    Its colour rules take most of its time, and give one answer for all text of the same colour, size and weight on the
    same backgrounds. So they are run on each such look where it first appears, and all other rules on everything.
    """

    def __init__(self):
        self._looks = []

    def violations(self, page, within="html"):
        page.evaluate("document.querySelectorAll('details').forEach((fold) => fold.open = true)")
        found = axe_violations(page, within, rules={rule: {"enabled": False} for rule in COLOR_RULES})
        for dark in (False, True):
            set_dark(page, dark)
            if new := page.evaluate(_NEW_LOOKS, self._looks):
                self._looks += new
                found += axe_violations(page, "[data-sample]", runOnly=COLOR_RULES)
        return found


def too_wide(page, width=320):
    """Narrows the window, and gives what makes the page scroll sideways."""
    page.set_viewport_size({"width": width, "height": 640})
    page.evaluate("document.fonts.ready.then(() => {})")
    return page.evaluate(_TOO_WIDE, width)


def set_dark(page, dark=True):
    page.evaluate("(scheme) => document.body.dataset.mdColorScheme = scheme", "slate" if dark else "default")
    page.evaluate("document.getAnimations().forEach((animation) => animation.cancel())")  # colours that fade


def double_tap(locator):
    """Two quick taps where an element is, on whatever lies there by then."""
    box = locator.bounding_box()
    point = {"x": box["x"] + box["width"] * 0.7, "y": box["y"] + box["height"] / 2}
    finger, start = locator.page.context.new_cdp_session(locator.page), time.time()
    for at in (start, start + 0.15):  # stamped, so that a busy machine keeps the pace
        finger.send("Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": [point], "timestamp": at})
        finger.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": [], "timestamp": at + 0.03})
        time.sleep(0.15)
