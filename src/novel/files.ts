import type { Asset } from "../game/asset.ts";
import type { Sound } from "../game/audio.ts";
import { image } from "../game/image.ts";
import type { Surface } from "../gfx/surface.ts";
import type { StoryData } from "./story-data.ts";

/** A story's pictures and sounds, declared as they are needed. A name that the story lacks gives undefined. */
class StoryFiles {
  readonly #names: ReadonlySet<string>;
  readonly #pictures = new Map<string, Asset<Surface>>();
  readonly #sounds = { sound: new Map<string, Sound>(), music: new Map<string, Sound>() };

  constructor(names: readonly string[]) {
    this.#names = new Set(names);
  }

  picture(file: string): Asset<Surface> | undefined {
    if (!this.#pictures.has(file) && this.#names.has(file)) this.#pictures.set(file, image(file));
    return this.#pictures.get(file);
  }

  sound(kind: "sound" | "music", file: string): Sound | undefined {
    const sounds = this.#sounds[kind];
    if (!sounds.has(file) && this.#names.has(file)) sounds.set(file, { request: { kind, file } });
    return sounds.get(file);
  }
}

const known = new WeakMap<StoryData, StoryFiles>();

export function filesOf(story: StoryData): StoryFiles {
  if (!known.has(story)) known.set(story, new StoryFiles(story.files));
  return known.get(story)!;
}
