// The stage's pictures: the background, the classic surface and the figures.
import type { OnDemand } from "../../game/asset.ts";
import { Surface } from "../../gfx/surface.ts";
import { lerp, type Rect } from "../../math/geometry.ts";
import { filesAhead, filesOnStage } from "../../script/operands.ts";
import type { Figure, Stage } from "../../script/stage.ts";
import { type StoryState, startStory } from "../../script/state.ts";
import { storyFiles } from "../files.ts";
import type { Showing } from "../state.ts";
import { fill } from "./shapes.ts";

/** What drawing works with. */
export interface Easel extends Showing {
  readonly shelf: OnDemand;
  /** How many pictures this frame has asked for in vain. */
  lacking: number;
}

const PLACES = { left: 0.25, center: 0.5, right: 0.75 };
const PICTURES_AHEAD = 3;
const MOST_SAMPLES = 4;

/** Undefined for one that is on its way, or that the story no longer has. */
export function pictureOf(easel: Easel, file: string | null | undefined): Surface | undefined {
  const asset = file ? storyFiles(easel.story).picture(file) : undefined;
  const picture = asset && easel.shelf.get(asset);
  if (asset && !picture) easel.lacking++;
  return picture;
}

/** A picture that fills `w` by `h`, cropped to that shape, on black. Shrinking averages pixels; enlarging keeps them sharp. */
function covering(picture: Surface, w: number, h: number): Surface {
  const scale = Math.min(picture.width / w, picture.height / h);
  const samples = Math.min(Math.ceil(scale), MOST_SAMPLES);
  const [width, height] = [Math.max(1, Math.round(w * scale)), Math.max(1, Math.round(h * scale))];
  const from = { x: (picture.width - width) >> 1, y: (picture.height - height) >> 1, w: width, h: height };
  let result = Surface.rgba(w * samples, h * samples);
  result.clear(0);
  result.stretch(picture, { x: 0, y: 0, w: result.width, h: result.height }, { from });
  if (samples === 1) return result;
  const large = result;
  result = Surface.rgba(w, h);
  const phase = Surface.rgba(large.width, large.height);
  // Each pass takes another pixel of every block, and the running average weighs them all alike.
  for (let pass = 0; pass < samples * samples; pass++) {
    phase.blit(large, (samples >> 1) - (pass % samples), (samples >> 1) - Math.floor(pass / samples));
    result.stretch(phase, { x: 0, y: 0, w, h }, { alpha: 1 / (pass + 1) });
  }
  return result;
}

const fitted = new WeakMap<Surface, Surface>();

/** Fills the screen with a picture of any size. */
export function drawBackground(easel: Easel, target: Surface, file: string | null | undefined): void {
  const { screen } = easel.look;
  const picture = pictureOf(easel, file);
  if (!picture) {
    if (file && /^#[\da-f]{6}$/.test(file)) target.fillRect(screen, file);
  } else if (picture.width === screen.w && picture.height === screen.h) target.blit(picture, 0, 0);
  else {
    if (!fitted.has(picture)) fitted.set(picture, covering(picture, screen.w, screen.h));
    target.blit(fitted.get(picture)!, 0, 0);
  }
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
    fill(target, x, y, w, h, 0);
    if (!picture) continue;
    from.x = Math.max(0, sx);
    from.y = Math.max(0, sy);
    from.w = Math.min(sx + w, picture.width) - from.x;
    from.h = Math.min(sy + h, picture.height) - from.y;
    if (from.w > 0 && from.h > 0) target.blit(picture, x + from.x - sx, y + from.y - sy, PART);
  }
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

/** A moment of the transition "move": figures slide to their places, and come and go by the nearer side. */
export function drawMove(easel: Easel, target: Surface, old: Stage, stage: Stage, progress: number): void {
  const { screen } = easel.look;
  drawGround(easel, target, stage);
  const within = ({ figures }: Stage, id: string) => figures.find((figure) => figure.id === id);
  for (const figure of [...old.figures.filter(({ id }) => !within(stage, id)), ...stage.figures]) {
    const picture = pictureOf(easel, figure.file);
    if (!picture) continue;
    const x = 2 * leftOf(figure, picture, screen) + picture.width < screen.w ? -picture.width : screen.w;
    const away = { ...figure, place: { x, y: topOf(figure, picture, screen) } };
    const [start, end] = [within(old, figure.id) ?? away, within(stage, figure.id) ?? away];
    const along = (edge: typeof leftOf) =>
      Math.round(lerp(edge(start, picture, screen), edge(end, picture, screen), progress));
    target.blit(picture, along(leftOf), along(topOf), figure.flip ? FLIPPED : undefined);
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
    if (kind === "picture" && files.has(file)) shelf.prefetch(files.picture(file)!);
  }
}
