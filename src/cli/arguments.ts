import { InvalidArgumentError } from "commander";

/** A parser for an option that takes a whole number in a range. */
export function wholeNumberIn(least: number, most: number): (text: string) => number {
  return (text) => {
    const digits = text.normalize("NFKC");
    if (/^\d+$/.test(digits) && +digits >= least && +digits <= most) return +digits;
    throw new InvalidArgumentError(`Give a whole number from ${least} to ${most}.`);
  };
}

/** Parses an option that takes 0, 1, 2 and so on. */
export const wholeNumber = wholeNumberIn(0, 0x7fffffff);

/** Parses an option that takes any finite number. */
export function anyNumber(text: string): number {
  const digits = text.normalize("NFKC");
  if (digits.trim() === "" || !Number.isFinite(+digits)) throw new InvalidArgumentError("Give a number.");
  return +digits;
}
