import { readFileSync, writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { type CProgram, compileC, WORK } from "../c-program.ts";
import { converted, PALETTE } from "./pictures.ts";
import { ITEM, type Scene } from "./scenes.ts";

/** A frame's time, and the RGBA of the frame that is checked. */
export interface Trial {
  readonly ms: number;
  readonly rgba: Uint8Array;
}

const PREFIX = fileURLToPath(new URL("../.peers", import.meta.url));

/** Compiles the C peer, or says how to get what it needs. */
export function buildNativePeer(): CProgram | undefined {
  const peer = compileC(new URL("peer.c", import.meta.url), [
    `-I${PREFIX}/include`,
    `-I${PREFIX}/include/pixman-1`,
    "-I/usr/include/pixman-1",
    `-L${PREFIX}/lib`,
    `-Wl,-rpath,${PREFIX}/lib`,
    "-lSDL3",
    "-lpixman-1",
  ]);
  if (!peer)
    console.log("For SDL3 and pixman:  micromamba create -y -p bench/.peers -c conda-forge sdl3 pixman");
  return peer;
}

/** Little-endian 32-bit numbers, in the order of peer.c's structures, with pixels and items between. */
function encode(scene: Scene): Buffer {
  const layers = scene.layers();
  const { indexed } = layers[0]!.pictures[0]!;
  const numbers = (...values: (number | boolean | undefined)[]): Uint8Array =>
    new Uint8Array(Int32Array.from(values, (value) => Number(value ?? 0)).buffer);
  return Buffer.concat([
    numbers(scene.width, scene.height, indexed, layers.length),
    Uint8Array.from(PALETTE.flatMap((color) => [color >> 16, color >> 8, color, 255])),
    ...layers.flatMap(({ wrap, cell, stretched, fading, typed, mirrored = false, pictures, items }) => [
      numbers(...wrap, cell, stretched, fading, typed, pictures.length, items.length / ITEM),
      ...pictures.flatMap((source) => [
        numbers(source.width, source.height, ["solid", "keyed", "soft"].indexOf(source.kind)),
        converted(source, indexed, mirrored).bytes,
      ]),
      new Uint8Array(items.buffer),
    ]),
  ]);
}

/** Times a scene in one of peer.c's modes. */
export function nativeTrial(
  peer: CProgram,
  scene: Scene,
  mode: string,
  checkedTick: number,
  budgetMs: number,
): Trial {
  writeFileSync(`${WORK}/scene`, encode(scene));
  const ms = peer(mode, `${WORK}/scene`, `${WORK}/frame`, checkedTick, budgetMs);
  return { ms, rgba: readFileSync(`${WORK}/frame`) };
}
