import { decompressFrames, parseGIF } from "gifuct-js";

/** Each frame as a viewer shows it, and for how many milliseconds. */
export function watch(bytes) {
  const gif = parseGIF(bytes);
  const { width, height } = gif.lsd;
  const canvas = Buffer.alloc(width * height * 4);
  return decompressFrames(gif, true).map(({ dims, patch, delay }) => {
    for (let at = 0; at < patch.length / 4; at++) {
      const place = (dims.top + Math.floor(at / dims.width)) * width + dims.left + (at % dims.width);
      if (patch[at * 4 + 3]) canvas.set(patch.subarray(at * 4, at * 4 + 4), place * 4);
    }
    return { rgba: Buffer.from(canvas), ms: delay };
  });
}
