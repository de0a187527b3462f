import { LineBreaker } from "linebreak";

const codesOf = (characters: string) => new Set(Array.from(characters, (one) => one.charCodeAt(0)));

const NO_START = codesOf(
  ")]}）〕］｝〉》」』】〙〗〟’”｠»｣、。，．､｡,.・：；･:;？！?!‼⁇⁈⁉‐゠–〜～ヽヾゝゞ々〻ーｰ゛゜" +
    "ぁぃぅぇぉっゃゅょゎゕゖァィゥェォッャュョヮヵヶㇰㇱㇲㇳㇴㇵㇶㇷㇸㇹㇺㇻㇼㇽㇾㇿｧｨｩｪｫｯｬｭｮ",
);
const NO_END = codesOf("([{（〔［｛〈《「『【〘〖〝‘“｟«｢");
/** Doubled, each of these is one long sign. */
const INSEPARABLE = new Set("―—─…‥");

/** Whether Japanese typesetting lets a line end with one grapheme and the next start with the other. */
export function mayPart(before: string, after: string): boolean {
  if (NO_END.has(before.charCodeAt(0)) || NO_START.has(after.charCodeAt(0))) return false;
  return !(before === after && INSEPARABLE.has(after));
}

/** For each grapheme of a text, 1 if a line may start with it: by Unicode's rules (UAX 14), less what kinsoku forbids. */
export function lineStarts(text: string, graphemes: readonly { readonly text: string }[]): Uint8Array {
  const starts = new Uint8Array(graphemes.length);
  const breaker = new LineBreaker(text);
  for (let at = 1, offset = 0, next = 0; at < graphemes.length; at++) {
    const before = graphemes[at - 1]!.text;
    offset += before.length;
    while (next < offset) next = breaker.nextBreak()?.position ?? text.length;
    // After a space a word has ended, whatever the next one starts with: ’tis, .5
    if (next === offset && (before === " " || mayPart(before, graphemes[at]!.text))) starts[at] = 1;
  }
  return starts;
}
