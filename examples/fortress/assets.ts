import { image, type Loaded, tone } from "utsushi";

export const assets = {
  midnight: image("midnight.png"),
  twilight: image("twilight.png"),
  embers: image("embers.png"),
  rock: image("rock.png"),
  turf: image("turf.png"),
  towers: image("towers.png"),
  logo: image("logo.png"),

  blip: tone({ hz: 740, ms: 40, volume: 0.4 }),
  shot: tone([
    { hz: 1400, ms: 25, wave: "noise" },
    { hz: 240, slide: 60, ms: 220, wave: "triangle", decay: 1 },
  ]),
  boom: tone({ hz: 520, slide: 45, ms: 750, wave: "noise", decay: 1 }),
  rubble: tone({ hz: 160, slide: 70, ms: 260, wave: "noise", volume: 0.35, decay: 1 }),
  lost: tone({ hz: 1300, slide: 420, ms: 380, wave: "sine", volume: 0.3, decay: 1 }),
  fanfare: tone({ notes: "D4 . D4 D4 A4 - - D4 A4 - D5 - - F#5 - A5 - - - - -", ms: 85, volume: 0.55 }),
  // The march's two parts are equally long, so they loop in step.
  march: tone({
    ms: 150,
    volume: 0.22,
    decay: 0.7,
    notes: `D4 - - A4 A4 - G4 F4   G4 - - D4 F4 - E4 C4   D4 - - A4 A4 - C5 D5   E5 - C5 - A4 - - .
            Bb4 - - D5 F5 - E5 D5  C5 - - A4 F4 - G4 A4   G4 - Bb4 - A4 - C#5 -  D5 - - - . . A3 C#4`,
  }),
  bass: tone({
    ms: 300,
    wave: "triangle",
    volume: 0.7,
    notes: `D2 A2 D2 A2   G2 D2 C2 G2   D2 A2 F2 A2   A2 E2 A2 A2
            Bb2 F2 Bb2 F2 F2 C3 F2 C3   G2 G2 A2 A2   D2 A2 D2 .`,
  }),
};

export type Assets = Loaded<typeof assets>;

export const buttons = {
  left: ["ArrowLeft", "PadLeft"],
  right: ["ArrowRight", "PadRight"],
  up: ["ArrowUp", "PadUp"],
  down: ["ArrowDown", "PadDown"],
  fire: ["Space", "Enter", "PadA"],
  pause: ["KeyP", "Escape", "PadStart"],
  newField: ["KeyR", "PadSelect"],
  showMap: ["KeyM", "PadY"],
};

export type Button = keyof typeof buttons;
