// A game's layout, made whole: whatever its `builder` keys leave out follows from the character's fields.
import { t } from "../strings.js";
import { UsualLayout } from "./usual-layout.js";

/** Every block among some, and inside them. */
const blocksIn = (blocks) => blocks.flatMap((block) => [block, ...blocksIn(block.show ?? block.columns ?? [])]);

const shownIn = (blocks = []) => blocksIn(blocks).flatMap((block) => block.field ?? block.track ?? []);

/** The fields that some blocks show or set. */
const keysIn = (blocks = []) => [
  ...shownIn(blocks),
  ...blocksIn(blocks).flatMap(({ sets }) => Object.keys(sets ?? {})),
];

/** `pages` are the steps and then the other tabs, each with all its `blocks` and the `keys` of its fields. */
export function wholeLayout(table) {
  const given = table.builder ?? {};
  const { fields } = table.character;
  const usual = new UsualLayout(table);
  const page = (id, own, title) => own && { ...own, id, title: own.name || title };
  const leftBy = (...placed) => Object.keys(fields).filter((key) => !placed.flat().includes(key));

  const steps = Object.entries(given.steps ?? {}).map(([id, step]) => page(id, step, id));
  const advance = page("advance", given.advance ?? usual.advance(), t("builder_advance"));
  const play = page("play", given.play ?? usual.play(), t("builder_play"));
  const elsewhere = [...shownIn(advance?.show), ...steps.flatMap((step) => keysIn(step.show))];

  if (play && !given.meters) play.meters ??= usual.play()?.meters;
  if (play) play.show = [...play.show, ...usual.stateOfPlay(leftBy(elsewhere, keysIn(play.show)))];
  for (const [id, step] of usual.steps(leftBy(elsewhere, steps.length ? shownIn(play?.show) : []))) {
    const isTaken = [...steps.map((each) => each.id), "advance", "play", "sheet"].includes(id);
    steps.splice(id === "who" ? 0 : steps.length, 0, page(isTaken ? `${id}-` : id, step));
  }

  const pages = [...steps, advance, play].filter(Boolean);
  for (const each of pages) {
    const isOwn = (key) => (play && fields[key]?.play ? each === play : keysIn(each.show).includes(key));
    Object.assign(each, { blocks: blocksIn(each.show), keys: [...Object.keys(fields), "purchases"].filter(isOwn) });
  }
  const rest = { meters: given.meters ?? usual.meters(), printout: given.printout ?? usual.printout() };
  return { variables: {}, new: {}, messages: {}, rolls: {}, ...given, ...rest, steps, advance, play, pages };
}
