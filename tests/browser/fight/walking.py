"""A seeded random walk over a game's builder and fight page, with what must hold after every step."""

import json
import re
from random import Random

from playwright.sync_api import expect

TYPED = [
    "",
    "0",
    "1",
    "2",
    " 7 ",
    "-1",
    "40",
    "99999999999",
    "1.5",
    "lots",
    "3D+2",
    "2d6",
    "<b>Zoë</b>",
    "Cook",
    "cook",
]

# What each game's cards must say, from a character's file and the command's verdict on it.
SAYS = {
    "d6lite": lambda file, it: [f"Setbacks {file.get('setbacks', 0)} of {it['capacity']}"],
    "green": lambda file, it: [
        f"HP {it['hit_points'] - file.get('damage', 0)}/{it['hit_points']}".replace("-", "−"),
        f"Penalty {it['penalty']}".replace("-", "−"),
    ],
    "saltdelve": lambda file, it: [f"Wounds {file.get('wounds', 0)} of {it['health']}"] * bool(it["health"]),
    "night-ferry": lambda file, it: [f"Chill {file.get('chill', 0)} of {it['warmth']}"] * bool(it["warmth"]),
    "rooftops": lambda file, it: [f"Stress {file.get('stress', 0)} of {it['stress_limit']}"],
}

# Undo is tried after every step anyway, and the rest would leave the page or the browser.
_CHOOSE = """(drawn) => {
    const root = document.querySelector("dialog[open]") ?? document.querySelector(".builder");
    const nameOf = (each) => each.getAttribute("aria-label") ?? each.textContent;
    const passedOver = /^(Undo|Redo|Download|Export|Import|Print|Share|Copy|Back up|Close|Apply)/;
    const weightOf = (each) =>
        !each.checkVisibility() || passedOver.test(nameOf(each)) ? 0
        : each.matches("[data-key=attack], .fighter .roll") ? 8
        : each.matches(".primary, .person, .tabs a") ? 3
        : /^(Take|New fight|Delete)/.test(nameOf(each)) || each.matches("[aria-disabled=true]") ? 0.2 : 1;
    const all = [...root.querySelectorAll("button, a[href^='#/'], input, textarea, select, summary")];
    let left = drawn * all.reduce((sum, each) => sum + weightOf(each), 0);
    const chosen = all.find((each) => (left -= weightOf(each)) < 0);
    chosen.scrollIntoView({ block: "center" });
    return Object.assign(chosen, { told: `${chosen.localName} ${nameOf(chosen).slice(0, 40)}` });
}"""
_SEED = """(seed) => {
    Math.random = () => (seed = (seed * 48271) % 2147483647) / 2147483647;
}"""
_SETTLE = "new Promise((done) => requestAnimationFrame(() => setTimeout(done)))"
_SHOWN = """[...document.querySelector(".builder").querySelectorAll(
    "h2, .meters, .track, .problems, .person, .token, .option, .fighter-face, .fighter-summary, .fight-state")]
    .map((each) => each.textContent + (each.matches(".fighter-face") ? "" : each.ariaPressed))"""


