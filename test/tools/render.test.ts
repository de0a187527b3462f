import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { decompressFrames, parseGIF } from "gifuct-js";
import { Random, Surface } from "utsushi";
import { decodeImage, formatReplay, simulate } from "utsushi/node";
import { describe, expect, test } from "vitest";
import { GifWriter, gifFrames } from "../../dist/formats/gif-writer.js";
import { execute, folderOf, MAIN, utsushi, WALKER, walker, write } from "./workshop.ts";

/** Each frame as a viewer shows it, and for how many milliseconds. */
function watch(bytes) {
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

describe("GIF", () => {
  test("a frame of at most 256 colours is exact, whatever came before it", () => {
    const counts = fc.array(fc.constantFrom(1, 2, 3, 17, 255, 256, 257, 900), { minLength: 1, maxLength: 5 });
    const property = fc.property(fc.nat(), counts, (seed, colorCounts) => {
      const random = new Random(seed);
      const surface = Surface.rgba(37, 29);
      surface.clear(0);
      const gif = new GifWriter();
      const pictures = colorCounts.map((count, frame) => {
        const whole = random.int(0, 1);
        const [x, y] = whole ? [0, 0] : [random.int(0, 30), random.int(0, 20)];
        const [w, h] = whole ? [37, 29] : [random.int(1, 30), random.int(1, 20)];
        for (let at = 0; at < w * h; at++) {
          surface.set(
            x + (at % w),
            y + Math.floor(at / w),
            (((at % count) + frame * 1000) * 40_503 + 1) & 0xffffff,
          );
        }
        gif.add(surface, 2);
        return surface.toRGBA();
      });
      const shown = watch(gif.finish());
      expect(shown.length).toBe(pictures.length);
      for (const [at, rgba] of pictures.entries()) {
        if (new Set(new Uint32Array(rgba.buffer)).size <= 256) expect(shown[at].rgba.equals(rgba)).toBe(true);
      }
    });
    fc.assert(property, { seed: 1, numRuns: 60 });
  });

  test("a smooth picture of many colours comes close", () => {
    const rgba = Uint8Array.from(
      { length: 4 << 14 },
      (_, at) => [(at >> 1) & 254, (at >> 8) & 254, 90, 255][at % 4],
    );
    const gif = new GifWriter();
    gif.add(Surface.fromRGBA(128, 128, rgba), 2);
    const [shown] = watch(gif.finish());
    expect(
      rgba.reduce((sum, byte, at) => sum + Math.abs(byte - shown.rgba[at]), 0) / rgba.length,
    ).toBeLessThan(3);
  });

  test.each([1, 7, 30, 50, 60, 144, 1000])("at %i ticks a second it keeps time", (tickRate) => {
    const frames = [...gifFrames(1, tickRate * 3, tickRate)];
    expect(frames.reduce((sum, [, hundredths]) => sum + hundredths, 0)).toBe(300);
    expect(frames.every(([tick, time], at) => time >= 2 && tick > (frames[at - 1]?.[0] ?? 0))).toBe(true);
    expect([frames[0][0], frames.at(-1)[0], frames.length]).toEqual([
      1,
      tickRate * 3,
      Math.min(tickRate, 50) * 3,
    ]);
  });

  test("a stillness longer than one frame can say is kept whole", () => {
    const gif = new GifWriter();
    gif.add(Surface.rgba(2, 2), 200_000);
    expect(watch(gif.finish()).reduce((sum, { ms }) => sum + ms, 0)).toBe(2_000_000);
  });
});

describe("utsushi render", () => {
  const runner = () => walker(WALKER.replace('if (input.pressed("right")) state.x += 20', "state.x++"));

  test("writes the frame that simulate gives, as a PNG and as the end of a GIF", async () => {
    const folder = runner();
    const [png, gif] = ["out/a.png", "a.gif"].map((name) => join(folder, name));
    for (const file of [png, gif])
      expect((await utsushi("render", folder, "--ticks", "90", "-o", file)).status).toBe(0);
    const run = await simulate(folder);
    run.step(90);
    expect(Buffer.from((await decodeImage(readFileSync(png))).rgba).equals(run.screen.toRGBA())).toBe(true);
    const shown = watch(readFileSync(gif));
    expect(shown.at(-1).rgba.equals(run.screen.toRGBA())).toBe(true);
    expect(shown.reduce((sum, { ms }) => sum + ms, 0)).toBe(1500);
    expect(readFileSync(gif).length).toBeLessThan(6000);
  });

  test("plays a replay to its end, enlarged", async () => {
    const folder = walker();
    const run = await simulate(folder);
    run.tap("right");
    run.step(5);
    write(folder, { "a.json": formatReplay(run.replay()) });
    await utsushi(
      "render",
      folder,
      "--replay",
      join(folder, "a.json"),
      "--scale",
      "2",
      "-o",
      join(folder, "a.png"),
    );
    const { width, rgba } = await decodeImage(readFileSync(join(folder, "a.png")));
    expect([width, rgba[(100 * 320 + 59) * 4], rgba[(100 * 320 + 60) * 4]]).toEqual([320, 0x10, 255]);
  });
});

describe("the command line", () => {
  test.each([
    [[]],
    [["rendre"]],
    [["render", "--ticks", "1"]],
    [["render", "-o", "a.png"]],
    [["render", "--ticks", "-1", "-o", "a.png"]],
    [["render", "--ticks", "1", "-o", "a.jpg"]],
    [["build", "--zip", "--single"]],
    [["new", "a", "--template", "novel"]],
    [["dev", "--port", "70000"]],
  ])("%j is wrong usage", async (args) => {
    expect((await execute(process.execPath, [MAIN, ...args], { cwd: folderOf() })).status).toBe(2);
  });

  test("faulty input gets a message, status 1 and no file", async () => {
    const broken = walker(WALKER.replace("screen.blit", "screen.blot"));
    const out = join(folderOf(), "a.gif");
    for (const [folder, to, message] of [
      [broken, out, /^game\.ts:12:12 +screen\.blot is not a function\n/],
      [folderOf(), out, /there is no game\.ts, main\.story or default\.txt here/],
      [join(broken, "lost"), out, /lost: there is no such folder/],
      [walker(), join(broken, "game.ts/a.png"), /game\.ts: /],
    ]) {
      const { status, err } = await utsushi("render", folder, "--ticks", "2", "-o", to);
      expect([status, existsSync(to)]).toEqual([1, false]);
      expect(err).toMatch(message);
      expect(err).not.toMatch(/^\s+at /m);
    }
  });

  test("ends though the game left a timer running", async () => {
    const folder = walker(`setInterval(() => {}, 1000);\n${WALKER}`);
    expect((await utsushi("render", folder, "--ticks", "1", "-o", join(folder, "a.png"))).status).toBe(0);
  });

  test("--help loads no command", async () => {
    const hook = `export async function load(url, context, next) { process._rawDebug(url); return next(url, context); }`;
    const register = `import { register } from "node:module"; register("./hook.mjs", import.meta.url);`;
    const cwd = folderOf({ "hook.mjs": hook, "register.mjs": register });
    const { status, out, err } = await execute(
      process.execPath,
      ["--import", "./register.mjs", MAIN, "--help"],
      { cwd },
    );
    expect([status, /render +save a picture/.test(out)]).toEqual([0, true]);
    expect(err.match(/dist\/.*/g)).toEqual(["dist/cli/main.js", "dist/node/engine.js"]);
  });
});
