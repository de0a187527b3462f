import { createHash } from "node:crypto";
import { mkdir, readFile, rename, writeFile } from "node:fs/promises";
import { homedir } from "node:os";
import { dirname, join } from "node:path";
import { threadId } from "node:worker_threads";
import { packParcel, unpackParcel } from "../../formats/parcel.ts";
import type { FaceParcel } from "../../text/face.ts";
import { bundledFile } from "./bundled.ts";

/** Smaller fonts convert in a moment; a Japanese one takes seconds, so it is kept between runs. */
const MIN_CACHED_BYTES = 200_000;

let latest: { key: string; face: FaceParcel } | undefined;

async function convert(bytes: Uint8Array, name: string): Promise<FaceParcel> {
  const { readFont } = await import("./read-font.ts");
  return readFont(bytes, name);
}

async function throughCache(key: string, bytes: Uint8Array, name: string): Promise<FaceParcel> {
  const path = join(process.env.XDG_CACHE_HOME || join(homedir(), ".cache"), "utsushi", "fonts", key);
  try {
    return unpackParcel(await readFile(path)) as FaceParcel;
  } catch {
    const face = await convert(bytes, name);
    const draft = `${path}.${process.pid}-${threadId}`;
    // A cache that cannot be written costs only time.
    await mkdir(dirname(path), { recursive: true })
      .then(() => writeFile(draft, packParcel(face), { flush: true }))
      .then(() => rename(draft, path))
      .catch(() => {});
    return face;
  }
}

/** An author's font file, converted. */
export async function ownFace(bytes: Uint8Array, name: string): Promise<FaceParcel> {
  const converter = await readFile(bundledFile("converter.txt"));
  const key = createHash("sha256").update(converter).update(bytes).digest("hex");
  if (latest?.key !== key) {
    const face = await (bytes.length < MIN_CACHED_BYTES
      ? convert(bytes, name)
      : throughCache(key, bytes, name));
    latest = { key, face };
  }
  return latest.face;
}
