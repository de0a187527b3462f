import { LineBreaker } from "linebreak";

const NO_START = new Set(
  ")]}）〕］｝〉》」』】〙〗〟’”｠»｣、。，．､｡,.・：；･:;？！?!‼⁇⁈⁉‐゠–〜～ヽヾゝゞ々〻ーｰ゛゜" +
    "ぁぃぅぇぉっゃゅょゎゕゖァィゥェォッャュョヮヵヶㇰㇱㇲㇳㇴㇵㇶㇷㇸㇹㇺㇻㇼㇽㇾㇿｧｨｩｪｫｯｬｭｮ",
);
const NO_END = new Set("([{（〔［｛〈《「『【〘〖〝‘“｟«｢");
/** Doubled, each of these is one long sign. */
const INSEPARABLE = new Set("―—─…‥");

/** Whether Japanese typesetting lets a line end with one grapheme and the next start with the other. */
export function mayPart(before: string, after: string): boolean {
  return !NO_END.has(before[0]!) && !NO_START.has(after[0]!) && !(before === after && INSEPARABLE.has(after));
}

/** For each grapheme, 1 if a line may start with it: by Unicode's rules (UAX 14), less what kinsoku forbids. */
export function lineStarts(graphemes: readonly string[]): Uint8Array {
  const starts = new Uint8Array(graphemes.length);
  const breaker = new LineBreaker(graphemes.join(""));
  for (let at = 1, offset = 0, next = 0; at < graphemes.length; at++) {
    const before = graphemes[at - 1]!;
    offset += before.length;
    while (next < offset) next = breaker.nextBreak()?.position ?? Number.POSITIVE_INFINITY;
    // After a space a word has ended, whatever the next one starts with: ’tis, .5
    if (next === offset && (before === " " || mayPart(before, graphemes[at]!))) starts[at] = 1;
  }
  return starts;
}
