import type { Compilation } from "../../script/compiler/compile.ts";
import { lineAt, linesOf, type Problem, problemAt, type Site } from "../../script/compiler/problem.ts";
import type { Expression } from "../../script/expression.ts";
import { addTo } from "../../script/lists.ts";
import { type Instruction, type Place, type Program, type Prose, placeOf } from "../../script/program.ts";
import type { Typeface } from "../../text/typeface.ts";
import { COMPARISONS, isCompound, slotOf } from "../graph/terms.ts";

/** How many characters one message names. */
const MAX_NAMED = 8;

/** The error for characters that the fonts lack. */
export function lackOfGlyphs(place: Place | Site, lacking: readonly string[], where = ""): Problem {
  const code = (grapheme: string) =>
    `U+${grapheme.codePointAt(0)!.toString(16).toUpperCase().padStart(4, "0")}`;
  const named = lacking.slice(0, MAX_NAMED).map((grapheme) => `"${grapheme}" (${code(grapheme)})`);
  const message = `the font has no ${named.join(", ")}${lacking.length > MAX_NAMED ? ", and more" : ""}${where}`;
  return problemAt(
    place,
    "missing-glyph",
    message,
    'use another character, or name a "font" in utsushi.json that has it',
  );
}

/** An error for each line that can put a character on the screen that the fonts lack. */
export function missingGlyphs(
  { program, sources }: Pick<Compilation, "program" | "sources">,
  font: Typeface,
): Problem[] {
  const present = new Uint8Array(0x10000);
  const lackingIn = (text: string): string[] => {
    let at = 0;
    while (at < text.length && present[text.charCodeAt(at)]) at++;
    if (at === text.length) return [];
    const lacking = font.missing(text);
    if (lacking.length > 0) return lacking;
    for (const point of text)
      if (point.length === 1 && !present[point.charCodeAt(0)] && font.missing(point).length === 0)
        present[point.charCodeAt(0)] = 1;
    return [];
  };
  /** A declaration leaves no instruction behind, so its line is sought. */
  const declaration = (grapheme: string): Place => {
    for (const { file, text } of sources) {
      if (!text.includes(grapheme)) continue;
      const index = linesOf(text).findIndex(
        (line) => line.includes(grapheme) && /[#＃](character|var|global|ending)/i.test(line),
      );
      if (index >= 0) return { file, line: index + 1, column: 1 };
    }
    return placeOf(program, 0);
  };
  const found = new Map<string, { site: Site; lacking: Set<string> }>();
  for (const [text, where] of shownTexts(program)) {
    for (const grapheme of lackingIn(text)) {
      const place = typeof where === "number" ? placeOf(program, where) : (where ?? declaration(grapheme));
      const key = `${place.line} ${place.file}`;
      if (!found.has(key)) {
        const written = lineAt(sources, place)!;
        const offset = written.indexOf(grapheme);
        const column = offset < 0 ? place.column : [...written.slice(0, offset)].length + 1;
        found.set(key, { site: { ...place, column, length: [...grapheme].length }, lacking: new Set() });
      }
      found.get(key)!.lacking.add(grapheme);
    }
  }
  return [...found.values()].map(({ site, lacking }) => lackOfGlyphs(site, [...lacking]));
}

type Shown = [text: string, where: number | Place | undefined];

/** Each piece of text that can be shown, with its address or place. Declared ones have neither. */
function shownTexts(program: Program): Shown[] {
  const texts: Shown[] = [];
  const variables = new Set<number>();
  const value = (expression: Expression, where: Shown[1]): void => {
    const slot = slotOf(expression);
    if (typeof expression === "string") texts.push([expression, where]);
    else if (slot !== undefined) variables.add(slot);
    else if (isCompound(expression) && !COMPARISONS.has(expression.op))
      for (const operand of expression.args) value(operand, where);
  };
  const prose = (text: Prose, where: Shown[1]): void => {
    for (const piece of typeof text === "string" ? [text] : text) {
      if (typeof piece === "string") texts.push([piece, where]);
      else if ("value" in piece) value(piece.value, where);
      else if ("ruby" in piece) for (const part of [piece.base, piece.ruby]) value(part, where);
      else if ("test" in piece) prose([...piece.yes, ...piece.no], where);
    }
  };
  const stores = new Map<number, number[]>();
  program.code.forEach((one, address) => {
    if (one.op === "say" || one.op === "text") prose(one.text, address);
    else if (one.op === "input") value(one.prompt ?? "", address);
    else if (one.op === "do" && one.name === "card") value(one.args.text!, address);
    else if (one.op === "set") addTo(stores, one.variable, address);
    else if (one.op === "select")
      for (const { text, line, column } of one.options)
        prose(text, { ...placeOf(program, address), line, column });
  });
  for (const { name } of program.characters) value(name, undefined);
  for (const { name, title } of program.endings) value(title ?? name, undefined);
  for (const variable of variables) {
    value(program.variables[variable]!.initial, undefined);
    for (const address of stores.get(variable) ?? [])
      value((program.code[address] as Instruction & { op: "set" }).value, address);
  }
  return texts;
}
