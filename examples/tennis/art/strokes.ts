// The alphabet, as pen strokes on a grid 6 wide and 11 high. Each pair of characters is a point, with "a" for 10;
// a space lifts the pen. The font and the title are both drawn from it.
const O = "104051594a1a090110";
const P = "0a004051544505";

const STROKES: Readonly<Record<string, string>> = {
  "!": "2026 3035 2a3a",
  '"': "1012 4042",
  "#": "1119 4149 0353 0757",
  $: "5111021545584909 202a",
  "%": "0001 595a 5108",
  "&": "5a13112030414207091a3a57",
  "'": "303122",
  "(": "4022284a",
  ")": "1032381a",
  "*": "0358 5308 2229",
  "+": "0545 2327",
  ",": "38392a",
  "-": "0555",
  ".": "292a 393a",
  "/": "500a",
  0: O,
  1: "12303a 1a5a",
  2: "02011040515308 080a5a",
  3: "0110405154455659 594a1a09 2545",
  4: "4a4030060757",
  5: "5000044455594a1a09",
  6: "51401001091a4a59554404",
  7: "02005052272a",
  8: "150401104051544515 1506091a4a595645",
  9: "091a4a5951401001051656",
  ":": "2333 2838",
  ";": "2333 38392a",
  "<": "421548",
  "=": "0353 0757",
  ">": "124518",
  "?": "0201104051532627 2a2a",
  "@": "4a1a090110405156363353",
  A: "0a022030525a 0656",
  B: `${P} 4556594a0a`,
  C: "5251401001091a4a5958",
  D: "003052583a0a00",
  E: "50000a5a 0545",
  F: "50000a 0545",
  G: "5251401001091a5a5535",
  H: "000a 505a 0555",
  I: "0040 202a 0a4a",
  J: "2050594a1a0907",
  K: "000a 505115595a 0515",
  L: "000a5a",
  M: "0a002333505a 2434",
  N: "0a00 0158 505a",
  O,
  P,
  Q: `${O} 375a`,
  R: `${P} 25585a`,
  S: "514010010415455659 594a1a09",
  T: "0040 202a",
  U: "00091a4a5950",
  V: "00072a3a5750",
  W: "000a27375a50 2636",
  X: "0002585a 5052080a",
  Y: "0003254340 252a",
  Z: "005052080a5a",
};

/** The strip runs from the space to Z. */
export const CHARACTERS = Array.from({ length: 59 }, (_, index) => String.fromCharCode(32 + index));

/** The straight pieces of a character, each as [x1, y1, x2, y2]. */
export function segmentsOf(character: string): [number, number, number, number][] {
  return (STROKES[character] ?? "").split(" ").flatMap((stroke) => {
    const numbers = [...stroke].map((digit) => Number.parseInt(digit, 11));
    return Array.from(
      { length: numbers.length / 2 - 1 },
      (_, at) => numbers.slice(at * 2, at * 2 + 4) as [number, number, number, number],
    );
  });
}
