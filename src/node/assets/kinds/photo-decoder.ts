import { readFileSync } from "node:fs";
import type { DecoderParcel } from "../../../formats/packed-picture.ts";
import { bundle } from "../../bundle.ts";
import { ENGINE_ROOT, enginePath } from "../../engine.ts";
import { codecFile } from "../../photo-codecs.ts";
import type { Converter } from "../convert.ts";

/** What a page needs to decode JPEG or WebP, as the request's options say. */
export const convert: Converter = async ({ options }): Promise<DecoderParcel> => {
  const format = options === "jpeg" ? "jpeg" : "webp";
  const entry = `
    import factory from ${JSON.stringify(codecFile(format, ".js"))};
    import { servePhotos } from ${JSON.stringify(enginePath("web/services/photo-worker.js"))};
    servePhotos(factory);`;
  const [chunk] = await bundle({
    root: ENGINE_ROOT,
    input: "utsushi:worker",
    modules: { "utsushi:worker": entry },
    output: { format: "iife", minify: true },
  });
  return { script: chunk!.code, wasm: readFileSync(codecFile(format, ".wasm")) };
};
