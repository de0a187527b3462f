import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { rgb, Surface } from "utsushi";
import { encodePng, type Run, simulate } from "utsushi/node";
import type { PlayerState } from "utsushi/story";
import { type Row, report } from "../report.ts";
import { time } from "../timing.ts";

const WORDS = "the lamp by a cold river had gone out and she waited under its old paper shade".split(" ");
const PASSAGES = 20_000;
const SKIP_ALL = { records: { settings: { skipUnread: true } } };

const prose = (n: number): string =>
  `${Array.from({ length: 8 + (n % 17) }, (_, word) => WORDS[(n * 7 + word * word) % WORDS.length]).join(" ")} ${n}.`;

/** A long script in scenes of fifty passages. */
function long(head: string, end = ""): string {
  const lines = Array.from(
    { length: PASSAGES },
    (_, n) => `${n % 50 === 0 ? `*s${n}\n` : ""}${prose(n)}${end}`,
  );
  return `${head}\n${lines.join("\n")}`;
}

function picture(seed: number, width: number, height: number): Uint8Array {
  const surface = Surface.rgba(width, height);
  for (let y = 0; y < height; y += 2)
    surface.fillRect({ x: 0, y, w: width, h: 2 }, rgb(seed % 256, y >> 2, (y * 3 + seed) % 256));
  return encodePng(surface);
}

async function started(folder: string, classic = false): Promise<Run<PlayerState>> {
  const run = (await simulate(folder, SKIP_ALL)) as Run<PlayerState>;
  if (!classic) run.tap("Enter");
  run.step(2);
  return run;
}

/** Skips a whole story, drawing every tick as a page does. */
async function skipping(name: string, folder: string, classic = false): Promise<Row> {
  const run = await started(folder, classic);
  const start = performance.now();
  const first = run.tick;
  run.press("ControlLeft");
  while (!run.state.reading!.asking && run.state.reading!.event.type !== "end") run.step();
  const ms = performance.now() - start;
  const paced = (60 * PASSAGES) / (run.tick - first);
  const note = `${Math.round((1000 * PASSAGES) / ms)} a second flat out; ${Math.round(paced)} at 60 ticks a second`;
  return { name: `skip, a passage: ${name}`, ours: ms / PASSAGES, note };
}

export async function run(): Promise<void> {
  const scratch = mkdtempSync(join(tmpdir(), "utsushi-bench-"));
  const folderOf = (files: Record<string, string | Uint8Array>): string => {
    const folder = mkdtempSync(join(scratch, "story-"));
    for (const [name, contents] of Object.entries(files)) writeFileSync(join(folder, name), contents);
    return folder;
  };
  try {
    const art = { "bg.png": picture(1, 1280, 720), "figure.png": picture(2, 400, 640) };
    const rows: Row[] = [];
    // First, while the process holds nothing else.
    for (const count of [3, 300]) {
      const names = Array.from({ length: count }, (_, index) => `${index}.png`);
      const folder = folderOf({
        ...Object.fromEntries(names.map((name) => [name, art["bg.png"]])),
        "main.story": `#set_text_wait 0\n${names.map((name, n) => `#bg ${name}\n${prose(n)}`).join("\n")}`,
      });
      const ours = await time(async () => (await simulate(folder)).step());
      const tour = await started(folder);
      let most = 0;
      while (!tour.state.reading!.asking) {
        tour.tap("Enter");
        tour.step(2);
        most = Math.max(most, process.memoryUsage.rss());
      }
      const note = `the process peaks at ${Math.round(most / 1e6)} MB when all are shown`;
      rows.push({ name: `start-up to the title, ${count} backgrounds`, ours, note });
    }

    const stage = "#bg bg.png\n#show a, figure.png, left\n#show b, figure.png, right";
    const adv = folderOf({ ...art, "main.story": long(stage) });
    rows.push(
      await skipping("text box", adv),
      await skipping("NVL page", folderOf({ ...art, "main.story": long(`${stage}\n#mode nvl`) })),
      await skipping("classic page", folderOf({ "default.txt": long("", "#w ;") }), true),
    );

    const typing = await started(folderOf({ ...art, "main.story": long(`${stage}\n#set_text_wait 17`) }));
    const tick = () => {
      if (typing.state.reading!.playing) typing.tap("Enter");
      typing.step();
    };
    rows.push({ name: "a typed letter, 1280×720", ours: await time(tick) });

    const reader = await started(adv);
    reader.press("ControlLeft");
    reader.step(100);
    reader.release("ControlLeft");
    reader.step(2000);
    rows.push({
      name: "a tick and frame of a waiting page",
      ours: await time(() => reader.step()),
      note: "a browser runs none",
    });
    const keys =
      (...codes: string[]) =>
      () => {
        for (const code of codes) reader.tap(code);
        reader.step(2 * codes.length);
      };
    const saving = await time(keys("KeyQ"));
    const size = JSON.stringify(reader.records["slot.quick.1"]).length;
    rows.push({ name: "a save", ours: saving, note: `${(size / 1000).toFixed(1)} kB` });
    rows.push({ name: "a load", ours: await time(keys("KeyW", "Enter")) });
    report("The story player", rows);
  } finally {
    rmSync(scratch, { recursive: true });
  }
}
