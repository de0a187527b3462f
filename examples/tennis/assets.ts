import { bitmapFont, image, tone } from "utsushi";

const KEY = "#ff00ff";

/** What a match needs. */
export const matchAssets = {
  court: image("court.png"),
  ball: image("ball.png"),
  bars: image("bars.png"),
  font: bitmapFont("font.bmp", { cell: [8, 16], key: KEY }),

  serve: tone({ hz: 520, slide: 1040, ms: 90, wave: "triangle" }),
  hit: tone([
    { hz: 1600, ms: 10, wave: "noise" },
    { hz: 440, slide: 330, ms: 70, decay: 1 },
  ]),
  knock: tone({ hz: 220, slide: 150, ms: 60, wave: "triangle", decay: 1 }),
  point: tone({ notes: "G5 C6 E6 -", ms: 70, volume: 0.6 }),
  miss: tone({ hz: 330, slide: 80, ms: 380, wave: "saw", decay: 1 }),
  applause: tone({ hz: 900, slide: 600, ms: 1100, wave: "noise", volume: 0.4, decay: 1 }),
  fanfare: tone({ notes: "G4 C5 E5 G5 - E5 G5 - A5 - B5 - C6 - - - - -", ms: 85, volume: 0.7 }),
};

/** What the title and the menus need besides. The theme's two parts are equally long, so they loop in step. */
export const menuAssets = {
  title: image("title.png"),
  blip: tone({ hz: 880, ms: 40, volume: 0.5 }),
  tune: tone({
    ms: 130,
    volume: 0.3,
    decay: 0.8,
    notes: `E5 . G5 . C6 - B5 G5   A5 - - E5 . E5 G5 A5   F5 . A5 . C6 - D6 C6   B5 - G5 - D5 - . .
            E5 . G5 . C6 - D6 E6   C6 - A5 - . E5 G5 A5   F5 - A5 C6 B5 - G5 B5  C6 - - - . . . .`,
  }),
  bass: tone({
    ms: 260,
    wave: "triangle",
    volume: 0.8,
    notes: `C3 G3 C3 G3   A2 E3 A2 E3   F2 C3 F2 C3   G2 D3 G2 B2
            C3 G3 C3 G3   A2 E3 A2 E3   F2 C3 G2 D3   C3 G2 C3 .`,
  }),
};

export const buttons = {
  left: ["ArrowLeft"],
  right: ["ArrowRight"],
  left2: ["KeyZ", "PadX"],
  right2: ["KeyX", "PadB"],
  padLeft: ["PadLeft"],
  padRight: ["PadRight"],
  up: ["ArrowUp", "PadUp"],
  down: ["ArrowDown", "PadDown"],
  confirm: ["Enter", "Space", "PadA"],
  pause: ["KeyP", "Escape", "PadStart"],
  frameRate: ["KeyF"],
};

export type Button = keyof typeof buttons;
