import { timeInPage } from "../page-timing.ts";
import { canvasFrames, ourFrames } from "./calls.ts";

async function trial(who: "canvas" | "utsushi", name: string, count: number, size: number): Promise<number> {
  return timeInPage(await (who === "canvas" ? canvasFrames : ourFrames)(name, count, size), 300);
}

Object.assign(globalThis, { trial });
