// Project Green's rolls, shown in dice and words.
import { h } from "../../assets/js/dom.js";
import { printed, signed } from "../../assets/js/numbers.js";
import { face, hand, remark } from "../../assets/js/roll/faces.js";
import { focusForm } from "./roll-focus.js";
import { checkOutcome, target, throwContest, throwDamage, throwPool } from "./roll.js";

function row(name, { pool, dice, total }, kind) {
  const chain = (faces, index) => {
    const marks = ({ kept }, place) => ({
      wild: pool.wild && index === 0 && "Wild Die",
      dropped: !kept && "rerolled",
      explodes: kept && place < faces.length - 1 && "explodes",
    });
    return h(
      "span",
      { class: faces.length > 1 ? "roll-chain" : "" },
      faces.map((each, place) => face(each.value, pool.sides, marks(each, place))),
    );
  };
  const result = h(
    "span",
    { class: "roll-sum" },
    pool.pips ? `${signed(pool.pips)} ` : "",
    "= ",
    h("b", {}, printed(total)),
  );
  return hand(name, [dice.map(chain), result], kind);
}

const critical = (thrown, whose) => thrown.critical && `${whose} Wild Die scores a Critical Success. `;
const by = ({ margin, strong }) =>
  `${margin ? `by ${Math.abs(margin)}` : "with nothing in it"}${strong ? ": a strong result" : ""}`;

// `standing` is given only for a reroll, which is not offered a second time.
export function checkWorking(tables, asked, die, replace, standing) {
  const { mine, number, against, focus } = asked;
  const thrown = throwPool(tables, asked.pools[0], die, standing);
  const rethrow = (faces) => replace(checkWorking(tables, asked, die, replace, faces));
  const reroll = focus && !standing && focusForm(focus, thrown, rethrow);
  const judged = (goal) => checkOutcome(tables, thrown.total - target(tables, goal, mine), thrown.critical);
  const outcome = judged(number);
  const reached = tables.difficulties.findLast((each) => judged(each.target).success);
  const [dice, crit] = [row("You", thrown), critical(thrown, "Your")];
  if (against === "fear") {
    const verdict = outcome.success ? "You keep your nerve" : outcome.flees ? "You flee" : "You are shaken";
    const penalty = outcome.margin < 0 && `You have a penalty of ${signed(outcome.margin)} against it.`;
    return { verdict, good: outcome.success, working: [dice, remark(crit, penalty), reroll] };
  }
  const reaches = `That reaches ${reached ? `${reached.name} (${reached.target})` : "no named difficulty"}.`;
  return {
    verdict: `${outcome.success ? "Success" : "Failure"} ${by(outcome)}`,
    good: outcome.success,
    working: [dice, remark(crit, reaches), reroll],
  };
}

export function contestWorking(tables, asked, die, replace, standing) {
  const rounds = throwContest(tables, asked.pools, die, asked.role, standing);
  const last = rounds.at(-1);
  const working = rounds.map(({ mine, theirs, again }) => [
    row("You", mine),
    row("Them", theirs, "theirs"),
    remark(critical(mine, "Your"), critical(theirs, "Their"), again && "A tie, so both roll again."),
  ]);
  if (asked.weapon && last.success) {
    const hit = damageWorking(tables, asked, last.margin, die);
    return { verdict: `A hit ${by(last)}, for ${hit.verdict}`, good: true, working: [working, hit.working] };
  }
  const rethrow = (faces) => replace(contestWorking(tables, asked, die, replace, [faces, last.theirs.dice]));
  const reroll = asked.focus && !standing && focusForm(asked.focus, last.mine, rethrow);
  const verdict = `You ${last.success ? "win" : "lose"} ${by(last)}`;
  return { verdict, good: last.success, working: [working, reroll] };
}

export function damageWorking(tables, { weapon, outfit, mine }, margin, die) {
  const thrown = throwDamage(tables, weapon.damage, outfit, margin, mine, die);
  const reduces = outfit.reduction > 0 || outfit.reduction_dice > 0;
  const armor =
    reduces && (margin >= tables.margins.through_armor ? "That goes through the armor. " : "The armor is counted. ");
  const least = thrown.dealt > thrown.total && `A hit always does at least ${tables.least_damage}.`;
  return { verdict: `${thrown.dealt} damage`, working: [row("Damage", thrown), remark(armor, least)] };
}
