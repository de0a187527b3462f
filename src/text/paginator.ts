import type { Line } from "./lines.ts";
import { type Galley, Page, type Row } from "./page.ts";
import type { LayoutOptions, TextCursor, TextLine, TextPage } from "./types.ts";
import type { Sort, Typesetter } from "./typesetter.ts";

const HOME: TextCursor = { x: 0, y: 0, height: 0, baseline: 0, room: 0 };
const LINE_HEIGHT = 1.3;
/** How far letters such as g and y reach below the baseline, in ems. */
const DESCENT = 0.24;
/** The share of a line's spare room that goes before it. */
export const ALIGNMENT = { left: 0, center: 0.5, right: 1 };

/** Stacks lines into pages. */
export class Paginator<Marker> {
  private readonly pages: TextPage<Marker>[] = [];
  private rows: Row[] = [];
  private start: TextCursor;
  private cursor: TextCursor;
  private markersPlaced = 0;
  private readonly galley: Galley;

  constructor(
    private readonly typesetter: Typesetter,
    private readonly sorts: readonly Sort[],
    private readonly markers: TextPage<Marker>["markers"],
    private readonly options: LayoutOptions,
  ) {
    this.start = this.cursor = options.from ?? HOME;
    this.galley = { typesetter, sorts, width: options.width ?? Number.POSITIVE_INFINITY };
  }

  /** Where the pen stands on the line that is to be filled next. */
  get indent(): number {
    return this.cursor.x;
  }

  /** The line, or an empty one if it would continue a line that has no room left for its ruby or its size. */
  admit(line: Line): Line {
    if (this.indent === 0) return line;
    const { at, bottom, ruby } = this.locate(line);
    const fits = ruby <= at.room && this.holds(line, bottom);
    return fits ? line : { start: line.start, inkEnd: line.start, end: line.start, closed: false };
  }

  add(line: Line): void {
    if (line.end === line.start) {
      this.newLine();
      return;
    }
    let { at, bottom } = this.locate(line);
    if (this.cursor.y > 0 && !this.holds(line, bottom)) {
      this.endPage(line.start);
      at = this.locate(line).at;
    }
    this.rows.push({ line, at, width: this.advance(line.start, line.inkEnd) });
    this.cursor = at;
    if (line.closed || line.end < this.sorts.length) this.newLine();
    else this.cursor = { ...at, x: Math.min(at.x + this.advance(line.start, line.end), this.galley.width) };
  }

  finish(): TextPage<Marker>[] {
    this.endPage(this.sorts.length);
    return this.pages;
  }

  /** A blank line never starts a page: it would show nothing there. */
  private holds(line: Line, bottom: number): boolean {
    return line.inkEnd === line.start || bottom <= (this.options.height ?? bottom);
  }

  private newLine(): void {
    const { y, height, baseline } = this.cursor;
    const size = Math.ceil(height / (this.options.lineHeight ?? LINE_HEIGHT) - 1e-6);
    const room = Math.max(0, height - baseline - (size - this.typesetter.ascent(size)));
    this.cursor = { x: 0, y: y + height, height: 0, baseline: 0, room };
  }

  private advance(start: number, end: number): number {
    if (end === start) return 0;
    let width = this.sorts[start]!.hangLeft - this.sorts[start]!.kerning + this.sorts[end - 1]!.hangRight;
    for (let at = start; at < end; at++) width += this.sorts[at]!.kerning + this.sorts[at]!.advance;
    return width;
  }

  /** Where a line would stand if it came next, how low its ink would reach, and the height of its ruby. */
  private locate({ start, end }: Line): { at: TextCursor; bottom: number; ruby: number } {
    const { typesetter, cursor } = this;
    const { lineHeight = LINE_HEIGHT, cells, rubyRoom } = this.options;
    let size = 0;
    let rubyBase = 0;
    for (let at = start; at < end; at++) {
      const { cut, ruby } = this.sorts[at]!;
      size = Math.max(size, cut.size);
      if (ruby.length > 0) rubyBase = Math.max(rubyBase, cut.size);
    }
    // The small addition keeps a product such as 1.15 × 20 from falling just short of 23.
    const pitch = Math.floor(lineHeight * size + 1e-6);
    const leading = cells ? 0 : Math.max(0, pitch - size) >> 1;
    const ruby = rubyBase && typesetter.rubySize(rubyBase);
    let at: TextCursor;
    if (cursor.height > 0) {
      const baseline = Math.max(cursor.baseline, leading + typesetter.ascent(size));
      at = { ...cursor, baseline, height: Math.max(cursor.height, pitch) };
    } else {
      const room = cursor.room + leading;
      const push = Math.max(0, (rubyRoom ? typesetter.rubySize(size) : ruby) - room);
      const baseline = leading + typesetter.ascent(size);
      at = { x: cursor.x, y: cursor.y + push, height: pitch, baseline, room: room + push };
    }
    return { at, bottom: at.y + at.baseline + Math.ceil(size * DESCENT), ruby };
  }

  private endPage(end: number): void {
    const { rows, options } = this;
    const first = rows[0]?.line.start ?? end;
    const longest = Math.ceil(rows.reduce((most, row) => Math.max(most, row.at.x + row.width), 0));
    const box = Number.isFinite(options.width) ? options.width! : longest;
    const lines = rows.map(({ line, at, width }): TextLine => {
      const x = at.x + Math.floor(Math.max(0, box - at.x - width) * ALIGNMENT[options.align ?? "left"]);
      return { x, y: at.y, w: width, h: at.height, start: line.start - first, end: line.end - first };
    });
    const markers = [];
    for (; (this.markers[this.markersPlaced]?.at ?? end + 1) <= end; this.markersPlaced++) {
      const { at, marker } = this.markers[this.markersPlaced]!;
      markers.push({ at: at - first, marker });
    }
    this.pages.push(new Page(this.galley, rows, lines, markers, longest, this.start, this.cursor));
    this.rows = [];
    this.start = this.cursor = HOME;
  }
}
