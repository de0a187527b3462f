import { createHash } from "node:crypto";

/** Sixteen hexadecimal digits that stand for some contents. */
export function digestOf(contents: Uint8Array | string): string {
  return createHash("sha256").update(contents).digest("hex").slice(0, 16);
}
