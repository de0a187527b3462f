import { gzipSync } from "node:zlib";
import type { Project } from "../project.ts";
import { Cargo, type Crate, type OnProgress } from "./cargo.ts";
import { digestOf } from "./digest.ts";
import { escapeHtml, inlineModule, jsonElement, MANIFEST_ID, pageHtml } from "./html.ts";
import { formatLicences, licencesOfModules } from "./licences.ts";
import { buildScript } from "./script.ts";

/** Files by their paths, which have forward slashes. */
export type Files = Map<string, Uint8Array>;

/** "single" is one page with everything in it; "zip" has few enough files for itch.io; "assets" has no page. */
export type Form = "folder" | "single" | "zip" | "assets";

export interface Site {
  readonly files: Files;
  /** The size of the program, gzipped. */
  readonly codeBytes: number;
  readonly crates: readonly Crate[];
}

/** itch.io refuses a zip of more than 1,000 files. */
const MOST_ASSET_FILES = 960;
const UNSERVED = "This page needs a web server. To play from a file, build it with: utsushi build --single";

/** All the files of a playable work. Their addresses are relative, and names change when contents do. */
export async function buildSite(project: Project, form: Form, onProgress?: OnProgress): Promise<Site> {
  const spec = await project.page();
  const cargo = new Cargo(project, spec, onProgress);
  const audio = await cargo.loadMedia();
  let script = await buildScript(project, spec, { audio, packed: false });
  await cargo.loadFonts(script.code, spec.anyText ?? form !== "single");
  const packed = form === "zip" && cargo.crates.size > MOST_ASSET_FILES;
  if (packed) script = await buildScript(project, spec, { audio, packed });

  const files: Files = new Map();
  const licences = formatLicences([...licencesOfModules(script.modules), ...cargo.licences]);
  const addPage = (manifest: object, head: string): void => {
    const title = project.game.title ?? project.game.id!;
    const html = pageHtml({
      title,
      language: spec.language,
      head: `${jsonElement(MANIFEST_ID, manifest)}\n${head}`,
    });
    files.set("index.html", Buffer.from(html));
  };
  if (form === "single") {
    const manifest = addressEach(
      cargo.crates,
      (bytes) => `data:;base64,${Buffer.from(bytes).toString("base64")}`,
    );
    addPage(
      manifest,
      `${inlineModule(script.code)}\n<template id="licences">${escapeHtml(licences)}</template>`,
    );
  } else {
    const manifest = packed
      ? pack(cargo.crates, files)
      : addressEach(cargo.crates, (bytes) => addData(files, bytes));
    files.set("licences.txt", Buffer.from(licences));
    if (form !== "zip") files.set("assets.json", Buffer.from(JSON.stringify(manifest)));
    if (form !== "assets") {
      const name = `game-${digestOf(script.code)}.js`;
      const onError = `if(location.protocol=='file:')document.body.textContent='${UNSERVED}'`;
      files.set(name, Buffer.from(script.code));
      addPage(manifest, `<script type="module" src="${name}" onerror="${onError}"></script>`);
    }
  }
  const codeBytes = form === "assets" ? 0 : gzipSync(script.code, { level: 9 }).length;
  return { files, codeBytes, crates: [...cargo.crates.values()] };
}

function addressEach(crates: Map<string, Crate>, addressOf: (bytes: Uint8Array) => string): object {
  return Object.fromEntries([...crates].map(([key, { bytes }]) => [key, addressOf(bytes)]));
}

function addData(files: Files, bytes: Uint8Array): string {
  const path = `data/${digestOf(bytes)}.bin`;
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
    const path = addData(files, Buffer.concat(group.map(([, { bytes }]) => bytes)));
    let start = 0;
    for (const [key, { bytes }] of group) {
      manifest[key] = [path, start, start + bytes.length];
      start += bytes.length;
    }
  }
  return manifest;
}
