// Shatter beside a plain C loop, and each transition at 1280×720.
import { readFileSync, writeFileSync } from "node:fs";
import { defineGame, noise, type Screen, Surface } from "utsushi";
import { shatter, TRANSITION_NAMES, transitions } from "utsushi/effects";
import { simulate } from "utsushi/node";
import { particlesFor, shatterSettings } from "../../src/effects/particles.ts";
import { compileC, WORK } from "../c-program.ts";
import { type Row, report } from "../report.ts";
import { time } from "../timing.ts";

const GREYS = Array.from({ length: 256 }, (_, level) => level * 0x010101);

function speckled(width: number, height: number, seed: number, indexed = false): Surface {
  const byte = (_: unknown, at: number): number =>
    !indexed && at % 4 === 3 ? 255 : 1 + noise(seed, at) * 255;
  const bytes = Uint8Array.from({ length: width * height * (indexed ? 1 : 4) }, byte);
  return indexed ? Surface.fromIndices(width, height, bytes) : Surface.fromRGBA(width, height, bytes);
}

/** The mean time of a frame from tick `first` to `last`, and the last frame's pixels. */
async function timeFrames(
  size: readonly [number, number],
  indexed: boolean,
  [first, last]: readonly [number, number],
  draw: (screen: Screen, tick: number) => void,
): Promise<{ ms: number; rgba: Uint8Array }> {
  const count = last - first + 1;
  const run = await simulate(
    defineGame({
      size,
      palette: indexed ? GREYS : undefined,
      start: () => ({}),
      update() {},
      draw: (_state, screen, _assets, { tick }) => draw(screen, first + ((tick + count - 1) % count)),
    }),
  );
  const ms = await time(() => {
    for (let frame = 0; frame < count; frame++) run.step();
  });
  return { ms: ms / count, rgba: run.screen.toRGBA() };
}

/** The effect's own particles, as the structures of shatter.c. */
function particleFile(picture: Surface, left: number, top: number): Uint8Array {
  const settings = shatterSettings({});
  const { planes, starts } = particlesFor(picture, settings);
  const plane = planes.length / 4;
  const colors = new Int32Array(picture.read().buffer);
  const floats = new Float32Array(colors.length * 6);
  const words = new Int32Array(floats.buffer);
  for (const [at, color] of colors.entries()) {
    const [x, y] = [at % picture.width, Math.floor(at / picture.width)];
    const [wait = 0, vx = 0, vy = 0] = [1, 2, 3].map((index) => planes[index * plane + starts[y]! + x]);
    floats.set([left + x + 0.5, top + y + 0.5, vx, vy + settings.gravity / 2], at * 6);
    words.set([planes[x]! + wait, color], at * 6 + 4);
  }
  return new Uint8Array(floats.buffer);
}

async function shatterRows(): Promise<Row[]> {
  const size = [640, 480] as const;
  const [x, y] = [14, 167];
  const picture = speckled(612, 145, 1);
  const effect = shatter();
  const loop = compileC(new URL("../effects/shatter.c", import.meta.url));
  writeFileSync(`${WORK}/particles`, particleFile(picture, x, y));

  const rows: Row[] = [];
  const stretches = {
    "until the screen is nearly empty": [1, 200],
    "the busiest second": [60, 120],
  } as const;
  for (const [name, span] of Object.entries(stretches)) {
    const ours = await timeFrames(size, false, span, (screen, tick) =>
      effect.draw(screen, picture, x, y, tick),
    );
    let peer: number | undefined;
    if (loop) {
      const values = [
        `${WORK}/particles`,
        `${WORK}/shattered`,
        ...size,
        shatterSettings({}).gravity,
        ...span,
      ];
      peer = loop(...values);
      // The C loop clears to all zeros, which is faster than to an opaque black.
      if (readFileSync(`${WORK}/shattered`).some((value, at) => at % 4 < 3 && value !== ours.rgba[at]))
        throw new Error(`the C loop drew another picture at tick ${span[1]}`);
    }
    rows.push({
      name,
      ours: ours.ms,
      peers: { "C, -O2": peer },
      must: 1,
      goal: 2,
      note: `ticks ${span.join(" to ")}`,
    });
  }
  return rows;
}

async function transitionRows(indexed: boolean): Promise<Row[]> {
  const [width, height] = [1280, 720];
  const [from, to] = [speckled(width, height, 1, indexed), speckled(width, height, 2, indexed)];
  const distance = (_: unknown, at: number): number => Math.hypot((at % width) - 640, at / width - 360) / 2.9;
  const rule = Surface.fromIndices(width, height, Uint8Array.from({ length: width * height }, distance));
  const rows: Row[] = [];
  for (const name of TRANSITION_NAMES) {
    const transition = transitions[name]({ ticks: 30, rule });
    const { ms } = await timeFrames([width, height], indexed, [1, 29], (screen, tick) =>
      screen.transition(
        transition,
        tick,
        () => screen.blit(from, 0, 0),
        () => screen.blit(to, 0, 0),
      ),
    );
    rows.push({ name, ours: ms });
  }
  return rows;
}

export async function run(): Promise<void> {
  report("Shatter: a frame of 88,740 particles at 640×480", await shatterRows());
  report("Transitions: the mean frame at 1280×720, true colour", await transitionRows(false));
  report("Transitions: the mean frame at 1280×720, indexed", await transitionRows(true));
}
