// Lays a passage out before any of it is shown, so that no word moves while it is typed. The answer depends
// only on the passage and on the page under it, which a save holds, so a loaded page looks as it did.
import type { Rect } from "../math/geometry.ts";
import type { Cue, CueSpan, Passage } from "../script/events.ts";
import type { PageItem, Speaker, Stage, TextSpan } from "../script/stage.ts";
import type { Typeface } from "../text/typeface.ts";
import type { LayoutOptions, Span, TextCursor, TextPage } from "../text/types.ts";
import { LINE_HEIGHT, type Look } from "./look.ts";
import { memoized } from "./memo.ts";

export type TextKind = "adv" | "nvl" | "classic";

/** Text at its place. `first` is the count of typed characters at which it starts to show. */
export interface Block {
  readonly kind: TextKind;
  readonly page: TextPage;
  readonly area: Rect;
  readonly first: number;
}

/** A picture copied over earlier text. It shows once `cues` cues of the leaf have run. */
export interface Cover {
  readonly kind: "cover";
  readonly area: Rect;
  readonly cues: number;
}

/** One screenful of a passage, with what stood on the page before it. */
export interface Leaf {
  /** From back to front. */
  readonly layers: (Block | Cover)[];
  /** The characters to type. */
  readonly characters: string[];
  /** What happens when `at` characters are shown. Waits for the player are among them. */
  readonly cues: { readonly at: number; readonly stage: Stage | null; readonly cue: Cue | null }[];
  /** The stage's page when all of this leaf is shown. */
  readonly items: PageItem[];
}

/** Marks where a classic passage began, so that later text never moves its line breaks. */
const SEAM: TextSpan = { type: "text", text: "", style: {} };
const WAIT: Cue = { type: "wait" };
/** More characters, cues or leaves than any passage has. */
export const ALL = 1 << 29;
/** The `first` of text that is there from the start. */
const ALWAYS = -ALL;

const newLeaf = (): Leaf => ({ layers: [], characters: [], cues: [], items: [] });

/** A span of the script as one for the typesetter. */
export function styledSpan({ text, ruby, style: { color, size, bold, italic, dots } }: TextSpan): Span {
  return { text, ruby, color, size, bold, italic, dots };
}

/** The parts of some spans that lie between two offsets into their joined text. */
function slice(spans: readonly TextSpan[], from: number, to: number): TextSpan[] {
  let at = 0;
  return spans.flatMap((span) => {
    const text = span.text.slice(Math.max(0, from - at), Math.max(0, to - at));
    at += span.text.length;
    if (text === "") return [];
    return [text === span.text ? span : { type: "text", text, style: span.style }];
  });
}

/** What stands on a page is under every passage until the page turns, and need be laid out only once. */
const earlierRuns = new WeakMap<
  object,
  { run: readonly object[]; font: Typeface; options: LayoutOptions; pages: TextPage<CueSpan>[] }
>();

class Compositor {
  leaves = [newLeaf()];
  #leaf = this.leaves[0]!;
  #kind: TextKind = "classic";
  #head: PageItem = SEAM;
  #headDue = false;
  /** Whether the text in hand is to be typed. */
  #fresh = false;
  #run: (TextSpan | CueSpan)[] = [];
  #area: Rect | undefined;
  #cursor: TextCursor | undefined;
  /** Where the NVL paragraph in hand starts, and the last one ended, from the top of the area. */
  #top = 0;
  #bottom = 0;

  constructor(readonly look: Look) {}

  addPage(items: readonly PageItem[]): void {
    for (const item of items) {
      if (item.type === "cover") this.#cover(item);
      else if (item.type === "paragraph") this.#begin("nvl", item);
      else if (item.text === "") this.#begin("classic", SEAM);
      else this.#write(item);
    }
    this.#flush();
    this.leaves = [this.#leaf];
  }

  addPassage(passage: Passage): void {
    const { classic, speaker, stage } = passage;
    this.#fresh = true;
    this.#begin(classic ? "classic" : stage.mode, classic ? SEAM : { type: "paragraph", speaker });
    let filled = stage.page.length > 0;
    for (const span of passage.spans) {
      if (span.type === "text") {
        this.#write(span);
        filled ||= this.#kind !== "adv";
        continue;
      }
      const last = span.stage.page.at(-1);
      if (filled && !last) {
        this.#flush();
        this.#turn(false);
        filled = false;
      }
      this.#run.push(span);
      if (last?.type === "cover") this.#cover(last);
    }
    this.#flush();
    if (passage.wait) this.#wait();
  }

  #begin(kind: TextKind, head: PageItem): void {
    this.#flush();
    if (kind !== this.#kind) this.#area = undefined;
    this.#kind = kind;
    this.#head = head;
    this.#headDue = true;
  }

  #write(span: TextSpan): void {
    const own = span.style.area;
    const area = own
      ? {
          x: own.left,
          y: own.top,
          w: Math.max(1, own.right - own.left),
          h: Math.max(1, own.bottom - own.top),
        }
      : this.look.areas[this.#kind];
    const old = this.#area;
    if (!old || old.x !== area.x || old.y !== area.y || old.w !== area.w || old.h !== area.h) {
      this.#flush();
      this.#area = area;
      this.#home();
    }
    this.#run.push(span);
  }

  #cover(cover: PageItem & Rect): void {
    this.#flush();
    const { layers, items, cues } = this.#leaf;
    if (items.at(-1) === cover) return;
    items.push(cover);
    layers.push({ kind: "cover", area: cover, cues: cues.length });
  }

