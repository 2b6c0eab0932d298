// Project Green's rolls, shown in dice and words.
import { h } from "../../assets/js/builder/dom.js";
import { printed } from "../../assets/js/roll/controls.js";
import { face, hand, remark } from "../../assets/js/roll/faces.js";
import { signed } from "../../assets/js/sheet-parts.js";
import { checkOutcome, target, throwContest, throwDamage, throwPool } from "./roll.js";

export const codeOf = ({ dice, sides, pips }) => `${dice}d${sides}${pips ? signed(pips) : ""}`;

function row(name, { pool, dice, total }, kind) {
  const chain = (faces, index) => {
    const marks = ({ kept }, place) => ({
      wild: pool.wild && index === 0 && "Wild Die",
      dropped: !kept && "rerolled",
      explodes: kept && place < faces.length - 1 && "explodes",
    });
    return h("span", { class: faces.length > 1 ? "roll-chain" : "" }, faces.map((each, place) => face(each.value, pool.sides, marks(each, place))));
  };
  const sum = h("span", { class: "roll-sum" }, pool.pips ? `${signed(pool.pips)} ` : "", "= ", h("b", {}, printed(total)));
  return hand(name, [dice.map(chain), sum], kind);
}

const critical = (thrown, whose) => thrown.critical && `${whose} Wild Die scores a Critical Success. `;
const by = ({ margin, strong }) => `${margin ? `by ${Math.abs(margin)}` : "with nothing in it"}${strong ? ": a strong result" : ""}`;

export function checkWorking(tables, { mine, number, against }, pool, die) {
  const thrown = throwPool(tables, pool, die);
  const judged = (goal) => checkOutcome(tables, thrown.total - target(tables, goal, mine), thrown.critical);
  const outcome = judged(number);
  const reached = tables.difficulties.findLast((each) => judged(each.target).success);
  const [dice, crit] = [row("You", thrown), critical(thrown, "Your")];
  if (against === "fear") {
    const verdict = outcome.success ? "You keep your nerve" : outcome.flees ? "You flee" : "You are shaken";
    const penalty = outcome.margin < 0 && `You have a penalty of ${signed(outcome.margin)} against it.`;
    return { verdict, good: outcome.success, working: [dice, remark(crit, penalty)] };
  }
  const reaches = `That reaches ${reached ? `${reached.name} (${reached.target})` : "no named difficulty"}.`;
  return { verdict: `${outcome.success ? "Success" : "Failure"} ${by(outcome)}`, good: outcome.success, working: [dice, remark(crit, reaches)] };
}

export function contestWorking(tables, state, pools, die) {
  const rounds = throwContest(tables, pools, die, state.role);
  const last = rounds.at(-1);
  const working = rounds.map(({ mine, theirs, again }) => [
    row("You", mine),
    row("Them", theirs, "theirs"),
    remark(critical(mine, "Your"), critical(theirs, "Their"), again && "A tie, so both roll again."),
  ]);
  if (state.weapon && last.success) {
    const hit = damageWorking(tables, state, last.margin, die);
    return { verdict: `A hit ${by(last)}, for ${hit.verdict}`, good: true, working: [working, hit.working] };
  }
  return { verdict: `You ${last.success ? "win" : "lose"} ${by(last)}`, good: last.success, working };
}

export function damageWorking(tables, { weapon, outfit, mine }, margin, die) {
  const thrown = throwDamage(tables, weapon.damage, outfit, margin, mine, die);
  const reduces = outfit.reduction > 0 || outfit.reduction_dice > 0;
  const armor = reduces && (margin >= tables.margins.through_armor ? "That goes through the armor. " : "The armor is counted. ");
  const least = thrown.dealt > thrown.total && `A hit always does at least ${tables.least_damage}.`;
  return { verdict: `${thrown.dealt} damage`, working: [row("Damage", thrown), remark(armor, least)] };
}
