// Checked by tsc, never run: each line under a directive must be an error, and no other.
import { defineGame, type Game, image, type Json, Surface, tone } from "utsushi";
import { simulate } from "utsushi/node";
import { play } from "utsushi/web";

const game = defineGame({
  size: [160, 120],
  palette: { night: "#1d2b53", chalk: "#fff1e8" },
  buttons: { left: ["ArrowLeft"], hop: ["Space"] },
  assets: { slime: image("slime.png"), blip: tone({ hz: 660, ms: 60 }) },
  stored: { best: 0 },
  outcomes: ["win", "lose"],
  start: ({ random }) => ({
    x: random.int(0, 9),
    foes: [{ y: 1 }],
    pair: [1, "a"] as [number, string],
    notes: null as Json,
    field: Surface.indexed(4, 4),
    cells: new Uint8Array(4),
  }),
  update(state, { input, audio, assets, stored, end }) {
    state.foes.push({ y: input.axis("left", "hop") });
    stored.best = state.x;
    audio.play(assets.blip);
    end("win");
    // @ts-expect-error a misspelt button
    input.held("lfet");
    // @ts-expect-error a misspelt asset
    audio.play(assets.blop);
    // @ts-expect-error a picture is no sound
    audio.play(assets.slime);
    // @ts-expect-error an undeclared outcome
    end("draw");
  },
  draw(state, screen, assets, { stored }) {
    screen.blit(assets.slime, state.pair[0], stored.best, { remap: { night: "chalk" } });
    screen.blit(state.field, 0, 0);
    screen.text(`${state.notes}`, 0, 0, "chalk", { outline: "night" });
    // @ts-expect-error a misspelt colour
    screen.clear("nigth");
    // @ts-expect-error a misspelt colour in an option
    screen.text("", 0, 0, 1, { outline: "nigth" });
    // @ts-expect-error draw cannot write state
    state.x++;
    // @ts-expect-error nor deep in it
    state.foes[0]!.y = 2;
    // @ts-expect-error nor through a method
    state.foes.pop();
    const cells: Uint8Array = state.cells;
    // @ts-expect-error nor in a typed array
    state.cells[0] = cells.length;
    // @ts-expect-error nor what is stored
    stored.best = 1;
  },
});

export const anyGame: Game = game;
play(game, document.body);
export const x: number = (await simulate(game)).state.x;
