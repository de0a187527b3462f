// A glockenspiel for the keys A to K or the pointer, over a bass line that Space turns on and off.
// A tone needs no file. `sound("hit.wav")` and `music("theme.mid")` are played in just the same way.
import { type Bindings, contains, defineGame, pow, rgb, tone } from "utsushi";

const KEYS = [..."ASDFGHJK"];
const SEMITONES = [0, 2, 4, 5, 7, 9, 11, 12];
const COLORS = ["#ef5d60", "#f79552", "#ffd166", "#8fd468", "#45c4a8", "#4aa8e8", "#7d7ff0", "#d67ae0"];
const barAt = (n: number) => ({ x: 11 + n * 22, y: 16 + n * 3, w: 17, h: 84 - n * 6 });

export default defineGame({
  size: [192, 128],
  buttons: { bass: ["Space"], ...Object.fromEntries(KEYS.map((key) => [key, [`Key${key}`]])) } as Bindings,
  assets: {
    chime: tone({ notes: "C5", ms: 700, wave: "sine", decay: 1 }),
    bass: tone({ notes: "C3 . G3 . A2 . E3 . F2 . C3 . G2 . D3 .", ms: 240, wave: "triangle" }),
  },
  start: () => ({ bass: false, glow: KEYS.map(() => 0) }),

  update(state, { input, audio, assets }) {
    for (const [n, key] of KEYS.entries()) {
      const struck = input.pressed(key) || (input.pointer.pressed && contains(barAt(n), input.pointer));
      // Twice the rate is an octave, or twelve semitones, higher.
      if (struck) audio.play(assets.chime, { rate: pow(2, SEMITONES[n]! / 12), pan: n / 7 - 0.5 });
      state.glow[n] = struck ? 30 : Math.max(0, state.glow[n]! - 1);
    }
    if (input.pressed("bass")) state.bass = !state.bass;
    // This says what should be playing, so it can be called on every tick.
    audio.music(state.bass ? assets.bass : null, { volume: 0.5, fadeMs: 200 });
  },

  draw(state, screen) {
    screen.clear("#241f3d");
    screen.line(4, 21, 187, 46, "#a5805f");
    screen.line(4, 94, 187, 69, "#a5805f");
    for (const [n, glow] of state.glow.entries()) {
      const bar = barAt(n);
      screen.fillRect(bar, COLORS[n]!);
      screen.fillRect(bar, rgb(255, 255, 255, glow * 6));
      screen.text(KEYS[n]!, bar.x + 6, 54, "#241f3d");
      if (glow > 0) screen.strokeCircle(bar.x + 8, 57, 36 - glow, rgb(255, 255, 255, glow * 8));
    }
    screen.text(`Space: bass ${state.bass ? "on" : "off"}`, 96, 112, "#a79fd1", { align: "center" });
  },
});
