import { DOT } from "./glyphs.ts";
import type { Sort, Typesetter } from "./typesetter.ts";

/** A reading over the sorts from `start` up to `end`. */
export interface RubyGroup {
  readonly start: number;
  readonly end: number;
  readonly reading: readonly Sort[];
}

const KANA = /^[ぁ-ヿ、。]/;
const widthOf = (sorts: readonly Sort[]): number => sorts.reduce((sum, sort) => sum + sort.advance, 0);
const exact = (pixels: number): number => Math.floor(pixels * 64) / 64;

/** A group that no one line could hold becomes one for each character, with its share of the reading. */
export function splitOverlong(sorts: readonly Sort[], group: RubyGroup, width: number): RubyGroup[] {
  const { start, end, reading } = group;
  const base = sorts.slice(start, end);
  const visible = base.flatMap((sort, at) => (sort.advance > 0 ? start + at : []));
  if (visible.length === base.length && Math.max(widthOf(base), widthOf(reading)) <= width) return [group];
  const share = (nth: number): number => Math.ceil((nth * reading.length) / visible.length);
  return visible.map((at, nth) => ({
    start: at,
    end: at + 1,
    reading: reading.slice(share(nth), share(nth + 1)),
  }));
}

/**
 * Sets a reading over its base, as JIS X 4051 does. A short one is spread out, with half a gap at each end. A long
 * one hangs over neighbouring kana by up to one of its characters, and the base is spread out to take the rest.
 * `next` is where the next group starts: a reading does not hang over another's base.
 */
export function setRuby(
  sorts: Sort[],
  { start, end, reading }: RubyGroup,
  next: number,
  width: number,
): void {
  if (reading.length === 0) return;
  const base = sorts.slice(start, end);
  const natural = widthOf(reading);
  const baseWidth = widthOf(base);
  // A reading longer than a line is crowded, since it can neither be parted from its base nor leave the box.
  const length = Math.max(Math.min(natural, width), baseWidth);
  const hang = Math.min((length - baseWidth) / 2, reading[0]!.cut.size);
  // Two readings that hang over the same kana leave a gap, or they would read as one.
  const hangOver = (sort: Sort | undefined, shared: boolean): number =>
    sort && KANA.test(sort.text) && sort.ruby.length === 0
      ? exact(Math.min(hang, sort.advance / (shared ? 4 : 2)))
      : 0;
  const hangLeft = hangOver(sorts[start - 1], (sorts[start - 2]?.ruby.length ?? 0) > 0);
  const hangRight = next === end ? 0 : hangOver(sorts[end], next === end + 1);
  base[0]!.hangLeft = hangLeft;
  base.at(-1)!.hangRight = hangRight;

  const padding = length - baseWidth - hangLeft - hangRight;
  const spread = base.every((sort) => sort.wide);
  base.forEach((sort, at) => {
    const ends = (at === 0 ? 0.5 : 0) + (at === base.length - 1 ? 0.5 : 0);
    const added = exact(spread ? padding / base.length : padding * ends);
    sort.inset += spread || base.length === 1 ? added / 2 : at === 0 ? added : 0;
    sort.advance += added;
    sort.kerning = 0;
    sort.underRuby = true;
  });

  const spare = length - natural;
  const gap = spare > 0 && reading.every((sort) => sort.wide) ? spare / reading.length : 0;
  const widest = reading.reduce((most, sort) => Math.max(most, sort.advance), 0);
  const crowding =
    spare < 0 && natural > widest ? Math.max(0, length - widest) / (natural - reading.at(-1)!.advance) : 1;
  let x = (gap || Math.max(0, spare)) / 2 - hangLeft;
  let taken = 0;
  base.forEach((sort, at) => {
    const ruby = [];
    for (; taken * base.length < (at + 1) * reading.length; taken++) {
      ruby.push({ sort: reading[taken]!, x });
      x += reading[taken]!.advance * crowding + gap;
    }
    sort.ruby = ruby;
    x -= sort.advance;
  });
}

/** Puts an emphasis dot over a sort, unless it is a space or punctuation that has none by custom. */
export function setDot(typesetter: Typesetter, sort: Sort): void {
  if (sort.advance === 0 || /^[\s、。，．「」『』（）]/.test(sort.text)) return;
  const cut = typesetter.cut(typesetter.rubySize(sort.cut.size), false, false);
  const dot = typesetter.sort("・", [DOT], sort.style, cut, false);
  sort.ruby = [{ sort: dot, x: (sort.advance - dot.advance) / 2 }];
}
