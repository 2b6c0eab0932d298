"""Uses a builder as a player does."""

import json
import math
import re
import time
from functools import cache
from pathlib import Path

from d6srd.site.data.browser import roll_files
from d6srd.site.data.builder import builder_module

DEE = {
    "game": "green",
    "name": "Dee",
    "domains": ["School", "Bike"],
    "characteristics": ["Lucky", "Easygoing", "Scrappy"],
    "traits": {"Might": "2d6", "Moves": "4d6", "Will": "3d6", "Insight": "3d6+1", "Panache": "3d6"}
    | {"Skirmish": "3d6+2", "Luck": "3d6"},
}
MARA = {"game": "d6lite", "name": "Mara", "skills": {"Ranger": 3, "Cook": 2}}

TOUCH = "Input.dispatchTouchEvent"

# A tap returns before its click has been handled.
_COUNT_CLICKS = """(left) => {
    window.tapsHandled = new Promise((done) => addEventListener("click", () => --left || setTimeout(done, 20), true));
}"""


def rolls_of(game):
    return {"body": next(roll_files(game))[1], "content_type": "text/javascript"}


@cache
def _module(game):
    return {"body": builder_module(game, {}, randoms=3), "content_type": "text/javascript"}


class Builder:
    tool = "builder"

    def __init__(self, page, game=None, url=None):
        """The site's builder working from the rules of `game`, or else the builder at `url`."""
        self.page = page
        self._finger, self._touched = page.context.new_cdp_session(page), (0, 0, 0)
        if game:
            page.route(f"**/{game.id}/tables/builder.js", lambda route: route.fulfill(**_module(game)))
            page.route(f"**/{game.id}/tables/rolls.js", lambda route: route.fulfill(**rolls_of(game)))
        page.goto(url or f"{game.id}/{self.tool}/")
        self.root, self.status = page.locator(f"#{self.tool}"), page.locator(f"#{self.tool} [role=status]")
        self.dialog = page.locator("dialog.roll-dialog")
        self.root.locator(".dock").wait_for(state="attached")

    def button(self, name):
        return self.root.get_by_role("button", name=re.compile("^" + re.escape(name).replace("/", r"\/"))).first

    def tap(self, *names):
        """A closed button is tapped too, since that is how a player asks why it is closed."""
        for name in names:
            self.button(name).dispatch_event("click")

    def touch(self, *targets, times=1):
        """Taps with a finger. Each target is a locator or a button's name, and `times=2` is a double tap."""
        for target in targets:
            control = self.button(target) if isinstance(target, str) else target
            control.evaluate("(control) => control.scrollIntoView({block: 'center'})")
            box = control.bounding_box()
            x, y = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
            last_x, last_y, when = self._touched
            if math.hypot(x - last_x, y - last_y) < 30:  # too soon after the last, it would be a double tap
                time.sleep(max(when + 0.5 - time.time(), 0))
            self.page.evaluate(_COUNT_CLICKS, times)
            start = time.time()
            for at in (start + 0.15 * tap for tap in range(times)):  # stamped, so that a busy machine keeps the pace
                self._finger.send(TOUCH, {"type": "touchStart", "touchPoints": [{"x": x, "y": y}], "timestamp": at})
                self._finger.send(TOUCH, {"type": "touchEnd", "touchPoints": [], "timestamp": at + 0.03})
                time.sleep(0.05 * (times > 1))
            self.page.evaluate("window.tapsHandled")
            self._touched = (x, y, at + 0.03)

    def link(self, name):
        return self.root.get_by_role("link", name=name).first

    def stored(self):
        """The characters on the shelf, as their files."""
        texts = sorted(self.page.evaluate("Object.entries(localStorage)"))
        return [json.loads(text)["character"] for key, text in texts if ":character:" in key]

    def open(self, tab):
        link = self.root.locator("nav").get_by_role("link", name=re.compile(rf"\b{re.escape(tab)}\b"))
        link.click()
        link.and_(self.page.locator("[aria-current]")).wait_for()

    def every_page(self):
        """Opens each step and tab in turn, and then the shelf, and gives its name."""
        build, *tabs = self.root.locator(".tabs a").all_inner_texts()
        self.open(build)
        for name in [each.split("\n")[1] for each in self.root.locator(".steps a").all_inner_texts()] + tabs:
            self.open(name)
            yield name
        self.leave()
        yield "the shelf"

    def leave(self):
        self.root.get_by_role("link", name="All characters").click()
        self.root.locator(".shelf").wait_for()

    def type(self, label, text):
        box = self.root.get_by_label(label, exact=True)
        box.fill(str(text))
        box.blur()

    def unfold(self, title):
        self.root.locator("summary", has_text=re.compile(f"^{title}")).click()

    def bring(self, content, name="who.json"):
        """Imports a file, and gives what the page says."""
        content = content if isinstance(content, bytes) else json.dumps(content).encode()
        if self.status.inner_text():
            self.tap("Dismiss")
        self.root.locator("[type=file]").set_input_files({"name": name, "mimeType": "text/plain", "buffer": content})
        return self.status.locator("span").inner_text()

    def download(self, button):
        with self.page.expect_download() as download:
            self.button(button).click()
        return Path(download.value.path())

    def export(self):
        self.open("Sheet")
        return json.loads(self.download("Export a file").read_text("utf-8"))

    def roll(self, name):
        """Opens the roll panel, and gives the dice that it has set up."""
        self.tap(f"Roll {name}")
        dice = self.page.locator("dialog .roll-title").inner_text()
        self.page.keyboard.press("Escape")
        self.page.locator("dialog.roll-dialog").wait_for(state="detached")
        return dice.partition(" against")[0]

    def meters(self):
        return dict(each.split("\n") for each in self.root.locator(".meters > div").all_inner_texts())

    def shelf(self):
        return self.root.locator("a.person strong").all_inner_texts()
