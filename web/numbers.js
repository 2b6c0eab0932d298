// Numbers as they are typed and printed.

/** Null for any other text. */
export function wholeNumber(typed) {
  const [match, sign, digits] = /^([-+−–—]?) ?(\d+)(?:\.00?)?$/.exec(String(typed).normalize("NFKC").trim()) ?? [];
  if (!match) return null;
  return "+".includes(sign) ? Number(digits) : 0 - digits;
}

export const printed = (value) => String(value).replace("-", "−");

export const typeset = (dice) => String(dice).replaceAll("-", "−").replaceAll("*", "×");

export const signed = (number) => (number > 0 ? `+${number}` : printed(number));

export const sum = (numbers) => numbers.reduce((total, each) => total + each, 0);
