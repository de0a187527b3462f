import { promisify } from "node:util";
import { deflateRaw } from "node:zlib";
import { decoderRequest } from "../../formats/packed-picture.ts";
import { type Parcel, packParcel } from "../../formats/parcel.ts";
import type { PhotoFormat } from "../../formats/photo-codec.ts";
import type { StoredPicture } from "../../formats/picture-parts.ts";
import { type AssetRequest, type AssetSource, requestKey } from "../../game/asset.ts";
import { Session } from "../../game/session.ts";
import { loadStock, type Stock } from "../../game/shelf.ts";
import type { FontParcel } from "../../text/face.ts";
import { assetSource } from "../assets/convert.ts";
import { type AudioNeeds, audioNeeds } from "../audio/needs.ts";
import { explainError } from "../author-error.ts";
import type { PageSpec, Project } from "../project.ts";
import { codecLicences, type Licence, licenceInFile } from "./licences.ts";
import { declarationsOf, gamesOf, requestsOf } from "./needs.ts";
import { asDifferences, asPhoto } from "./pack-picture.ts";

/** One converted file, as a page fetches it. */
export interface Crate {
  readonly request: AssetRequest;
  readonly bytes: Uint8Array;
}

/** Called as work goes on. The total can grow. */
export type OnProgress = (done: number, total: number) => void;

/** How many parcels are being deflated, on other threads, while the next is converted. */
const AT_ONCE = 4;
/** Up to this size the best compression takes no time to speak of. */
const SMALL_BYTES = 1 << 18;

/** A parcel as a page fetches it. */
export function deflateParcel(parcel: Parcel, level?: number): Promise<Uint8Array> {
  const packed = packParcel(parcel);
  // In a painting's differences a longer search finds little, and takes five times as long.
  const usual = packed.length < SMALL_BYTES ? 9 : "differences" in Object(parcel) ? 4 : 6;
  return promisify(deflateRaw)(packed, { level: level ?? usual });
}

/** A parcel without its pixels and samples. */
function outlineOf(parcel: Parcel | undefined): Parcel {
  if (typeof parcel !== "object" || parcel === null) return parcel ?? null;
  if (parcel instanceof Uint8Array) return null;
  if (Array.isArray(parcel)) return parcel.map(outlineOf);
  return Object.fromEntries(Object.entries(parcel).map(([key, part]) => [key, outlineOf(part)]));
}

/** Converts all of a project's assets for shipping. Only the deflated bytes are kept, however many there are. */
export class Cargo {
  /** By `requestKey`. */
  readonly crates = new Map<string, Crate>();
  readonly licences: Licence[] = [];
  /** What the page must have to make use of the crates. */
  readonly services = new Set<string>();
  /** The keys of the crates that the first frame waits for. */
  readonly urgent = new Set<string>();
  readonly warnings: string[] = [];
  readonly #project: Project;
  readonly #spec: PageSpec;
  readonly #onProgress: OnProgress | undefined;
  /** The JSON of what has been converted, less its pixels and samples. */
  readonly #texts = new Set<string>();
  readonly #photoFormats = new Set<PhotoFormat>();
  #total = 0;

  constructor(project: Project, spec: PageSpec, onProgress?: OnProgress) {
    this.#project = project;
    this.#spec = spec;
    this.#onProgress = onProgress;
  }

