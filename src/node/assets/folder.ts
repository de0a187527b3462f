import { readdirSync, readFileSync, realpathSync, statSync } from "node:fs";
import { isAbsolute, join, posix, relative, resolve, sep } from "node:path";
import { InputError } from "../../formats/input-error.ts";
import { nearestName } from "../../formats/nearest-name.ts";

/** Where a game's files are sought, in order. */
export const GAME_PLACES: readonly string[] = ["assets", ""];
/** Where a story's files are sought, in order. */
export const STORY_PLACES: readonly string[] = ["", "assets", "Gdat", "wav", "midi", "txt"];

/** The script that a story starts from, in order. */
export const STORY_ENTRIES: readonly string[] = ["main.story", "default.txt", "txt/default.txt"];

/** A file that was read. `path` is as on disk, relative to the project and with forward slashes. */
export interface ProjectFile {
  readonly path: string;
  readonly bytes: Uint8Array;
}

/** The form in which names are compared: the same whatever their case, Unicode form or slash direction. */
export function foldName(name: string): string {
  return name.replaceAll("\\", "/").normalize("NFC").toLowerCase();
}

/**
 * The files of one project. Names match as `foldName` has it, and nothing outside `root` is ever reached.
 * Listings are remembered, so make a new one after files have changed.
 */
export class ProjectFolder {
  /** Absolute, with links resolved. */
  readonly root: string;
  /** The paths that were read so far. */
  readonly used: Set<string>;
  readonly #places: readonly string[];
  readonly #listings = new Map<string, Map<string, string[]>>();

  /** `places` are the subfolders in which a name is sought, in order; "" is the folder itself. */
  constructor(root: string, places: readonly string[] = GAME_PLACES, used = new Set<string>()) {
    if (!statSync(root, { throwIfNoEntry: false })?.isDirectory()) {
      throw new InputError(`${root}: there is no such folder`);
    }
    this.root = realpathSync(resolve(root));
    this.#places = places;
    this.used = used;
  }

