// Keeping characters safe from a browser that forgets, and carrying them to another.
import { h } from "../dom.js";
import { t } from "../strings.js";
import { button, buttons, field, folded, hint } from "./controls.js";
import { downloadJson } from "./files.js";
import { copyLink } from "./links.js";

// No feature gives it away, and every browser on an iPhone or iPad is Safari inside.
const IS_SAFARI = /AppleWebKit/.test(navigator.userAgent) && !/Chrome\//.test(navigator.userAgent);

const filesOf = (app, records) => records.map((record) => app.game.written(record.character));

export function backUpButton(app, kind) {
  const save = () => {
    const records = app.store.readable();
    downloadJson(t("builder_backup_name", { game: app.game.id }), filesOf(app, records));
    for (const { id } of records) app.store.note(id, { backedUp: true });
    app.say(t("builder_backup_made"), "good");
  };
  return button(app, t("builder_back_up"), save, { kind });
}

function strip(isDue, words, control) {
  const safari = IS_SAFARI && !navigator.standalone && t("builder_safari_forgets");
  return h("div", { class: isDue ? "backup due" : "backup" }, h("p", {}, words, " ", safari), control);
}

/** For the shelf. */
export function backup(app, records) {
  const n = records.filter((record) => !record.backedUp).length;
  const words = n ? t("builder_backup_due", { n }) : t("builder_backed_up");
  return records.length > 0 && strip(n > 0, words, backUpButton(app));
}

/** For the foot of a character's pages. While one is being built, it shows only where the risk is greatest. */
export function reminder(app, isBuilding) {
  if (app.record.backedUp || (isBuilding && !IS_SAFARI)) return null;
  const element = strip(IS_SAFARI, t("builder_backup_reminder"), backUpButton(app, "small"));
  element.classList.toggle("quiet", !IS_SAFARI);
  return element;
}

/** `data` is one character's file, or a list of them. */
export async function share(app, data) {
  const { link, copied } = await copyLink(data);
  app.ui.link = { link, of: JSON.stringify(data) };
  app.say(t(copied ? "builder_link_copied" : "builder_link_in_box"), "good");
}

/** The link that was last made, for as long as it is a link to `data`. */
export function linkBox(app, label, data) {
  const { link, of } = app.ui.link ?? {};
  const box = h("input", { readonly: true, value: link, onfocus: ({ target }) => target.select() });
  return link && of === JSON.stringify(data) && field(label, box);
}

export function linkForm(receive) {
  const onsubmit = (event) => {
    event.preventDefault();
    receive(event.target.elements[0].value);
  };
  return h(
    "form",
    { class: "one-line", onsubmit },
    field(t("builder_carry_paste"), h("input", { autocomplete: "off" })),
    h("button", { class: "button" }, t("builder_carry_open")),
  );
}

/** A copy of the site on a home screen has storage of its own, and links never open in it. */
export function carryOver(app, records) {
  const files = filesOf(app, records);
  const fold = folded(
    t("builder_carry"),
    hint(t("builder_carry_how"), " ", IS_SAFARI && t("builder_safari_home_screen")),
    files.length > 0 && buttons(button(app, t("builder_carry_copy"), () => share(app, files))),
    linkBox(app, t("builder_carry_link"), files),
    linkForm((link) => app.receive(link)),
  );
  fold.open = Boolean(navigator.standalone) && !records.length;
  return fold;
}
