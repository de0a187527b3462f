import { InputError } from "../formats/input-error.ts";
import type { Asset } from "../game/asset.ts";
import type { Sound } from "../game/audio.ts";
import { image } from "../game/image.ts";
import type { Surface } from "../gfx/surface.ts";
import { covering } from "./covering.ts";
import type { StoryData } from "./story-data.ts";

/**
 * A story's pictures and sounds, declared as they are needed. A name that only an old save knows gives undefined;
 * one that the script has and the folder lacks throws an InputError.
 */
class StoryFiles {
  readonly #story: StoryData;
  readonly #shownAsBackground: ReadonlySet<string>;
  readonly #names: ReadonlySet<string>;
  readonly #missing: ReadonlyMap<string, string>;
  readonly #pictures = new Map<string, Asset<Surface>>();
  readonly #backgrounds = new Map<string, Asset<Surface>>();
  readonly #sounds = { sound: new Map<string, Sound>(), music: new Map<string, Sound>() };

  constructor(story: StoryData) {
    const { files, missing, backgrounds } = story;
    this.#story = story;
    this.#shownAsBackground = new Set(backgrounds);
    this.#names = new Set(files);
    this.#missing = new Map(Object.entries(missing));
  }

  has(file: string): boolean {
    return this.#names.has(file);
  }

  picture(file: string): Asset<Surface> | undefined {
    if (!this.#pictures.has(file) && this.#needs(file)) this.#pictures.set(file, image(file));
    return this.#pictures.get(file);
  }

  /** A picture at the size of the screen. Only that is kept, however large the file. */
  background(file: string): Asset<Surface> | undefined {
    if (!this.#backgrounds.has(file) && this.#needs(file)) {
      const whole = image(file);
      const [width, height] = this.#story.size;
      const create: typeof whole.create = (parcel, context) => {
        const picture = whole.create(parcel, context);
        return picture.width === width && picture.height === height
          ? picture
          : covering(picture, width, height);
      };
      this.#backgrounds.set(file, { ...whole, variant: "background", create });
    }
    return this.#backgrounds.get(file);
  }

  /** A picture in the form in which it is likely to be needed. */
  expected(file: string): Asset<Surface> | undefined {
    return this.#shownAsBackground.has(file) ? this.background(file) : this.picture(file);
  }

  sound(kind: "sound" | "music", file: string): Sound | undefined {
    const sounds = this.#sounds[kind];
    if (!sounds.has(file) && this.#needs(file)) sounds.set(file, { request: { kind, file } });
    return sounds.get(file);
  }

  #needs(file: string): boolean {
    if (this.#missing.has(file)) throw new InputError(this.#missing.get(file));
    return this.has(file);
  }
}

const known = new WeakMap<StoryData, StoryFiles>();

export function storyFiles(story: StoryData): StoryFiles {
  if (!known.has(story)) known.set(story, new StoryFiles(story));
  return known.get(story)!;
}
