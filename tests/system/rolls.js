// Sets up, rolls and gives the odds of each case on standard input, with the scripts of the site named as the argument.
import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";

const [site, game] = process.argv.slice(2);
const load = (path) => import(pathToFileURL(`${site}/${path}`));
const [{ Roll }, { percent }, module] = await Promise.all(
  ["assets/js/play/rolls.js", "assets/js/roll/chances.js", `${game}/tables/rolls.js`].map(load),
);
const tables = { ...module.tables };
const table = (name) => (tables[name] ??= JSON.parse(readFileSync(`${site}/${game}/tables/${name}.json`, "utf8")));

const answers = [];
for (const { id, inputs, fractions } of JSON.parse(readFileSync(0, "utf8"))) {
  const { script } = module.default.rolls[id].declared.panel;
  const roll = new Roll(module, id, script ? await load(`${game}/${script}`) : null, table);
  const setUp = roll.setUp({ ...roll.start, ...inputs });
  const odds = setUp.odds();
  const throws = setUp.throwDice((sides) => 1 + Math.floor(fractions.shift() * sides));
  const ask = (scope) => (name) => setUp.runtime.orBlank((names) => names(name), scope);
  const late = (scope) =>
    Object.fromEntries(
      (script ? ["margin", "success", "strong"] : [])
        .filter((name) => roll.late.includes(name))
        .map((name) => [name, ask(scope)(name)]),
    );
  answers.push({
    problems: setUp.problems.map(({ message }) => message),
    outcomes: odds && Object.fromEntries(odds.outcomes.map(({ id, chance }) => [id, chance])),
    chances: odds && Object.fromEntries(odds.chances.map(({ name, chance }) => [name, chance])),
    shown: odds && Object.fromEntries(odds.outcomes.map(({ id, chance }) => [id, percent(chance)])),
    throws: throws.map(({ names, hands, outcome, verdict, lines, scope }) => ({
      names: { ...names, ...late(scope) },
      outcome: outcome?.id ?? null,
      verdict,
      lines,
      dice: hands.map(({ parts }) =>
        parts.filter((part) => part.faces).map(({ faces }) => faces.map(({ value }) => value)),
      ),
    })),
  });
}
console.log(JSON.stringify(answers));
