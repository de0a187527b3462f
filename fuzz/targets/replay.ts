import { readFileSync } from "node:fs";
import { defineGame } from "../../src/game/game.ts";
import { replayTick } from "../../src/game/playback.ts";
import { parseReplay } from "../../src/game/replay-file.ts";
import { Session } from "../../src/game/session.ts";
import { loadStock } from "../../src/game/shelf.ts";

const game = defineGame({
  size: [8, 8],
  buttons: { go: ["Space"] },
  stored: { best: 0 },
  start: () => ({ x: 0, heard: 0 }),
  update(state, { input, host }) {
    state.x += Number(input.held("go")) + input.pointer.x;
    state.heard += host.messages.length + host.saves.keys().length;
  },
  draw: (state, screen) => screen.set(state.x, 0, 1),
});
const stock = await loadStock(game, () => null);

export const seeds = () => {
  const recorded = readFileSync(
    new URL("../../test/game/fixtures/version-1.replay.json", import.meta.url),
    "utf8",
  ).replace(/"checks":"\w*",/, '"checks":"",');
  const others = '[2,["blur"],["record","stored.best",4],["record","a"],["message",{"type":"text"}]],\n[10,';
  return [recorded, recorded.replace("[10,", others)];
};

export const words = ["0", "-1", "1e999", "0.5", "null", "[]", "{}", '"record"', '"point"', '"__proto__"'];

/** Whatever is accepted must play. */
export function run(input: Uint8Array): void {
  const replay = parseReplay(new TextDecoder().decode(input), "fuzzed");
  const session = new Session(game, stock, replay.seed, replay.records);
  for (let tick = 0; tick < Math.min(replay.ticks, 40); tick++) replayTick(session, replay, "fuzzed");
  session.noteStored();
  session.draw();
}
