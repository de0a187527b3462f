import * as v from "valibot";
import { type Animation, DEFAULT_FRAME_MS, DIRECTIONS, type Tag } from "../animation.ts";
import { InputError } from "../input-error.ts";
import { conform, parseJson, whole } from "../json-file.ts";
import { checkPictureSize, checkPixelTotal } from "../picture.ts";
import { cutPicture, Flip, isInside, type StoredPicture, withPixels } from "../picture-parts.ts";

const area = v.object({ x: whole(-0x8000), y: whole(-0x8000), w: whole(), h: whole() });
const frameSchema = v.object({
  filename: v.optional(v.string(), ""),
  frame: area,
  rotated: v.optional(v.boolean(), false),
  spriteSourceSize: v.optional(area),
  sourceSize: v.optional(v.object({ w: whole(), h: whole() })),
  duration: v.optional(whole(1), DEFAULT_FRAME_MS),
});
type Frame = v.InferOutput<typeof frameSchema>;

/** The "hash" layout as the "array" one. */
const asList = (frames: object) =>
  Array.isArray(frames)
    ? frames
    : Object.entries(frames).map(([filename, frame]) => ({ ...frame, filename }));

const tagSchema = v.object({
  name: v.string(),
  from: whole(),
  to: whole(),
  direction: v.optional(v.picklist(DIRECTIONS), "forward"),
  repeat: v.optional(whole(0, 0xffff), 0),
});
const sliceSchema = v.object({ name: v.string(), keys: v.array(v.object({ frame: whole(), bounds: area })) });
const sheetSchema = v.object({
  frames: v.pipe(
    v.custom<object>((frames) => Object(frames) === frames, "a list of frames"),
    v.transform(asList),
    v.array(frameSchema),
    v.nonEmpty("at least one frame"),
  ),
  meta: v.optional(
    v.object({
      image: v.optional(v.string()),
      frameTags: v.optional(v.array(tagSchema), []),
      slices: v.optional(v.array(sliceSchema), []),
    }),
    {},
  ),
});

/** Reads the JSON that Aseprite exports beside a sheet. `load` is given the picture's name, if the file has it. */
export function readExportedSheet(
  text: string,
  name: string,
  load: (image: string | undefined) => StoredPicture,
): Animation {
  const { frames, meta } = conform(sheetSchema, parseJson(text, name), name);
  const sizes = frames.map(({ sourceSize, frame }) =>
    Math.max(frame.w * frame.h, sourceSize ? sourceSize.w * sourceSize.h : 0),
  );
  checkPixelTotal(
    `${name}: its ${frames.length} frames`,
    sizes.reduce((sum, size) => sum + size),
  );
  const atlas = load(meta.image);
  const runs = namedRuns(frames);
  return {
    frames: frames.map((frame, index) => ({
      picture: restore(atlas, frame, `${name}: frame ${index}`),
      ms: frame.duration,
    })),
    tags: meta.frameTags.map((tag) => placeTag(tag, runs)),
    slices: meta.slices,
  };
}

/** Undoes the packer's rotation and trimming. */
function restore(atlas: StoredPicture, entry: Frame, subject: string): StoredPicture {
  const { frame, rotated, spriteSourceSize: place = { x: 0, y: 0 }, sourceSize: size = frame } = entry;
  const from = rotated ? { ...frame, w: frame.h, h: frame.w } : frame;
  if (!isInside(from, atlas)) {
    throw new InputError(
      `${subject} lies outside the ${atlas.width}×${atlas.height} picture; export both again`,
    );
  }
  checkPictureSize(subject, size.w, size.h);
  // Inner padding makes the packed rectangle larger than the pixels in it, by as much on each side.
  const padding = Math.max(0, (frame.w - (entry.spriteSourceSize ?? frame).w) >> 1);
  const part = cutPicture(atlas, from, rotated ? Flip.diagonal | Flip.y : 0);
  if (part.width === size.w && part.height === size.h && padding === 0) return part;
  return onCanvas(part, place.x - padding, place.y - padding, size);
}

function onCanvas(
  part: StoredPicture,
  x: number,
  y: number,
  { w, h }: { w: number; h: number },
): StoredPicture {
  const clear = part.palette?.findIndex((alpha, at) => at % 4 === 3 && alpha === 0) ?? -1;
  const indexed = part.indices && clear >= 0;
  const size = indexed ? 1 : 4;
  const source = indexed ? part.indices : withPixels(part).rgba;
  const bytes = new Uint8Array(w * h * size).fill(indexed ? clear >> 2 : 0);
  const [left, right] = [Math.max(0, -x), Math.min(part.width, w - x)];
  for (let row = Math.max(0, -y); left < right && row < Math.min(part.height, h - y); row++) {
    const start = row * part.width;
    bytes.set(
      source.subarray((start + left) * size, (start + right) * size),
      ((y + row) * w + x + left) * size,
    );
  }
  return indexed
    ? { width: w, height: h, indices: bytes, palette: part.palette }
    : { width: w, height: h, rgba: bytes };
}

type Runs = Map<string, { first: number; count: number }>;

/** The runs of frames whose names differ only in a final number. */
function namedRuns(frames: Frame[]): Runs {
  const runs: Runs = new Map();
  frames.forEach(({ filename }, index) => {
    const stem = filename.replace(/[\s:_#-]?\d{0,9}(\.\w{1,9})?$/, "");
    const run = runs.get(stem);
    if (!run) runs.set(stem, { first: index, count: 1 });
    else if (run.first + run.count === index) run.count++;
  });
  return runs;
}

/**
 * When several sprites are packed together, each tag counts from its own sprite's first frame. The frames' names
 * tell where that is: they carry the tag's name, or the sprite's, with which the tag's then starts.
 */
function placeTag(tag: Tag, runs: Runs): Tag {
  const span = tag.to - tag.from;
  const own = runs.get(tag.name);
  if (own?.count === span + 1) return { ...tag, from: own.first, to: own.first + span };
  for (const { index } of [...tag.name.slice(0, 256).matchAll(/[\s:_#/-]/g)].reverse()) {
    const sprite = runs.get(tag.name.slice(0, index));
    if (sprite && tag.to < sprite.count)
      return { ...tag, from: sprite.first + tag.from, to: sprite.first + tag.to };
  }
  return tag;
}
