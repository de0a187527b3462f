// Reads pair kerning from a font's GPOS table, or else its older kern table. fontkit parses both but applies them
// only to a given text, and asking it about every pair of a thousand letters would take minutes.
import type { Font } from "fontkit";
import type { KerningPairs } from "./pack-face.ts";
import { type LazyList, MAX_GLYPHS } from "./tables.ts";

interface Range {
  start: number;
  end: number;
}
interface Coverage {
  glyphs?: number[];
  rangeRecords?: Range[];
}
interface ClassDefinition {
  startGlyph: number;
  classValueArray?: number[];
  classRangeRecord?: (Range & { class: number })[];
}
interface Adjustment {
  value1?: { xAdvance?: number };
}
interface PairTable {
  coverage: Coverage;
  pairSets?: LazyList<(Adjustment & { secondGlyph: number })[]>;
  classDef1?: ClassDefinition;
  classDef2?: ClassDefinition;
  classRecords: LazyList<LazyList<Adjustment>>;
}
interface Tables {
  GPOS?: {
    featureList: { tag: string; feature: { lookupListIndexes: number[] } }[];
    lookupList: LazyList<{
      lookupType: number;
      subTables: (PairTable & { lookupType: number; extension?: PairTable })[];
    }>;
  };
  kern?: { tables: { subtable: { pairs?: { left: number; right: number; value: number }[] } }[] };
}

const PAIR_ADJUSTMENT = 2;

/** By glyph id, the amount for a pair, or undefined where the table leaves the pair to the next one. */
type Subtable = (first: number) => ((second: number) => number | undefined) | undefined;

const span = ({ start, end }: Range): number[] =>
  Array.from({ length: end - start + 1 }, (_, at) => start + at);

function classesOf(definition: ClassDefinition | undefined): Uint16Array {
  const classes = new Uint16Array(MAX_GLYPHS);
  if (definition?.classValueArray) classes.set(definition.classValueArray, definition.startGlyph);
  for (const range of definition?.classRangeRecord ?? [])
    classes.fill(range.class, range.start, range.end + 1);
  return classes;
}

function pairSubtable(table: PairTable): Subtable {
  const { glyphs, rangeRecords = [] } = table.coverage;
  const spanned = rangeRecords.reduce((sum, { start, end }) => sum + Math.max(0, end - start), 0);
  if (spanned > MAX_GLYPHS) throw new RangeError("the ranges overlap");
  const covered = new Map((glyphs ?? rangeRecords.flatMap(span)).map((id, index) => [id, index]));
  const amount = (adjustment: Adjustment | undefined): number => adjustment?.value1?.xAdvance ?? 0;
  const firstClasses = classesOf(table.classDef1);
  const secondClasses = classesOf(table.classDef2);
  return (first) => {
    if (!covered.has(first)) return undefined;
    if (table.pairSets) {
      const pairs = new Map(
        table.pairSets.get(covered.get(first)!)?.map((pair) => [pair.secondGlyph, amount(pair)]),
      );
      return (second) => pairs.get(second);
    }
    const row = table.classRecords.get(firstClasses[first]!);
    return (second) => amount(row?.get(secondClasses[second]!));
  };
}

/** Amounts from different lookups add up; within one, the first subtable that knows the pair decides. */
function lookupsOf({ GPOS, kern }: Tables): Subtable[][] {
  const features = GPOS?.featureList.filter(({ tag }) => tag === "kern") ?? [];
  if (features.length > 0) {
    return [...new Set(features.flatMap(({ feature }) => feature.lookupListIndexes))].map((index) => {
      const lookup = GPOS!.lookupList.get(index)!;
      return lookup.subTables
        .filter((table) => (table.extension ? table : lookup).lookupType === PAIR_ADJUSTMENT)
        .map((table) => pairSubtable(table.extension ?? table));
    });
  }
  const rows = new Map<number, Map<number, number>>();
  for (const { left, right, value } of kern?.tables[0]?.subtable.pairs ?? []) {
    rows.set(left, (rows.get(left) ?? new Map()).set(right, value));
  }
  return [[(first) => rows.get(first)?.get.bind(rows.get(first))]];
}

/** The kerning between the glyphs with these ids, by their places in the list. */
export function readKerning(font: Font, ids: readonly number[]): KerningPairs {
  const lookups = lookupsOf(font as Tables);
  const pairs = new Map<number, Map<number, number>>();
  ids.forEach((firstId, first) => {
    const rows = lookups.map((lookup) => lookup.flatMap((subtable) => subtable(firstId) ?? []));
    if (rows.every((row) => row.length === 0)) return;
    const amounts = new Map<number, number>();
    ids.forEach((secondId, second) => {
      let total = 0;
      for (const row of rows) {
        let amount: number | undefined;
        for (const subtable of row) amount ??= subtable(secondId);
        total += amount ?? 0;
      }
      if (total) amounts.set(second, total);
    });
    if (amounts.size > 0) pairs.set(first, amounts);
  });
  return pairs;
}
