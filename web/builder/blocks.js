// Draws the blocks of a layout. d6srd/system/builder.py has the keys of each kind.
import { h } from "../dom.js";
import { actionButton, actionCard, actionTick } from "./actions.js";
import { explain, folded, hint, row, ruleLink, section } from "./controls.js";
import { fieldControl } from "./fields.js";
import { offer, purchaseLog } from "./purchases.js";
import { rollButton } from "./rolling.js";
import { track } from "./tracks.js";

// Neighbours of one sort share a holder.
const HOLDERS = [
  [".button, .token, .picks", "div", "buttons"],
  [".option", "div", "options"],
  [".roll", "div", "rolls"],
  [".row", "div", "rows"],
  [".fact", "dl", "facts"],
];

function grouped(elements) {
  const groups = [];
  let previous;
  for (const element of elements) {
    const holder = HOLDERS.find(([selector]) => element.matches(selector));
    if (holder && holder === previous) groups.at(-1).append(element);
    else groups.push(holder ? h(holder[1], { class: holder[2] }, element) : element);
    previous = holder;
  }
  return groups;
}

/** A holder with nothing in it is left out, and so is empty text. */
const unlessEmpty = (content, wrap) => content.length > 0 && wrap(content);

// Each is a function of the app, the block, its scope, and `text`, which fills in a text of the block.
const KINDS = {
  section: (app, block, scope, text) =>
    unlessEmpty(draw(app, block.show, scope), (inside) => section(text(block.section), inside)),
  fold: (app, block, scope, text) =>
    unlessEmpty(draw(app, block.show, scope), (inside) => folded([text(block.fold), text(block.note)], inside)),
  row(app, block, scope, text) {
    const element = row(text(block.row), text(block.note), elementsOf(app, block.show, scope));
    element.classList.toggle("wide", block.wide);
    return element;
  },
  columns: (app, block, scope) => h("div", { class: "fields" }, elementsOf(app, block.columns, scope)),
  show: (app, block, scope) => elementsOf(app, block.show, scope),
  text: (app, block, scope, text) => unlessEmpty(text(block.text), (words) => h("p", {}, words)),
  hint: (app, block, scope, text) => unlessEmpty(text(block.hint), hint),
  warning: (app, block, scope, text) =>
    h("p", { class: "message bad" }, text(block.warning), " ", ruleLink(app, block.rule, text(block.link))),
  explain: (app, block) => explain(app, block.explain),
  fact: (app, block, scope, text) =>
    unlessEmpty(app.game.printed(text(block.value)), (value) =>
      h("div", { class: "fact" }, h("dt", {}, text(block.fact)), h("dd", {}, value)),
    ),
  figure: (app, block, scope, text) => h("b", { class: "figure code" }, app.game.printed(text(block.figure))),
  field: (app, block, scope) => (block.field === "purchases" ? purchaseLog(app) : fieldControl(app, block, scope)),
  track,
  roll: rollButton,
  button: actionButton,
  card: actionCard,
  tick: actionTick,
  buy: offer,
  view: (app, block) => block.view(app), // only the default layout has these
};

function elementsOf(app, blocks, outer) {
  const drawn = blocks.map((block) => {
    const kind = KINDS[Object.keys(KINDS).find((head) => head in block)];
    return app.game.turns(block, outer).map((scope) => kind(app, block, scope, (text) => app.game.text(text, scope)));
  });
  return drawn.flat(Infinity).filter(Boolean);
}

export const draw = (app, blocks, scope = app.scope) => grouped(elementsOf(app, blocks, scope));
