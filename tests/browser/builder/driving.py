"""Uses a builder as a player does."""

import json
import re
from pathlib import Path

DEE = {
    "game": "green",
    "name": "Dee",
    "domains": ["School", "Bike"],
    "characteristics": ["Lucky", "Easygoing", "Scrappy"],
    "traits": {"Might": "2d6", "Moves": "4d6", "Will": "3d6", "Insight": "3d6+1", "Panache": "3d6"}
    | {"Skirmish": "3d6+2", "Luck": "3d6"},
}
MARA = {"game": "d6lite", "name": "Mara", "skills": {"Ranger": 3, "Cook": 2}}


class Builder:
    def __init__(self, page, game):
        """The site's builder, working from the tables of `game`."""
        self.page = page
        tables = {"builder": game.builder_tables, "sheet": game.sheet_tables, "dice": game.dice_tables}
        for name, table in tables.items():
            page.route(f"**/{game.id}/tables/{name}.json", lambda route, _, table=table: route.fulfill(json=table()))
        page.goto(f"{game.id}/builder/")
        self.root, self.status = page.locator("#builder"), page.locator("#builder [role=status]")
        self.root.locator(".dock").wait_for(state="attached")

    def button(self, name):
        return self.root.get_by_role("button", name=re.compile("^" + re.escape(name).replace("/", r"\/"))).first

    def tap(self, *names):
        """A closed button is tapped too, since that is how a player asks why it is closed."""
        for name in names:
            self.button(name).dispatch_event("click")

    def open(self, tab):
        link = self.root.locator("nav").get_by_role("link", name=tab)
        link.click()
        link.and_(self.page.locator("[aria-current]")).wait_for()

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
