// For Node: prints the values that the browser's code gives for some characters.
import { readFileSync } from "node:fs";
import { runInThisContext } from "node:vm";

const [site, game, file] = process.argv.slice(2);
const { tables, builder, characters } = JSON.parse(readFileSync(file, "utf8"));
runInThisContext(readFileSync(new URL(`../../content/${game}/js/figures.js`, import.meta.url), "utf8"));
const { sheetValues } = await import(`${site}/${game}/js/sheet.js`);
const { advance } = game === "green" ? await import(`${site}/green/js/advancement.js`) : {};
console.log(JSON.stringify(characters.map((each) => sheetValues(tables, each, advance?.({ ...builder, sheet: tables }, each)))));