  /** The same project as a game in one of its subfolders sees it. It shares `used`. */
  inner(folder: string): ProjectFolder {
    const own = GAME_PLACES.map((place) => posix.join(folder.replaceAll("\\", "/"), place));
    return new ProjectFolder(this.root, [...own, ...this.#places], this.used);
  }

  /**
   * The path of the file that `name` means, or undefined. With `beside`, the path of another file, it is sought
   * relative to that one. Throws if two files match.
   */
  find(name: string, beside?: string): string | undefined {
    for (const wanted of this.#candidates(name, beside)) {
      const path = this.#walk(wanted);
      if (path !== undefined && this.#isOwnFile(path)) return path;
    }
    return undefined;
  }

  /** Like `find`, but a missing file is an InputError that names the nearest match. */
  locate(name: string, beside?: string): string {
    const path = this.find(name, beside);
    if (path !== undefined) return path;
    const subject = `${beside === undefined ? "" : `${beside}: `}there is no file "${name}"`;
    const candidates = this.#candidates(name, beside);
    const linked = candidates.some((wanted) => {
      const found = this.#walk(wanted);
      return found !== undefined && !this.#isInside(found);
    });
    const nearest = this.nearest(name);
    const hint = nearest === undefined ? "" : `; did you mean "${this.#spell(nearest, beside)}"?`;
    const advice =
      beside === undefined && this.#places === GAME_PLACES ? `; put it in ${join(this.root, "assets")}` : "";
    if (candidates.length > 0 && !linked) throw new InputError(`${subject}${hint || advice}`);
    throw new InputError(
      `${subject} in the project: that name leads outside it${hint || "; copy the file in"}`,
    );
  }

  /** The path of the first file with an ending that lies beside the one at `path`, or else in a folder above it. */
  findAbove(path: string, ending: string): string | undefined {
    const folder = posix.dirname(path).replace(/^\.$/, "");
    const found = [...this.#listing(folder)]
      .flatMap(([name, entries]) => (name.endsWith(ending) && !name.startsWith(".") ? entries : []))
      .map((entry) => posix.join(folder, entry))
      .sort()
      .find((candidate) => this.#isOwnFile(candidate));
    return found ?? (folder === "" ? undefined : this.findAbove(folder, ending));
  }

  /** Reads the file that `locate` gives, and notes it in `used`. */
  read(name: string, beside?: string): ProjectFile {
    return this.readPath(this.locate(name, beside));
  }

  /** Reads a path that `find` or `list` gave, and notes it in `used`. */
  readPath(path: string): ProjectFile {
    if (!this.#isOwnFile(path)) throw new InputError(`there is no file "${path}" in the project`);
    this.used.add(path);
    try {
      return { path, bytes: readFileSync(join(this.root, path)) };
    } catch (error) {
      throw new InputError(`${path}: it cannot be read (${(error as NodeJS.ErrnoException).code})`);
    }
  }

  /** The path of every file, sorted. Hidden files, node_modules and linked folders are left out. */
  list(folder = ""): string[] {
    return entriesOf(join(this.root, folder))
      .filter((entry) => !entry.name.startsWith(".") && entry.name !== "node_modules")
      .flatMap((entry) => {
        const path = posix.join(folder, entry.name);
        if (entry.isDirectory()) return this.list(path);
        return entry.isFile() || this.#isOwnFile(path) ? [path] : [];
      })
      .sort();
  }

  /** The path of the file that `name` is most likely a slip for: misspelt, without its ending, or in another subfolder. */
  nearest(name: string): string | undefined {
    this.#byBaseName ??= new Map(this.list().map((path) => [foldName(posix.basename(path)), path]));
    const wanted = posix.basename(foldName(name));
    const names = [...this.#byBaseName.keys()];
    const completed = names.find((one) => one.startsWith(wanted) && posix.parse(one).name === wanted);
    return this.#byBaseName.get(completed ?? nearestName(wanted, names) ?? "");
  }
  #byBaseName: Map<string, string> | undefined;

  /** A path as the author should write it. */
  #spell(path: string, beside: string | undefined): string {
    if (beside !== undefined) return posix.relative(posix.dirname(`/${beside}`), `/${path}`);
    const place = this.#places.find((place) => place && foldName(path).startsWith(`${foldName(place)}/`));
    return place ? path.slice(place.length + 1) : path;
  }

  /** The folded paths that a name could mean, less those that leave the project. */
  #candidates(name: string, beside: string | undefined): string[] {
    if (/^([\\/]|[a-z]:)/i.test(name)) return [];
    return (beside === undefined ? this.#places : [posix.dirname(beside)])
      .map((place) => posix.join(foldName(place), foldName(name)))
      .filter((path) => !/^(\.\.(\/|$)|\/)/.test(path));
  }

  /** Follows a folded path, one name at a time, to what the disk calls it. */
  #walk(wanted: string): string | undefined {
    let path = "";
    for (const part of wanted.split("/")) {
      const matches = this.#listing(path).get(part);
      if (!matches) return undefined;
      if (matches.length > 1) {
        const both = matches
          .toSorted()
          .map((match) => `"${posix.join(path, match)}"`)
          .join(" and ");
        throw new InputError(`${both} differ only in case or Unicode form; rename or remove one`);
      }
      path = posix.join(path, matches[0]!);
    }
    return path;
  }

  #listing(folder: string): Map<string, string[]> {
    let listing = this.#listings.get(folder);
    if (listing) return listing;
    listing = new Map();
    for (const { name: entry } of entriesOf(join(this.root, folder))) {
      listing.set(foldName(entry), [...(listing.get(foldName(entry)) ?? []), entry]);
    }
    this.#listings.set(folder, listing);
    return listing;
  }

  #isOwnFile(path: string): boolean {
    return statOf(join(this.root, path))?.isFile() === true && this.#isInside(path);
  }

  #isInside(path: string): boolean {
    const absolute = join(this.root, path);
    const real = relative(this.root, statOf(absolute) ? realpathSync(absolute) : absolute);
    return real.split(sep)[0] !== ".." && !isAbsolute(real);
  }
}

/** None for whatever is not a folder that can be read. */
function entriesOf(folder: string) {
  try {
    return readdirSync(folder, { withFileTypes: true });
  } catch {
    return [];
  }
}

/** Undefined for whatever cannot be reached: a broken or circular link, a forbidden folder. */
function statOf(path: string) {
  try {
    return statSync(path);
  } catch {
    return undefined;
  }
}

/** For a folder with no entry. Notepad and TextEdit add an ending of their own, which the desktop then hides. */
export function refuseMisnamedStory(folder: ProjectFolder): void {
  const file = folder.find("main.story.txt") ?? folder.find("main.story.rtf");
  if (file)
    throw new InputError(`${file}: an editor has added to this name; save it as main.story, in plain text`);
}