  /** Converts everything but the fonts, which wait until all the text is known. */
  async loadMedia(): Promise<AudioNeeds> {
    const { game, folder, entry } = this.#project;
    const games = gamesOf(game, this.#spec);
    const convert = assetSource(folder);
    const converted = new Map<string, Parcel>();
    const noting: AssetSource = (request) => {
      const keep = (parcel: Parcel): Parcel => {
        // A game may change what it is given. Fonts ship cut down, so they are converted again.
        if (request.kind !== "font") converted.set(requestKey(request), structuredClone(parcel));
        return parcel;
      };
      this.urgent.add(requestKey(request));
      const parcel = convert(request);
      return parcel instanceof Promise ? parcel.then(keep) : keep(parcel);
    };
    // What fails only as an asset is built, such as a colour outside the palette, must fail here and not in a page.
    for (const one of games) {
      const stock = await loadStock(one.game, noting, one.folder).catch((error) => {
        throw explainError(error, entry);
      });
      if (entry) this.#tryFirstFrame(stock);
    }
    const source: AssetSource = (request) => converted.get(requestKey(request)) ?? convert(request);
    const sounds: Parcel[] = [];
    const requests = requestsOf(game, this.#spec).filter(({ kind }) => kind !== "font");
    await this.#load(
      requests,
      (request) => this.#packed(request, source),
      (parcel, { kind }) => {
        if (kind === "sound" || kind === "music") sounds.push(outlineOf(parcel));
        else this.#texts.add(JSON.stringify(outlineOf(parcel)));
      },
    );
    await this.#load([...this.#photoFormats].map(decoderRequest), source);
    for (const format of this.#photoFormats) this.licences.push(...codecLicences(format));
    const tones = games.some(({ game }) => declarationsOf(game).some((asset) => "tone" in asset));
    const needs = audioNeeds({ tones, parcels: sounds });
    await this.#load(needs.requests, source);
    this.licences.push(...needs.licences.map(({ name, file }) => licenceInFile(name, file)));
    return needs;
  }

  /** Converts the fonts, cut down to the text in `code` and in the assets. With `anyText` the rest goes too, in blocks. */
  async loadFonts(code: string, anyText: boolean): Promise<void> {
    const requests = requestsOf(this.#project.game, this.#spec).filter(({ kind }) => kind === "font");
    if (requests.length === 0) return;
    const { fontBlockRequests } = await import("../fonts/subset.ts");
    const { fontLicence } = await import("../fonts/bundled.ts");
    const text = [code, this.#spec.text, ...this.#texts].join("\n");
    const source = assetSource(this.#project.folder, { text, anyText });
    const blocks: AssetRequest[] = [];
    await this.#load(requests, source, (parcel, request) => {
      blocks.push(...fontBlockRequests(request, parcel as FontParcel));
    });
    await this.#load(blocks, source);
    this.licences.push(...requests.map(fontLicence));
  }

  /** A failure is only a warning, since the game may reach for something that a page has and Node lacks. */
  #tryFirstFrame(stock: Stock): void {
    const { game, entry } = this.#project;
    try {
      new Session(game, stock, 1).draw()?.catch(() => {});
    } catch (error) {
      this.warnings.push(
        `The game failed before its first frame:\n${(explainError(error, entry) as Error).message}`,
      );
    }
  }

  async #packed(request: AssetRequest, source: AssetSource): Promise<Parcel> {
    if (request.kind !== "image") return source(request);
    const { folder } = this.#project;
    const photo = asPhoto((request.folder ? folder.inner(request.folder) : folder).read(request.file));
    // A story's check has decoded its own pictures already. Any other is decoded here, to find damage.
    const parcel = photo && this.#spec.requests?.includes(request) ? photo : await source(request);
    const packed = photo ?? asDifferences(parcel as StoredPicture);
    if (packed) this.services.add("packed-pictures");
    if (photo) this.#photoFormats.add(photo.photo);
    return packed ?? parcel;
  }

  async #load(
    requests: readonly AssetRequest[],
    source: AssetSource,
    inspect?: (parcel: Parcel, request: AssetRequest) => void,
  ): Promise<void> {
    const fresh = new Map(requests.map((request) => [requestKey(request), request]));
    for (const key of this.crates.keys()) fresh.delete(key);
    this.#total += fresh.size;
    // They are taken in order, so that two builds of the same work are the same.
    const deflating: [key: string, request: AssetRequest, bytes: Promise<Uint8Array>][] = [];
    const takeOne = async (): Promise<void> => {
      const [key, request, bytes] = deflating.shift()!;
      this.crates.set(key, { request, bytes: await bytes });
      this.#onProgress?.(this.crates.size, this.#total);
    };
    for (const [key, request] of fresh) {
      const parcel = await source(request);
      inspect?.(parcel, request);
      if (deflating.push([key, request, deflateParcel(parcel)]) >= AT_ONCE) await takeOne();
    }
    while (deflating.length > 0) await takeOne();
  }
}
