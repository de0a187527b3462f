import { InputError } from "../../formats/input-error.ts";
import { decodeText } from "../../formats/text-encoding.ts";
import { linesOf, type Problem, problemAt, type Site } from "../../script/compiler/problem.ts";
import type { Mention } from "../../script/compiler/symbols.ts";
import type { ProjectFolder } from "../assets/folder.ts";

/** What `work` gives, or the InputError that it throws. */
export function orInputError<Result>(work: () => Result): Result | InputError {
  try {
    return work();
  } catch (error) {
    if (error instanceof InputError) return error;
    throw error;
  }
}

/** The mentions of files that are there, each with its path, and a problem at every other. */
export function findFiles(folder: ProjectFolder, mentions: readonly Mention[]) {
  const paths = new Map<string, string | InputError>();
  const present = new Map<string, Mention & { path: string }>();
  const missing: (Problem & { name: string })[] = [];
  for (const { file, kind, site } of mentions) {
    const path = paths.get(file) ?? orInputError(() => folder.locate(file));
    paths.set(file, path);
    if (path instanceof InputError) {
      const [, message, hint] = /^(.*?)(?:; ([^;]*"\?|[^;"]*))?$/s.exec(path.message)!;
      const cure = hint ?? "put it in the story's folder, or in assets/";
      missing.push({ ...problemAt(site, "missing-file", message!, cure), name: file });
    } else if (!present.has(`${kind} ${file}`)) present.set(`${kind} ${file}`, { file, kind, site, path });
  }
  return { present: [...present.values()], missing };
}

/** Where utsushi.json says some word. */
export function settingSite(folder: ProjectFolder, word: string): Site {
  const { path, bytes } = folder.read("utsushi.json");
  const lines = linesOf(decodeText(bytes, path));
  const quoted = JSON.stringify(word);
  const index = Math.max(
    0,
    lines.findIndex((line) => line.includes(quoted)),
  );
  const before = lines[index]!.slice(0, Math.max(0, lines[index]!.indexOf(quoted)));
  return { file: path, line: index + 1, column: [...before].length + 1, length: [...quoted].length };
}

/** The problem that an InputError stands for. Any other error is thrown on. */
export function badFile(site: Site, error: unknown): Problem {
  if (!(error instanceof InputError)) throw error;
  return problemAt(site, "bad-file", error.message.split("\n")[0]!);
}
