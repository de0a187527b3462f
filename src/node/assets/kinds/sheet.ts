import { posix } from "node:path";
import * as v from "valibot";
import { type Animation, DEFAULT_FRAME_MS, DIRECTIONS, type Tag } from "../../../formats/animation.ts";
import { isAseprite, readAseprite } from "../../../formats/aseprite/document.ts";
import { readExportedSheet } from "../../../formats/aseprite/exported-json.ts";
import { flattenAnimation } from "../../../formats/aseprite/flatten.ts";
import { InputError } from "../../../formats/input-error.ts";
import { conform, numeric, whole } from "../../../formats/json-file.ts";
import { cutPicture, type StoredPicture } from "../../../formats/picture-parts.ts";
import { decodeText } from "../../../formats/text-encoding.ts";
import { compression } from "../../compression.ts";
import { readPicture } from "../../decode-image.ts";
import type { Converter } from "../convert.ts";
import type { ProjectFile, ProjectFolder } from "../folder.ts";

const MAX_CELLS = 65_536;

const frameMs = v.optional(v.pipe(numeric, v.minValue(1, "1 or more")));
const tagSchema = v.pipe(
  v.unknown(),
  v.transform((tag) => (Array.isArray(tag) ? { from: tag[0], to: tag[1] } : tag)),
  v.object({
    from: whole(),
    to: whole(),
    direction: v.optional(v.picklist(DIRECTIONS), "forward"),
    repeat: v.optional(whole(0, 0xffff), 0),
    frameMs,
  }),
);
const optionsSchema = v.object({
  cell: v.optional(
    v.pipe(
      v.unknown(),
      v.transform((cell) => (typeof cell === "number" ? [cell, cell] : cell)),
      v.tuple([whole(1), whole(1)], "a number or [width, height]"),
    ),
  ),
  margin: v.optional(whole(), 0),
  spacing: v.optional(whole(), 0),
  frameMs,
  tags: v.optional(v.record(v.string(), tagSchema), {}),
});
type Options = v.InferOutput<typeof optionsSchema>;

function cutGrid(picture: StoredPicture, { cell, margin, spacing }: Options, path: string): Animation {
  const { width, height } = picture;
  // Without a cell, the picture is a strip of squares.
  const side = Math.min(width, height) - 2 * margin;
  const [w, h] = cell ?? [side, side];
  const count = (length: number, size: number): number => {
    const cells = Math.floor((length - margin + spacing) / (size + spacing));
    const rest = length - margin + spacing - cells * (size + spacing);
    if (size > 0 && cells > 0 && rest <= margin + spacing) return cells;
    const fix = cell
      ? "check cell, margin and spacing"
      : "give sheet() the size of a frame, as { cell: [16, 16] }";
    throw new InputError(`${path}: ${width}×${height} is not a whole number of ${w}×${h} cells; ${fix}`);
  };
  const columns = count(width, w);
  const length = columns * count(height, h);
  if (length > MAX_CELLS) throw new InputError(`${path}: that makes ${length} cells; the limit is 65,536`);
  const frames = Array.from({ length }, (_, index) => {
    const x = margin + (index % columns) * (w + spacing);
    const y = margin + Math.floor(index / columns) * (h + spacing);
    return { picture: cutPicture(picture, { x, y, w, h }), ms: DEFAULT_FRAME_MS };
  });
  return { frames, tags: [], slices: [] };
}

function readAnimation(file: ProjectFile, options: Options, folder: ProjectFolder): Animation {
  const { path, bytes } = file;
  if (/\.json$/i.test(path)) {
    return readExportedSheet(decodeText(bytes, path), path, (image = `${posix.parse(path).name}.png`) => {
      // Aseprite may write the whole path that the picture had on the artist's machine.
      const name = folder.find(image, path) ? image : posix.basename(image.replaceAll("\\", "/"));
      return readPicture(folder.read(name, path));
    });
  }
  if (isAseprite(bytes) && !options.cell) return flattenAnimation(readAseprite(bytes, path, compression));
  return cutGrid(readPicture(file), options, path);
}

export const convert: Converter = (request, { folder }): Animation => {
  const file = folder.read(request.file);
  const options = conform(optionsSchema, request.options ?? {}, `sheet("${request.file}")`);
  const { frames, tags, slices } = readAnimation(file, options, folder);
  const allTags: Tag[] = [...Object.entries(options.tags).map(([name, tag]) => ({ name, ...tag })), ...tags];
  for (const { name, from, to } of allTags) {
    if (from <= to && to < frames.length) continue;
    throw new InputError(
      `${file.path}: the tag "${name}" runs from frame ${from} to ${to}, but the frames are 0 to ${frames.length - 1}`,
    );
  }
  return {
    frames: frames.map((frame) => ({ ...frame, ms: options.frameMs ?? frame.ms })),
    tags: allTags,
    slices,
  };
};
