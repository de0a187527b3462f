import type { Site } from "../node/build/site.ts";
import { printable } from "../script/compiler/problem.ts";

const GROUPS: Readonly<Record<string, string>> = {
  image: "pictures",
  sheet: "pictures",
  palette: "pictures",
  "photo-decoder": "picture decoder",
  tilemap: "maps",
  font: "fonts",
  sound: "sound",
  music: "sound",
  soundfont: "MIDI instruments",
  synthesiser: "MIDI synthesiser",
};

function formatSize(bytes: number): string {
  if (bytes < 1000) return `${bytes} B`;
  return bytes < 999_950 ? `${(bytes / 1e3).toFixed(1)} kB` : `${(bytes / 1e6).toFixed(1)} MB`;
}

/** What a build weighs, by kind of thing, with the largest file of each kind. `bytes` is all that was written. */
export function sizeReport({ codeBytes, crates }: Site, written: { path: string; bytes: number }): string {
  const line = (label: string, bytes: number, note: string): string =>
    `  ${label.padEnd(17)}${formatSize(bytes).padStart(9)}  ${note}`.trimEnd();
  const lines = codeBytes > 0 ? [line("code", codeBytes, "gzipped")] : [];
  const groupOf = (kind: string): string => GROUPS[kind] ?? kind;
  for (const group of new Set(crates.map(({ request }) => groupOf(request.kind)))) {
    const members = crates.filter(({ request }) => groupOf(request.kind) === group);
    const largest = members.reduce((a, b) => (b.bytes.length > a.bytes.length ? b : a));
    const total = members.reduce((sum, { bytes }) => sum + bytes.length, 0);
    const { file } = largest.request;
    const among = `${members.length} files${file && `; the largest is ${file}, ${formatSize(largest.bytes.length)}`}`;
    lines.push(line(group, total, members.length > 1 ? among : file));
  }
  return printable([`Wrote ${written.path} (${formatSize(written.bytes)})`, ...lines].join("\n"));
}
