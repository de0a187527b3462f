import { readFile } from "node:fs/promises";
import { bundledPath } from "../../audio/bundled.ts";
import type { Converter } from "../convert.ts";

/** The source of the worker that plays MIDI. It is no file of the project's. */
export const convert: Converter = () => readFile(bundledPath("worker.js"));
