// Project Green's character builder.
import { start } from "../../assets/js/builder/start.js";
import { printed, signed } from "../../assets/js/numbers.js";
import { advancePage } from "./advance-page.js";
import { pipsLeft } from "./creation.js";
import { judge, settle, tidy } from "./judging.js";
import { play } from "./play.js";
import { printout } from "./printout.js";
import { steps } from "./steps.js";
import { unspent } from "./trait-page.js";

function meters({ tables, character, verdict: { figures, grown } }, page) {
  const points = (label, most, used) => [label, page === play.id ? `${most - used}/${most}` : most];
  const health = [
    points("HP", figures.hit_points, character.damage),
    character.psychic && points("PPP", figures.psychic_points, character.ppp_spent),
  ];
  if (page === play.id) return [...health, ["Penalty", signed(figures.penalty), figures.penalty < 0 && "bad"]];
  if (["domains", "characteristics"].includes(page)) {
    const left = tables.creation[page] - character[page].length;
    return [["Left to choose", printed(left), left < 0 && "bad"]];
  }
  if (!steps.some((step) => step.id === page))
    return [["XP left", printed(figures.xp_left), figures.xp_left < 0 && "bad"], ...health];
  const left = pipsLeft(tables, grown.startingTraits);
  const [dice, pips] = [Math.trunc(left / tables.creation.pips_per_die), left % tables.creation.pips_per_die];
  return [["Dice left", `${printed(dice)}${pips ? signed(pips) : ""}`, left < 0 && "bad"], ...health];
}

const blank = (tables) => ({ game: tables.id, name: "", traits: unspent(tables) });

start(
  { blank, tidy, settle, judge, meters, printout, steps, advance: advancePage, play },
  new URL("../", import.meta.url),
);