  #home(): void {
    this.#cursor = undefined;
    this.#top = this.#bottom = 0;
  }

  #wait(): void {
    this.#leaf.cues.push({ at: this.#leaf.characters.length, stage: null, cue: WAIT });
  }

  /** Starts the next screenful. A full one waits, unless the player has had nothing new from it. */
  #turn(full: boolean): void {
    const old = this.#leaf;
    if (full && old.characters.join("").trim() !== "") this.#wait();
    this.#leaf = newLeaf();
    this.leaves.push(this.#leaf);
    if (full && this.#kind === "adv") {
      this.#leaf.layers.push(...old.layers.filter((layer) => layer.kind !== "adv"));
      this.#leaf.items.push(...old.items);
    }
    this.#home();
    this.#headDue = true;
  }

  #nameOf(): Speaker | null {
    return this.#kind === "nvl" && this.#head.type === "paragraph" ? this.#head.speaker : null;
  }

  #layOut(): TextPage<CueSpan>[] {
    const { look } = this;
    const classic = this.#kind === "classic";
    if (this.#headDue && !classic) {
      this.#cursor = undefined;
      this.#top = this.#bottom + (this.#nameOf() ? look.storyFont.size : 0);
    }
    const { w: width, h } = this.#area!;
    const box = { width, height: Math.max(1, h - this.#top), from: this.#cursor };
    const options: LayoutOptions = classic
      ? { ...box, cells: true, rubyRoom: look.ruby }
      : { ...box, lineHeight: LINE_HEIGHT, rubyRoom: true };
    const spans = this.#run.map(
      (span): Span<CueSpan> => (span.type === "text" ? styledSpan(span) : { marker: span }),
    );
    const font = classic ? look.classicFont : look.storyFont;
    if (this.#fresh) return font.layout(spans, options);
    const run = this.#run;
    const known = earlierRuns.get(run[0]!);
    const same =
      known?.font === font &&
      known.options.from === options.from &&
      known.options.width === width &&
      known.options.height === box.height &&
      known.run.length === run.length &&
      known.run.every((span, index) => span === run[index]);
    if (!same) earlierRuns.set(run[0]!, { run, font, options, pages: font.layout(spans, options) });
    return earlierRuns.get(run[0]!)!.pages;
  }

  #flush(): void {
    const spans = this.#run.filter((span) => span.type === "text");
    if (spans.length === 0) {
      const at = this.#leaf.characters.length;
      for (const { stage, cue } of this.#run as CueSpan[]) this.#leaf.cues.push({ at, stage, cue });
    } else {
      let pages = this.#layOut();
      // A paragraph that does not fit under the others gets a page of its own.
      const spills = pages.length > 1 || this.#top + pages[0]!.height > this.#area!.h;
      if (spills && this.#kind === "nvl" && this.#headDue && this.#bottom > 0) {
        this.#turn(true);
        pages = this.#layOut();
      }
      const top = this.#top;
      let offset = 0;
      for (const page of pages) {
        if (page !== pages[0]) this.#turn(true);
        this.#top = top;
        const length = pages.length > 1 ? page.characters.reduce((sum, { text }) => sum + text.length, 0) : 0;
        this.#place(page, pages.length > 1 ? slice(spans, offset, offset + length) : spans);
        offset += length;
      }
    }
    this.#run = [];
  }

  #place(page: TextPage<CueSpan>, spans: readonly TextSpan[]): void {
    const { layers, characters, cues, items } = this.#leaf;
    const { storyFont, colors } = this.look;
    const kind = this.#kind;
    const area = { ...this.#area!, y: this.#area!.y + this.#top, h: this.#area!.h - this.#top };
    const speaker = this.#headDue && this.#nameOf();
    if (speaker) {
      const size = Math.round(storyFont.size * 0.8);
      const span = { text: speaker.name, size, bold: true, color: speaker.color ?? colors.accent };
      const [name] = storyFont.layout([span], { width: area.w, height: 1 });
      layers.push({ kind, page: name!, area: { ...area, y: area.y - size }, first: ALWAYS });
    }
    layers.push({ kind, page, area, first: this.#fresh ? characters.length : ALWAYS });
    for (const { at, marker } of page.markers) {
      cues.push({ at: characters.length + at, stage: marker.stage, cue: marker.cue });
    }
    if (this.#fresh) for (const { text } of page.characters) characters.push(text);
    if (kind !== "adv") {
      if (this.#headDue) items.push(this.#head);
      for (const span of spans) items.push(span);
    }
    this.#headDue = false;
    this.#cursor = page.end;
    this.#bottom = this.#top + page.height + (storyFont.size >> 1);
  }
}

/** The screenfuls of a passage, or the one screenful of a page with no passage. */
export const leavesOf = memoized((look: Look, text: Passage | readonly PageItem[]): readonly Leaf[] => {
  const compositor = new Compositor(look);
  compositor.addPage("spans" in text ? text.stage.page : text);
  if ("spans" in text) compositor.addPassage(text);
  return compositor.leaves;
});
