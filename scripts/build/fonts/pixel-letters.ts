// The letters of European languages that the pixel font's source lacks: drawn here, or put together from parts.

/** `ink` holds (x, y) for each pixel, where y is 0 just above the baseline and grows upward. */
export interface Letter {
  readonly advance: number;
  readonly ink: [x: number, y: number][];
}

/** Rows from the top down, parted by spaces, of which the last is at `bottom`. */
function inkOf(picture: string, left = 0, bottom = 0): Letter["ink"] {
  return picture
    .split(" ")
    .reverse()
    .flatMap((row, y) =>
      [...row].flatMap((pixel, x): Letter["ink"] => (pixel === "#" ? [[left + x, bottom + y]] : [])),
    );
}

const DRAWN = {
  œ: ".###.###. #...#...# #...##### #...#.... #...#...# .###.###.",
  Œ: ".######## #...#.... #...#.... #...#.... #...####. #...#.... #...#.... #...#.... .########",
  "€": "...###. ..#...# .#..... #####.. .#..... #####.. .#..... ..#...# ...###.",
  ı: "##. .#. .#. .#. .#. ###",
  ł: ".#. .#. .#. .## .#. ##. .#. .#. .#.",
  Ł: ".#.... .#.... .#.... .#.#.. .##... ##.... .#.... .#.... .#####",
  ď: "....#.# ....#.# ....#.. .####.. #...#.. #...#.. #...#.. #...#.. .####..",
  ť: "...# .#.# .#.. ###. .#.. .#.. .#.. .#.. ..##",
  ľ: "#.# #.# #.. #.. #.. #.. #.. #.. #..",
  Ľ: "#..#. #..#. #.... #.... #.... #.... #.... #.... #####",
  є: ".###. #...# ###.. #.... #...# .###.",
  Є: "..###. .#...# #..... #..... ####.. #..... #..... .#...# ..###.",
  ґ: "...# #### #... #... #... #... #...",
  Ґ: "....# ##### #.... #.... #.... #.... #.... #.... #.... #....",
  "‹": "..# .#. #.. .#. ..# ...",
  "›": "#.. .#. ..# .#. #.. ...",
};

const BORROWED = { і: "i", І: "I", ї: "ï", Ї: "Ï", ј: "j", Ј: "J", ѕ: "s", Ѕ: "S" };

/** By combining character. */
const ABOVE: Record<string, string> = {
  "\u0301": "..# .#.",
  "\u0302": ".#. #.#",
  "\u0306": "#.# ###",
  "\u0307": ".#.",
  "\u030a": ".#. #.# .#.",
  "\u030b": ".#.# #.#.",
  "\u030c": "#.# .#.",
};
const CEDILLA = ".#. ##.";
const OGONEK = "\u0328";
const BELOW: Record<string, string> = { "\u0326": CEDILLA, "\u0327": CEDILLA, [OGONEK]: "#. ##" };

function accented(base: Letter, accent: string): Letter | undefined {
  const right = Math.max(...base.ink.map(([x]) => x));
  const ys = base.ink.map(([, y]) => y);
  const left = accent === OGONEK ? Math.max(0, right - 1) : (right >> 1) - 1;
  const [above, below] = [ABOVE[accent], BELOW[accent]];
  const mark = above
    ? inkOf(above, left, Math.max(...ys) + 2)
    : below && inkOf(below, left, Math.min(...ys) - 2);
  return mark ? { advance: base.advance, ink: [...base.ink, ...mark] } : undefined;
}

export function addEuropeanLetters(letters: Map<string, Letter>): void {
  for (const [character, picture] of Object.entries(DRAWN)) {
    letters.set(character, { advance: picture.indexOf(" ") + 1, ink: inkOf(picture) });
  }
  for (const [character, twin] of Object.entries(BORROWED)) letters.set(character, letters.get(twin)!);
  for (let code = 0x100; code < 0x460; code++) {
    const character = String.fromCodePoint(code);
    const [base = "", accent = "", further] = character.normalize("NFD");
    const plain = letters.get(base);
    const letter = plain && !further && !letters.has(character) && accented(plain, accent);
    if (letter) letters.set(character, letter);
  }
}
