import { gzipSync } from "node:zlib";
import type { Project } from "../project.ts";
import { Cargo, type Crate, type OnProgress } from "./cargo.ts";
import { digestOf } from "./digest.ts";
import { escapeHtml, inlineModule, jsonElement, linkedModule, MANIFEST_ID, pageHtml } from "./html.ts";
import { splitKernels } from "./kernel-files.ts";
import { formatLicences, licencesOfModules } from "./licences.ts";
import { buildScript, type Script } from "./script.ts";

type Manifest = Readonly<Record<string, string>>;

/** Files by their paths, which have forward slashes. */
export type Files = Map<string, Uint8Array>;

/** "single" is one page with everything in it; "zip" has few enough files for itch.io; "assets" has no page. */
export type Form = "folder" | "single" | "zip" | "assets";

export interface Site {
  readonly files: Files;
  /** The size of the program, gzipped. */
  readonly codeBytes: number;
  readonly script: Script;
  readonly crates: readonly Crate[];
  readonly warnings: readonly string[];
}

/** itch.io refuses a zip of more than 1,000 files. */
const MOST_ASSET_FILES = 960;
/** More would hold up the script itself. */
const MOST_PRELOADS = 16;

/**
 * All the files of a playable work. Their addresses are relative, and names change when contents do. A story must
 * have passed its check.
 */
export async function buildSite(project: Project, form: Form, onProgress?: OnProgress): Promise<Site> {
  const spec = await project.page();
  const cargo = new Cargo(project, spec, onProgress);
  const audio = await cargo.loadMedia();
  const { game } = project;
  const served = { ...project, game: { ...game, services: [...(game.services ?? []), ...cargo.services] } };
  let script = await buildScript(served, spec, { audio, packed: false });
  await cargo.loadFonts(script.code, spec.anyText ?? form !== "single");
  const packed = form === "zip" && cargo.crates.size > MOST_ASSET_FILES;
  if (packed) script = await buildScript(served, spec, { audio, packed });

  const files: Files = new Map();
  const licences = formatLicences([
    ...licencesOfModules(script.parts.map(({ path }) => path)),
    ...cargo.licences,
  ]);
  const page = (manifest: object, ...head: string[]): Uint8Array => {
    const title = project.game.title ?? project.game.id!;
    const markup = [...head, jsonElement(MANIFEST_ID, manifest)].join("\n");
    return Buffer.from(pageHtml({ title, language: spec.language, head: markup }));
  };
  // Equal contents share a file, except in one page or in packs.
  const all = [...cargo.crates.values()];
  const crates =
    form === "single" || packed ? all : [...new Map(all.map((one) => [digestOf(one.bytes), one])).values()];
  if (form === "single") {
    const manifest = addressEach(
      cargo.crates,
      (bytes) => `data:;base64,${Buffer.from(bytes).toString("base64")}`,
    );
    const notices = `<template id="licences">${escapeHtml(licences)}</template>`;
    files.set("index.html", page(manifest, inlineModule(script.code), notices));
    return { files, script, warnings: cargo.warnings, crates, codeBytes: gzipSync(script.code).length };
  }
  const manifest = packed
    ? pack(cargo.crates, files)
    : addressEach(cargo.crates, (bytes) => addFile(files, bytes, "bin"));
  files.set("licences.txt", Buffer.from(licences));
  if (form !== "zip") files.set("assets.json", Buffer.from(JSON.stringify(manifest)));
  if (form === "assets") return { files, script, warnings: cargo.warnings, crates, codeBytes: 0 };

  const { code, address: kernels } = splitKernels(script.code, (bytes) => addFile(files, bytes, "wasm"));
  const name = `game-${digestOf(code)}.js`;
  files.set(name, Buffer.from(code));
  // Named in the page, these come alongside the script and not a round trip after it.
  const urgent = packed ? [] : [...cargo.urgent].flatMap((key) => (manifest as Manifest)[key] ?? []);
  const preloads = [kernels, ...new Set(urgent.slice(0, MOST_PRELOADS))].map(
    (address) => `<link rel="preload" href="${address}" as="fetch" crossorigin>`,
  );
  files.set("index.html", page(manifest, ...preloads, linkedModule(name)));
  const codeBytes = [name, kernels].reduce((sum, path) => sum + gzipSync(files.get(path)!).length, 0);
  return { files, script, warnings: cargo.warnings, crates, codeBytes };
}

function addressEach(crates: Map<string, Crate>, addressOf: (bytes: Uint8Array) => string): object {
  return Object.fromEntries([...crates].map(([key, { bytes }]) => [key, addressOf(bytes)]));
}

function addFile(files: Files, bytes: Uint8Array, extension: string): string {
  const path = `data/${digestOf(bytes)}.${extension}`;
  files.set(path, bytes);
  return path;
}

/** Neighbours share a file, since a story tends to need them at about the same time. */
function pack(crates: Map<string, Crate>, files: Files): object {
  const waiting = [...crates];
  const share = Math.ceil(waiting.length / MOST_ASSET_FILES);
  const manifest: Record<string, [pack: string, start: number, end: number]> = {};
  for (let first = 0; first < waiting.length; first += share) {
    const group = waiting.slice(first, first + share);
    const path = addFile(files, Buffer.concat(group.map(([, { bytes }]) => bytes)), "bin");
    let start = 0;
    for (const [key, { bytes }] of group) {
      manifest[key] = [path, start, start + bytes.length];
      start += bytes.length;
    }
  }
  return manifest;
}
