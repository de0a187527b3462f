import type { Figure, Stage } from "../stage.ts";
import {
  type Command,
  command,
  coordinate,
  file,
  keyword,
  milliseconds,
  name,
  named,
  optional,
  text,
  whole,
} from "./command.ts";
import { transitionCue, transitionMistake, transitionParameters } from "./transition.ts";

const byTransition = { mistake: transitionMistake, cue: transitionCue };
const backdrop = { file: file("picture", "color"), ...transitionParameters };

/** The classic surfaces are emptied, since they would hide the new background. */
const withBackground = (stage: Stage, background: string): Stage => ({
  ...stage,
  background,
  surfaces: { BS: [], BG: [], PT: stage.surfaces.PT },
  ...(stage.copiedText && { copiedText: { BS: [], BG: [], PT: stage.copiedText.PT } }),
});

function placeOfFigure(place: string): Figure["place"] {
  const [x, y] = place.split(":").map(Number);
  return y === undefined ? (place as Figure["place"]) : { x: x!, y };
}

const trackCommand = (track: "music" | "ambient", help: string, example: string): Command =>
  command({
    name: track,
    parameters: { file: file("music", "stop"), fadeMs: optional(milliseconds) },
    help,
    example: `#${track} ${example}, 800\n#${track} stop`,
    stage: (stage, { file, fadeMs = 0 }) => ({
      ...stage,
      [track]: { file: file === "stop" ? null : file, fadeMs },
    }),
  });

/** The commands for pictures and sound. */
export const SCENERY_COMMANDS: readonly Command[] = [
  command({
    name: "scene",
    parameters: backdrop,
    help: "Sets the background to a picture or a colour, removes the figures and clears the page.",
    example: "#scene pier.png, fade, 600",
    stage: (stage, { file }) => ({ ...withBackground(stage, file), figures: [], page: [] }),
    ...byTransition,
  }),
  command({
    name: "bg",
    parameters: backdrop,
    help: "Sets the background to a picture or a colour, and keeps the figures.",
    example: "#bg pier-night.png, with=rule, rule=ripples.png",
    stage: (stage, { file }) => withBackground(stage, file),
    ...byTransition,
  }),
  command({
    name: "show",
    parameters: {
      id: name,
      file: file("picture"),
      place: optional<string>({ type: "place" }),
      ...transitionParameters,
      z: named(coordinate),
      flip: named<boolean>({ type: "boolean" }),
    },
    help:
      "Shows a figure, in the centre unless a place is given. Showing it again changes its picture, and " +
      "whatever else is given. A higher `z` is nearer.",
    example: "#show noa, noa-glad.png, left, crossfade, flip=true",
    stage(stage, { id, file, place, z, flip }) {
      const old = stage.figures.find((figure) => figure.id === id);
      const shown: Figure = {
        id,
        file,
        place: place === undefined ? (old?.place ?? "center") : placeOfFigure(place),
        z: z ?? old?.z ?? 0,
        flip: flip ?? old?.flip ?? false,
      };
      const figures = old
        ? stage.figures.map((one) => (one === old ? shown : one))
        : [...stage.figures, shown];
      return { ...stage, figures: figures.sort((a, b) => a.z - b.z) };
    },
    ...byTransition,
  }),
  command({
    name: "hide",
    parameters: { id: name, ...transitionParameters },
    help: "Removes a figure.",
    example: "#hide noa, crossfade",
    stage: (stage, { id }) => ({ ...stage, figures: stage.figures.filter((figure) => figure.id !== id) }),
    ...byTransition,
  }),
  command({
    name: "together",
    parameters: transitionParameters,
    help: "The changes up to `#end` happen at once, by this transition or else the first that they name.",
    example: "#together crossfade\n\t#bg deck.png\n\t#hide noa\n#end",
    group: "open",
    lower: (args, out) => out.blocks.openTogether(args),
    ...byTransition,
  }),
  command({
    name: "brightness",
    parameters: { b: whole(-255, 255), ms: optional(milliseconds) },
    help: "Adds `b` to each colour channel of the screen: −255 is black, 255 white, and 0 as drawn.",
    example: "#brightness -255, 1000",
    stage: (stage, { b }) => ({ ...stage, brightness: b }),
    cue: ({ ms }, { brightness }) => (ms ? { type: "brightness", from: brightness, ms } : undefined),
  }),
  command({
    name: "mode",
    parameters: { mode: keyword("adv", "nvl") },
    help: "Shows passages in a box with a name plate (`adv`, the default), or down a full page (`nvl`).",
    example: "#mode nvl",
    stage: (stage, { mode }) => ({ ...stage, mode, page: [] }),
  }),
  command({
    name: "box",
    parameters: { state: keyword("hide", "show") },
    help: "Hides or shows the text box.",
    example: "#box hide",
    stage: (stage, { state }) => ({ ...stage, box: state === "show" }),
  }),
  command({
    name: "card",
    parameters: { text },
    help: "Shows a chapter card.",
    example: '#card "The Second Crossing"',
    cue: ({ text }) => ({ type: "card", text: `${text}` }),
  }),
  command({
    name: "credits",
    parameters: { file: file("text") },
    help: "Rolls the lines of a text file up the screen.",
    example: "#credits credits.txt",
    cue: ({ file }) => ({ type: "credits", file }),
  }),
  trackCommand("music", "Loops a WAV, MP3, OGG or MIDI track in place of the last, or stops it.", "dusk.ogg"),
  trackCommand("ambient", "Loops a second track under the music, or stops it.", "waves.ogg"),
  command({
    name: "sound",
    parameters: { file: file("sound") },
    help: "Plays a sound once.",
    example: "#sound bell.wav",
    cue: ({ file }) => ({ type: "sound", file }),
  }),
  command({
    name: "voice",
    parameters: { file: file("sound") },
    help: "Speaks the next passage. Auto mode waits for it.",
    example: "#voice noa-014.ogg",
    cue: ({ file }) => ({ type: "voice", file }),
  }),
];
