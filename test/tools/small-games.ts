// The least games that are worth building, for the test of their size and the benchmark of it.
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { Surface } from "utsushi";
import { encodePng } from "utsushi/node";

export const PALETTE = 'palette: { night: "#1d2b53", chalk: "#fff1e8", rose: "#ff004d" },';
const ARROWS = '{ left: ["ArrowLeft"], right: ["ArrowRight"] }';
const PAD = '{ left: ["ArrowLeft", "PadLeft"], right: ["ArrowRight", "PadRight"], hop: ["Space", "PadA"] }';

type Files = Record<string, string | Uint8Array>;

/** A lopsided picture with holes. */
export function flag(size: number): Uint8Array {
  const surface = Surface.rgba(size, size);
  surface.fillCircle(size / 2, size / 2, size / 3, "#fff1e8");
  surface.fillRect({ x: 0, y: 1, w: size - 2, h: size / 4 }, "#ff004d");
  return encodePng(surface);
}

/** The files of a game with one moving sprite, and whatever these pieces of source add. */
export function gameFiles({
  imports = "",
  top = "",
  settings = "",
  buttons = ARROWS,
  assets = "",
  update = "",
  draw = "",
  files = {} as Files,
}): Files {
  const source = `import { defineGame, image, ${imports} } from "utsushi";
    ${top}
    export default defineGame({
      size: [160, 120], ${settings}
      buttons: ${buttons},
      assets: { hero: image("hero.png"), ${assets} },
      start: () => ({ x: 72 }),
      update(state, context) {
        state.x += context.input.axis("left", "right");
        ${update}
      },
      draw({ x }, screen, assets) {
        screen.clear("#1d2b53");
        screen.blit(assets.hero, x, 96);
        ${draw}
      },
    });`;
  return { "game.ts": source, "hero.png": flag(13), ...files };
}

/** Makes a folder of a game's files, and gives its path. */
export function writeGame(folder: string, files: Files): string {
  mkdirSync(folder);
  for (const [name, contents] of Object.entries(files)) writeFileSync(join(folder, name), contents);
  return folder;
}

export const SMALL_GAMES: Record<string, Files> = {
  "one sprite": gameFiles({}),
  "with a gamepad": gameFiles({ buttons: PAD }),
  "with a palette and a gamepad": gameFiles({ settings: PALETTE, buttons: PAD }),
  "with those, text and a tone": gameFiles({
    settings: PALETTE,
    buttons: PAD,
    imports: "tone",
    assets: "blip: tone({ hz: 660, ms: 80 })",
    update: 'if (context.input.pressed("hop")) context.audio.play(context.assets.blip);',
    draw: 'screen.text("x is " + x, 4, 4, "chalk");',
  }),
};
