import { lineStarts } from "./kinsoku.ts";
import { BOUND, fillLine } from "./lines.ts";
import { Paginator } from "./paginator.ts";
import { type RubyGroup, setDot, setRuby, splitOverlong } from "./ruby.ts";
import type { LayoutOptions, Span, TextPage } from "./types.ts";
import type { Sort, Typesetter } from "./typesetter.ts";

/** What a span has unless it says otherwise. */
export interface BaseStyle {
  readonly size: number;
  readonly bold: boolean;
  readonly italic: boolean;
}

/** Spans become sorts, sorts are filled into lines, and lines are stacked into pages. */
export function layOut<Marker>(
  typesetter: Typesetter,
  base: BaseStyle,
  spans: readonly Span<Marker>[],
  options: LayoutOptions,
): TextPage<Marker>[] {
  const { width = Number.POSITIVE_INFINITY, cells = false } = options;
  const sorts: Sort[] = [];
  const markers: { at: number; marker: Marker }[] = [];
  const groups: RubyGroup[] = [];
  const alike = new Map<string, Map<string, Sort>>();
  for (const span of spans) {
    const start = sorts.length;
    if ("marker" in span) {
      markers.push({ at: start, marker: span.marker });
      continue;
    }
    const cut = typesetter.cut(span.size ?? base.size, span.bold ?? base.bold, span.italic ?? base.italic);
    const look = `${cut.size} ${cut.thicken} ${cut.italic} ${typeof span.color} ${span.color}`;
    if (!alike.has(look)) alike.set(look, new Map());
    typesetter.set(span.text, span, cut, cells, sorts, span.ruby || span.dots ? undefined : alike.get(look));
    if (span.ruby && sorts.length > start) {
      const reading: Sort[] = [];
      typesetter.set(
        span.ruby,
        span,
        typesetter.cut(typesetter.rubySize(cut.size), false, false),
        false,
        reading,
      );
      for (const group of splitOverlong(sorts, { start, end: sorts.length, reading }, width))
        groups.push(group);
    } else if (span.dots) for (const sort of sorts.slice(start)) setDot(typesetter, sort);
  }

  const wraps = width < Number.POSITIVE_INFINITY;
  const joints = wraps
    ? lineStarts(spans.map((span) => ("marker" in span ? "" : span.text)).join(""), sorts)
    : new Uint8Array(sorts.length);
  groups.forEach((group, at) => {
    setRuby(sorts, group, groups[at + 1]?.start ?? -1, width);
    joints.fill(BOUND, group.start + 1, group.end);
  });

  const paginator = new Paginator<Marker>(typesetter, sorts, markers, options);
  for (let at = 0; at < sorts.length; ) {
    const line = paginator.admit(fillLine(sorts, joints, at, paginator.indent, width));
    paginator.add(line);
    at = line.end;
  }
  return paginator.finish();
}
