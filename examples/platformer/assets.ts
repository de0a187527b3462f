import { image, type Loaded, tone, type UpdateContext } from "utsushi";
import { sheet, tilemap } from "utsushi/tiles";

export const size = [320, 180] as const;

export const buttons = {
  left: ["ArrowLeft", "KeyA", "PadLeft"],
  right: ["ArrowRight", "KeyD", "PadRight"],
  down: ["ArrowDown", "KeyS", "PadDown"],
  jump: ["Space", "ArrowUp", "KeyW", "KeyZ", "PadA"],
  start: ["Enter", "PadStart", "Pointer"],
  pause: ["KeyP", "Escape", "PadStart"],
};

export const assets = {
  map: tilemap("level.tmj"),
  hero: sheet("hero.json"),
  things: sheet("things.json"),
  logo: image("logo.png"),

  jump: tone({ hz: 280, slide: 560, ms: 110, volume: 0.35 }),
  spring: tone({ hz: 180, slide: 900, ms: 260, wave: "triangle" }),
  stomp: tone({ hz: 420, slide: 90, ms: 130, volume: 0.5 }),
  spark: tone({ notes: "E6 A6", ms: 55, volume: 0.3 }),
  lamp: tone({ notes: "A4 C5 E5 A5 -", ms: 70, wave: "triangle" }),
  hurt: tone({ hz: 900, slide: 60, ms: 380, wave: "noise", volume: 0.6, decay: 1 }),
  fanfare: tone({ notes: "A4 C#5 E5 A5 - E5 A5 - C#6 - - - - -", ms: 110, wave: "triangle" }),
  tune: tone({
    notes: `A3 E4 A4 C5 B4 - E4 .   F3 C4 F4 A4 G4 - C4 .   C4 G4 C5 E5 D5 - C5 .   G3 D4 G4 B4 D5 - - .
            A3 E4 A4 C5 E5 - D5 C5  F3 C4 F4 A4 C5 - A4 .   D4 F4 A4 D5 C5 - B4 .   E3 B3 E4 G#4 B4 - - .`,
    ms: 200,
    wave: "triangle",
    volume: 0.4,
    decay: 0.8,
  }),
};

export type Assets = Loaded<typeof assets>;
export type Context = UpdateContext<keyof typeof buttons, typeof assets, { best: number }>;
