// The stage's pictures: the background, the classic surface and the figures.
import type { Asset, OnDemand } from "../../game/asset.ts";
import { Surface } from "../../gfx/surface.ts";
import { lerp, type Rect } from "../../math/geometry.ts";
import { filesAhead, filesOnStage } from "../../script/operands.ts";
import type { Figure, Stage } from "../../script/stage.ts";
import { type StoryState, startStory } from "../../script/state.ts";
import { covering } from "../covering.ts";
import { storyFiles } from "../files.ts";
import { memoized } from "../memo.ts";
import type { Showing } from "../state.ts";
import { drawCopiedText } from "./block.ts";
import { rect } from "./shapes.ts";

/** What drawing works with. */
export interface Easel extends Showing {
  readonly shelf: OnDemand;
  /** How many pictures this frame has asked for in vain. */
  lacking: number;
}

const PLACES = { left: 0.25, center: 0.5, right: 0.75 };
const PICTURES_AHEAD = 3;
const COLOR = /^#[\da-f]{6}$/;

function fetched(easel: Easel, asset: Asset<Surface> | undefined): Surface | undefined {
  const picture = asset && easel.shelf.get(asset);
  if (asset && !picture) easel.lacking++;
  return picture;
}

/** Undefined for one that is on its way, or that the story no longer has. */
export function pictureOf(easel: Easel, file: string | null | undefined): Surface | undefined {
  return file ? fetched(easel, storyFiles(easel.story).picture(file)) : undefined;
}

/** Fills the screen with a picture or a colour. */
export function drawBackground(easel: Easel, target: Surface, file: string | null): void {
  if (file === null) return;
  const picture = fetched(easel, storyFiles(easel.story).background(file));
  if (picture) target.blit(picture, 0, 0);
  else if (COLOR.test(file)) target.fillRect(easel.look.screen, file);
}

const leftOf = ({ place }: Figure, picture: Surface, screen: Rect): number =>
  typeof place === "string" ? Math.floor(screen.w * PLACES[place] - picture.width / 2) : place.x;
const topOf = ({ place }: Figure, picture: Surface, screen: Rect): number =>
  typeof place === "string" ? screen.h - picture.height : place.y;

const from = { x: 0, y: 0, w: 0, h: 0 };
const PART = { from };
const FLIPPED = { flipX: true };

function drawGround(easel: Easel, target: Surface, stage: Stage): void {
  drawBackground(easel, target, stage.background);
  for (const { file, x, y, w, h, sx, sy } of stage.surfaces.BS) {
    const picture = pictureOf(easel, file);
    target.fillRect(rect(x, y, w, h), 0);
    if (!picture) continue;
    from.x = Math.max(0, sx);
    from.y = Math.max(0, sy);
    from.w = Math.min(sx + w, picture.width) - from.x;
    from.h = Math.min(sy + h, picture.height) - from.y;
    if (from.w > 0 && from.h > 0) target.blit(picture, x + from.x - sx, y + from.y - sy, PART);
  }
  if (stage.copiedText) for (const piece of stage.copiedText.BS) drawCopiedText(easel.look, target, piece);
}

export function drawStage(easel: Easel, target: Surface, stage: Stage): void {
  const { screen } = easel.look;
  drawGround(easel, target, stage);
  for (const figure of stage.figures) {
    const picture = pictureOf(easel, figure.file);
    if (!picture) continue;
    target.blit(
      picture,
      leftOf(figure, picture, screen),
      topOf(figure, picture, screen),
      figure.flip ? FLIPPED : undefined,
    );
  }
}

/** Each figure of either stage, from back to front, as it starts and ends; undefined where it is off the stage. */
const movesOf = memoized((old: Stage, stage: Stage) => {
  const within = ({ figures }: Stage, id: string) => figures.find((figure) => figure.id === id);
  return [...old.figures.filter(({ id }) => !within(stage, id)), ...stage.figures].map((figure) => ({
    figure,
    start: within(old, figure.id),
    end: within(stage, figure.id),
  }));
});

/** A moment of the transition "move": figures slide to their places, and come and go by the nearer side. */
export function drawMove(easel: Easel, target: Surface, old: Stage, stage: Stage, progress: number): void {
  const { screen } = easel.look;
  drawGround(easel, target, stage);
  for (const { figure, start, end } of movesOf(old, stage)) {
    const picture = pictureOf(easel, figure.file);
    if (!picture) continue;
    const away = 2 * leftOf(figure, picture, screen) + picture.width < screen.w ? -picture.width : screen.w;
    const x = lerp(
      start ? leftOf(start, picture, screen) : away,
      end ? leftOf(end, picture, screen) : away,
      progress,
    );
    const y = lerp(topOf(start ?? figure, picture, screen), topOf(figure, picture, screen), progress);
    target.blit(picture, Math.round(x), Math.round(y), figure.flip ? FLIPPED : undefined);
  }
}

const thumbnails = new WeakMap<Stage, Surface>();

/** A stage in small. */
export function drawThumbnail(easel: Easel, target: Surface, stage: Stage, { x, y, w, h }: Rect): void {
  if (!thumbnails.has(stage)) {
    const whole = Surface.rgba(easel.look.screen.w, easel.look.screen.h);
    const { lacking } = easel;
    drawStage(easel, whole, stage);
    if (easel.lacking > lacking) return;
    thumbnails.set(stage, covering(whole, w, h));
  }
  target.blit(thumbnails.get(stage)!, x, y);
}

const fetchedFor = new WeakMap<OnDemand, StoryState | undefined>();

/** Starts to fetch the pictures that the story will show next. */
export function fetchAhead({ story, state, shelf }: Easel): void {
  const after = state.reading?.after;
  if (state.skipping || (fetchedFor.has(shelf) && fetchedFor.get(shelf) === after)) return;
  fetchedFor.set(shelf, after);
  const files = storyFiles(story);
  const next = after ?? startStory(story.program);
  const pictures = filesAhead(story.program, next, { count: 32 }).filter(({ kind }) => kind === "picture");
  for (const { file, kind } of [...filesOnStage(next.stage), ...pictures.slice(0, PICTURES_AHEAD)]) {
    if (kind === "picture" && files.has(file)) shelf.prefetch(files.expected(file)!);
  }
}