class Walk:
    def __init__(self, page, url, game, check, seed):
        """`url` is the site's, and `check` gives the command's verdict on a character's file."""
        self.page, self.url, self.game, self.check, self.rng = page, f"{url}{game}/", game, check, Random(seed)
        self.trail, self.undone, self.judged, self.attacks = [], 0, 0, 0
        self.is_rolling = False

    def run(self, steps):
        page = self.page
        self.open("fight/#/add/")
        for control in (".option >> nth=0", ".option >> nth=1", *(f".counter >> nth={at} >> text=+" for at in (0, 1))):
            page.locator(control).dispatch_event("click")
        page.locator("[data-key=next]").dispatch_event("click")
        page.locator("[data-key=next]").dispatch_event("click")
        self.open("fight/#/")
        with page.context.new_page() as self.shelf:
            self.shelf.goto(self.url + "builder/")
            page.bring_to_front()
            try:
                for number in range(steps):
                    if number % 5 == 4:
                        self.switch_pages()
                    elif "/fight/" in page.url and not page.url.endswith("#/") and self.rng.random() < 0.4:
                        self.open("fight/#/")
                    self.step()
            except Exception as error:
                error.add_note("\n".join(["The last steps:", *self.trail[-25:]]))
                raise

    def open(self, path=None):
        if path:
            self.page.goto(self.url + path)
        self.page.reload()
        self.page.locator(".builder .dock").wait_for(state="attached")
        self.page.evaluate(_SEED, self.rng.randrange(1, 2**31 - 1))

    def switch_pages(self):
        ids = sorted(self.state()[0])
        tab = self.rng.choice(["play", "advance", ""])
        in_builder = f"builder/#/{self.rng.choice(ids)}/{tab}" if ids else "builder/"
        self.open("fight/#/" if "/builder/" in self.page.url else in_builder)

    def state(self):
        """The characters' files by id, and the fight."""
        stored = self.page.evaluate("({ ...localStorage })")
        files = {
            key.split(":")[-1]: json.loads(text)["character"] for key, text in stored.items() if ":character:" in key
        }
        return files, next((json.loads(text) for key, text in stored.items() if ":fight:" in key), None)

    def step(self):
        """Uses controls until something is changed, and then checks."""
        before, place = self.state(), self.page.url.rpartition("/")[0]
        for _ in range(6):
            self.use_a_control()
            if (after := self.state()) != before:
                break
        assert self.page.page_errors() == []
        can_undo = after != before and ("/fight/" in place or self.page.url.rpartition("/")[0] == place)
        shown = self.page.evaluate(_SHOWN)
        self.open()
        assert (self.state(), self.page.evaluate(_SHOWN)) == (after, shown)
        if can_undo:
            self.check_undo(before, after)
        for id, file in after[0].items():
            if file != before[0].get(id):
                self.check_with_the_command(id, file, after[1])

    def use_a_control(self):
        page, rng = self.page, self.rng
        control = page.evaluate_handle(_CHOOSE, rng.random()).as_element()
        kind, told, options = control.evaluate("(it) => [it.type, it.told, it.options?.length]")
        self.trail.append(f"{page.url.removeprefix(self.url)}: {told}")
        if options:
            control.select_option(index=rng.randrange(options))
        elif kind in ("text", "textarea", "search"):
            self.trail[-1] += f" <- {(typed := rng.choice(TYPED))!r}"
            control.fill(typed)
            page.keyboard.press(rng.choice(["Enter", "Tab"]) if kind == "text" else "Tab")
        else:
            opens_dialog = control.evaluate("(it) => it.matches('.roll, [data-key=attack]:not([aria-expanded])')")
            control.click(force=True, click_count=2 if rng.random() < 0.1 and not opens_dialog else 1)
            if opens_dialog:
                page.locator("dialog[open], .dock .message.bad").first.wait_for()
        page.evaluate(_SETTLE)
        if page.locator("dialog[open]").count() and not self.is_rolling:
            self.roll()

    def roll(self):
        dialog, self.is_rolling = self.page.locator("dialog.roll-dialog"), True
        for _ in range(self.rng.randrange(3)):
            self.use_a_control()
        dialog.get_by_role("button", name="Roll", exact=True).click(force=True)
        apply = dialog.get_by_role("button", name="Apply")
        if apply.count() and self.rng.random() < 0.9:
            self.attacks += 1
            apply.click()
        else:
            self.page.go_back()
        dialog.wait_for(state="detached")
        self.is_rolling = False

    def check_undo(self, before, after):
        def is_undone():
            files, fight = self.state()
            return ({id: files[id] for id in before[0]}, fight) == before  # a ready-made character stays on the shelf

        def press(name):
            button = self.page.locator(f".bar [data-key={name}]:not([aria-disabled=true])")
            assert button.count(), f"there is nothing to {name}"
            button.dispatch_event("click")

        presses = 0
        while not is_undone():
            press("undo")
            presses += 1
        for _ in range(presses):
            press("redo")
        assert self.state() == after
        self.undone += 1

    def check_with_the_command(self, id, file, fight):
        verdict = self.check(file)
        cards = [self.shelf.locator(f"a.person[data-key='{id}']")]
        if self.page.locator(".fight-board").count():
            keys = (entry["key"] for entry in fight["fighters"] if entry.get("character") == id)
            cards += (self.page.locator(f".fighter[data-key='{key}']") for key in keys)
        for card in cards:
            for words in SAYS[self.game](file, verdict):
                expect(card).to_contain_text(words)
            if problems := verdict["problems"]:
                expect(card).to_contain_text(re.compile(rf"(?<!\d){len(problems)} things? to settle"))
            else:
                expect(card).not_to_contain_text("to settle")
        self.judged += 1


def walk(page, url, game, d6srd, project, tmp_path, *, seed, steps):
    def check(file):
        (tmp_path / "who.json").write_text(json.dumps(file))
        result = d6srd("character", "check", tmp_path / "who.json", "--json", cwd=project)
        assert result.stdout, result.stderr
        return json.loads(result.stdout)

    (walked := Walk(page, url, game, check, seed)).run(steps)
    return walked
