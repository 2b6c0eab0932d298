// What an edit would lead to, found by judging the character as it would then be.
import { t } from "../strings.js";

/**
 * The problem that closes a new value for a field: one that it would bring on, or worsen if its check is among the
 * `watched`. Neither purchases nor the state of play hold the build back, and a lone choice may upset later ones.
 */
export function obstacle(game, character, verdict, key, value, watched) {
  const { fields } = game.declared;
  // Elsewhere, a problem that only moves from one item to another is no new problem.
  const placeOf = ({ kind, path }) => JSON.stringify([kind, path[0] === key ? path : path[0]]);
  const before = new Map(verdict.faults.map((fault) => [placeOf(fault), fault.message]));
  const isWorse = (fault) =>
    [...watched, "too_many"].includes(fault.kind) && before.get(placeOf(fault)) !== fault.message;
  const counts = ({ path: [about] }) =>
    about === key || (fields[key].type !== "choice" && about !== "purchases" && !fields[about]?.play);
  const found = game.judging
    .problems(game.judging.standing({ ...character, [key]: value }))
    .map((fault) => ({ ...fault, message: game.worded(fault) }))
    .filter((fault) => !fault.unfinished && counts(fault) && (!before.has(placeOf(fault)) || isWorse(fault)));
  return watched.map((kind) => found.find((fault) => fault.kind === kind)).find(Boolean) ?? found[0];
}

/** What the Play page would newly warn of, if an edit turned one character into another. */
export function harmOf(game, ...characters) {
  const [before, after] = characters.map((character) =>
    warnings(game, game.play?.show ?? [], game.judge(character).scope),
  );
  const blocks = game.play?.blocks ?? [];
  const place = ([first]) => (first ? blocks.indexOf(first.block) : Infinity);
  const [was, is] = [before, after].map((all) => all.filter(({ block }) => block.warning));
  const overflow = after.find(({ block }) => block.track && !before.some((old) => old.block === block));
  const worst = place(is) < place(was) ? is[0] : overflow;
  return worst && t("builder_harm", { warning: worst.words });
}

function warnings(game, blocks, outer) {
  return blocks.flatMap((block) =>
    game.turns(block, outer).flatMap((scope) => {
      if (block.warning) return { block, words: game.text(block.warning, scope) };
      if (!block.track) return warnings(game, block.show ?? [], scope);
      const [{ name, most }, n] = [game.field(block.track, scope), scope(block.track)];
      return most !== null && n > most ? { block, words: t("builder_overflow", { name, n, most }) } : [];
    }),
  );
}
