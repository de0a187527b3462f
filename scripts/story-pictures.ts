// Draws the pictures of docs/writing-stories.md, from the guide's own story, and of docs/story-player.md:
//   npx tsx --tsconfig scripts/tsconfig.run.json scripts/story-pictures.ts
import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Surface } from "utsushi";
import { encodePng, type Run, simulate } from "utsushi/node";
import type { Mirror, PlayerState } from "utsushi/story";

type Story = Run<PlayerState>;

/** Writes the frame at half its size, each pixel the mean of four. */
function snap({ screen }: Story, name: string): void {
  const half = Surface.rgba(screen.width / 2, screen.height / 2);
  const [full, padded] = [screen.toRGBA(), Surface.rgba(screen.width, screen.height)];
  for (let pass = 0; pass < 4; pass++) {
    padded.blit(Surface.fromRGBA(screen.width, screen.height, full), pass & 1, pass >> 1);
    half.stretch(padded, { x: 0, y: 0, w: half.width, h: half.height }, { alpha: 1 / (pass + 1) });
  }
  writeFileSync(`docs/pictures/story-${name}.png`, encodePng(half));
}

function press(run: Story, ...ids: string[]): void {
  for (const id of ids) {
    run.send(["message", { type: "activate", id }]);
    run.step(600);
  }
}

/** Reads on, taking the first option of each choice, until these words are up. */
function readTo(run: Story, words: string): void {
  const mirror = () => run.requests.findLast(({ type }) => type === "mirror") as Mirror;
  while (!mirror().text.includes(words)) {
    if (!run.state.reading) throw new Error(`the story ended before "${words}"`);
    run.send(["message", { type: "text", text: "Robin" }]);
    press(run, mirror().focus ?? "next");
  }
}

const folder = mkdtempSync(join(tmpdir(), "utsushi-guide-"));
cpSync("templates/story/assets", join(folder, "assets"), { recursive: true });
const pieces = readFileSync("docs/writing-stories.md", "utf8").matchAll(/```story\n(.*?)```/gs);
writeFileSync(join(folder, "main.story"), [...pieces].map(([, piece]) => piece).join("\n"));
const guide = await simulate<PlayerState>(folder);
press(guide, "start");
readTo(guide, "Far out");
snap(guide, "page");
rmSync(folder, { recursive: true });

const novel = await simulate<PlayerState>("examples/novel");
snap(novel, "title");
press(novel, "start");
for (const [index, passages] of [2, 9, 14, 16, 18].entries()) {
  for (let left = passages; left > 0; left--) {
    novel.send(["message", { type: "text", text: "Robin", done: true }]);
    press(novel, novel.state.reading?.event.type === "choice" ? "option.1" : "next");
  }
  press(novel, "save", `slot.1.${index + 1}`, "close");
  novel.send(["message", { type: "clock", time: `2027-04-09 21:${10 + 7 * index}` }]);
}
press(novel, "load");
snap(novel, "saves");
