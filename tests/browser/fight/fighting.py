"""Uses the fight page as a GM does."""

import json
from functools import cache

from d6srd.site.data.builder import fight_module
from tests.browser.builder.driving import DEE, Builder
from tests.browser.test_dice_pages import load_d6s

_FOE = {"game": "green", "kind": "enemy"}
GREEN_ENEMIES = {
    "ogre": _FOE
    | {"name": "Ogre", "hit_points": 36, "attack": "3d6", "defense": "2d6", "skilled": True, "fear": 14}
    | {"weapon": "Fence post", "damage": "2d6", "armor": ["Scale mail"]},
    "sniper": _FOE
    | {"name": "Sniper", "hit_points": 5, "minion": True, "attack": "3d6+1", "defense": "3d6", "weapon": "Pistol"},
    "wall": _FOE | {"kind": "obstacle", "name": "Wall", "trait": "Might", "difficulty": "Low", "damage": "1d6"},
}
FENCER = DEE | {"weapons": ["Sword/axe"], "xp": 9, "purchases": [{"skill": "Melee (Small)"}]}


@cache
def _enemies_and_module(game):
    enemies = {each.id: each.creature.as_written() for each in game.enemies} or GREEN_ENEMIES
    return enemies, {"body": fight_module(game, {}, enemies), "content_type": "text/javascript"}


class Fight(Builder):
    tool = "fight"

    def __init__(self, page, game=None, url=None):
        if game:
            self.enemies, module = _enemies_and_module(game)
            page.route(f"**/{game.id}/tables/fight.js", lambda route: route.fulfill(**module))
        super().__init__(page, game, url)

    def store(self, items):
        """Puts some values in storage, and reloads."""
        texts = {key: each if isinstance(each, str) else json.dumps(each) for key, each in items.items()}
        self.page.evaluate("(texts) => Object.assign(localStorage, texts) && null", texts)
        self.reload()

    def reload(self):
        self.page.reload()
        self.root.locator(".dock").wait_for(state="attached")

    def shelve(self, *files):
        key = "d6srd:/some/srd/:{game}:character:{name}"
        self.store({key.format(**file): {"character": file} for file in files})

    def follow(self, name):
        link = self.link(name)
        address = link.evaluate("(link) => link.href")
        link.click()
        self.page.wait_for_url(address)
        self.root.locator(".page").wait_for()

    def add(self, *names):
        """Each is the start of a button's name: a character's, or "Raise" and an enemy's."""
        self.follow("Add fighters")
        self.tap(*names, "Done")

    def cards(self):
        """What each fighter's card says, by name."""
        read = "(faces) => faces.map((face) => [...face.children].slice(0, 2).map((part) => part.textContent.trim()))"
        return dict(self.root.locator(".fighter-face:has(strong)").evaluate_all(read))

    def when(self):
        return tuple(self.root.locator(".fight-state").inner_text().splitlines())

    def aim(self, attacker, target, roll=None):
        """Opens the roll, and gives its dice and its chance."""
        self.tap(attacker, f"Attack {target} with {attacker}", *([roll] if roll else []))
        odds = self.dialog.locator(".roll-odds")
        return odds.locator(".roll-title").inner_text(), odds.locator("b").inner_text()

    def throw(self, *faces):
        """Rolls these d6, and gives what the result would do."""
        load_d6s(self.page, *faces)
        self.dialog.get_by_role("button", name="Roll", exact=True).click()
        return self.dialog.locator(".fight-apply p").inner_text().replace("\xa0", " ")

    def close(self, button="Close"):
        self.dialog.get_by_role("button", name=button).click()
        self.dialog.wait_for(state="detached")

    def strike(self, attacker, target, *faces, roll=None):
        self.aim(attacker, target, roll)
        told = self.throw(*faces)
        self.close("Apply")
        return told
