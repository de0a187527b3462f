/**
 * An immutable set of small whole numbers, as plain data: pages of bits. Adding a mark copies one page and
 * shares the rest, so a history of states stays small however long the story is. `[]` is the empty set.
 */
export type Marks = readonly (readonly number[])[];

/** Thirty bits keep each word a small integer in every engine. */
const WORD = 30;
const PAGE = WORD * 32;

/** Whether the set holds `mark`. */
export function hasMark(marks: Marks, mark: number): boolean {
  const word = marks[Math.floor(mark / PAGE)]?.[Math.floor((mark % PAGE) / WORD)] ?? 0;
  return ((word >> (mark % WORD)) & 1) === 1;
}

/** The set with `mark` added: the same object if it was there already. */
export function withMark(marks: Marks, mark: number): Marks {
  if (hasMark(marks, mark)) return marks;
  const pageIndex = Math.floor(mark / PAGE);
  const wordIndex = Math.floor((mark % PAGE) / WORD);
  const pages = marks.slice();
  while (pages.length <= pageIndex) pages.push([]);
  const page = pages[pageIndex]!.slice();
  while (page.length <= wordIndex) page.push(0);
  page[wordIndex]! |= 1 << (mark % WORD);
  pages[pageIndex] = page;
  return pages;
}

/** The marks in a set, in rising order. */
export function listMarks(marks: Marks): number[] {
  const list: number[] = [];
  marks.forEach((page, pageIndex) => {
    for (let bit = 0; bit < page.length * WORD; bit++) {
      if (hasMark(marks, pageIndex * PAGE + bit)) list.push(pageIndex * PAGE + bit);
    }
  });
  return list;
}
