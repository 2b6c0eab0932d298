// Values as PDF source. Text is written in hexadecimal, so nothing in it can be taken for syntax.

export const hex = (number, digits) => number.toString(16).padStart(digits, "0");

export function string(text) {
  const units = text.split("").map((unit) => unit.charCodeAt(0));
  const plain = units.every((unit) => unit < 0x80);
  return `<${plain ? "" : "feff"}${units.map((unit) => hex(unit, plain ? 2 : 4)).join("")}>`;
}

export const decimal = (number) => String(Math.floor(number * 100 + 0.5) / 100);

export const references = (numbers) => `[${numbers.map((number) => `${number} 0 R`).join(" ")}]`;

/** Source from a blank, with each slot's number in the file. */
export const numbered = (source, numbers) => source.replace(/\{(\d+)\}/g, (_, slot) => numbers[slot]);
