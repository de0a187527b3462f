import { type CopiedText, textCarried, withCopiedText } from "../copied-text.ts";
import type { Expression } from "../expression.ts";
import { copiedArea, copyPatches, isEmpty, WHOLE_SURFACE } from "../patches.ts";
import { addToPage, type Stage, type SurfaceName, type TextStyle } from "../stage.ts";
import {
  type Command,
  command,
  coordinate,
  file,
  keyword,
  label,
  milliseconds,
  optional,
  type Parameter,
  text,
  whole,
} from "./command.ts";
import { transitionCue, transitionMistake, transitionParameters } from "./transition.ts";

const surface = keyword<SurfaceName>("BS", "BG", "PT");
const flag: Parameter<number> = { type: "variable", initial: false, numbered: "flag" };
const slot: Parameter<number> = { type: "variable", initial: "", numbered: "str" };
const channel = whole(0, 255);
const extent = whole(0, 1_000_000);

const styled = (stage: Stage, change: TextStyle): Stage => ({
  ...stage,
  style: { ...stage.style, ...change },
});

const turnPage = (stage: Stage): Stage => ({
  ...withCopiedText(stage, "BS", WHOLE_SURFACE, stage.copiedText?.BG ?? []),
  surfaces: { ...stage.surfaces, BS: stage.surfaces.BG },
  page: [],
});

function paint(
  stage: Stage,
  name: SurfaceName,
  patches: Stage["surfaces"]["BS"],
  area = WHOLE_SURFACE,
  text: readonly CopiedText[] = [],
): Stage {
  const painted = {
    ...withCopiedText(stage, name, area, text),
    surfaces: { ...stage.surfaces, [name]: patches },
  };
  if (name !== "BS" || stage.page.length === 0) return painted;
  // An animation copies over the same place again and again; only its last cover matters.
  const { x, y, w, h } = area;
  const page = stage.page.filter(
    (old) => old.type !== "cover" || old.x < x || old.y < y || old.x + old.w > x + w || old.y + old.h > y + h,
  );
  return addToPage({ ...painted, page }, { type: "cover", x, y, w, h });
}

const musicCommands = (format: string, example: string): Command[] => [
  command({
    name: `play_${format}`,
    parameters: { file: file("music") },
    help: "Plays music in a loop, in place of any other track.",
    example: `#play_${format} ${example}`,
    stage: (stage, { file }) => ({ ...stage, music: { file, fadeMs: 0 } }),
  }),
  command({
    name: `stop_${format}`,
    parameters: {},
    help: "Stops the music.",
    example: `#stop_${format}`,
    stage: (stage) => ({ ...stage, music: { file: null, fadeMs: 0 } }),
  }),
];

const flagCommand = (value: boolean, word: string): Command =>
  command({
    name: `flag_${word}`,
    parameters: { flag },
    help: `Turns a flag ${word}. A flag is a name, or a number from 0 to 255: flag 3 is the variable \`flag3\`.`,
    example: `#flag_${word} 3`,
    lower: ({ flag }, out) => out.emit({ op: "set", variable: flag, value }),
  });

/** The 32 commands of classic scripts, two of them the short names of others. */
export const CLASSIC_COMMANDS: readonly Command[] = [
  command({
    name: "delay",
    parameters: { ms: milliseconds },
    help: "Pauses.",
    example: "#delay 500",
    cue: ({ ms }) => ({ type: "delay", ms }),
  }),
  command({
    name: "wait",
    alias: "w",
    parameters: {},
    help: "Blinks the cursor until the player goes on.",
    example: "#w",
    lower: (_, out) => out.wait(),
    cue: () => ({ type: "wait" }),
  }),
  command({
    name: "halt",
    parameters: {},
    help: "Waits, and then ends the story with no ending recorded.",
    example: "#halt",
    lower: (_, out) => out.halt(),
  }),
  command({
    name: "page",
    parameters: {},
    help: "Starts a new page: copies `BG` over `BS` and sends the text cursor home. It does not wait.",
    example: "#page",
    endsPassage: true,
    stage: turnPage,
  }),
  command({
    name: "g_load",
    parameters: { surface, file: file("picture") },
    help: "Loads a picture into a surface. One in `BG` appears at the next `#page` or `#g_change`.",
    example: "#g_load BG,pier.bmp",
    stage: (stage, { surface, file }) => paint(stage, surface, [{ file, ...WHOLE_SURFACE, sx: 0, sy: 0 }]),
  }),
  command({
    name: "g_copy",
    parameters: {
      dst: surface,
      dx: coordinate,
      dy: coordinate,
      src: surface,
      sx: coordinate,
      sy: coordinate,
      w: extent,
      h: extent,
    },
    help: "Copies a rectangle between surfaces, clipped to both. Text on `BS` is covered or carried like the picture.",
    example: "#g_copy BG,400,80,PT,0,0,160,240",
    stage(stage, { dst, dx, dy, src, sx, sy, w, h }) {
      const area = copiedArea({ x: sx, y: sy, w, h }, dx - sx, dy - sy);
      if (isEmpty(area)) return stage;
      const { [dst]: target, [src]: source } = stage.surfaces;
      const patches = copyPatches(target!, source!, area, dx - sx, dy - sy);
      return paint(stage, dst, patches, area, textCarried(stage, src, area, dx - sx, dy - sy));
    },
  }),
  command({
    name: "g_change",
    parameters: { ...transitionParameters, ms: { ...transitionParameters.ms, named: true } },
    help: "Does what `#page` does, by a transition: `CURTAIN` unless another is named.",
    example: "#g_change SPREAD",
    endsPassage: true,
    mistake: transitionMistake,
    stage: turnPage,
    cue: (args, from) => transitionCue(args, from, "curtain"),
  }),
  flagCommand(true, "on"),
  flagCommand(false, "off"),
  command({
    name: "disp_flag",
    parameters: { flag },
    help: "Shows a flag's value beside the story, for debugging.",
    example: "#disp_flag 3",
    lower({ flag }, out) {
      const parts = [`${out.symbols.variables[flag]!.name} = `, { op: "variable", variable: flag } as const];
      out.emit({ op: "do", name: "disp_flag", args: { flag: { op: "join", args: parts } } });
    },
    cue: ({ flag }) => ({ type: "debug", text: `${flag}` }),
  }),
  command({
    name: "if_flag",
    parameters: { flag },
    help: "Runs a block if the flag is on. The part after a lone `/`, if there is one, runs if it is off.",
    example: "#if_flag 3 {\n\tThe lamp is lit.\n/\n\tIt is dark.\n}",
    ownForm: true,
    brace: true,
    lower: ({ flag }, out) => out.blocks.openIf({ op: "variable", variable: flag }, "}"),
  }),
  command({
    name: "jump",
    parameters: { label },
    help: "Goes on at a label, written with or without its `*`. Calls that have yet to return are kept.",
    example: "#jump pier",
    ownForm: true,
    lower: ({ label }, out) => out.goTo("jump", label),
  }),
  command({
    name: "file_change",
    parameters: { file: file("script"), label: optional(label) },
    help: "Goes on in another script, at its start or at a label.",
    example: "#file_change night.txt,pier",
    ownForm: true,
    lower: ({ file, label }, out) => out.goTo("jump", label, file),
  }),
  command({
    name: "select3",
    parameters: {},
    help: "A choice of three: a line for each option, and then three bodies, each after a lone `/`.",
    example: "#select3 {\n\tRow\n\tSwim\n\tStay\n/\n\tYou row.\n/\n\tYou swim.\n/\n\tYou stay.\n}",
    brace: true,
    lower: (_, out) => out.blocks.openSelect3(),
  }),
  command({
    name: "play_wav",
    parameters: { file: file("sound"), loop: optional(keyword("LOOP")) },
    help: "Plays a sound effect over the music. With `LOOP` it repeats, in place of any other that does.",
    example: "#play_wav waves.wav,LOOP",
    ownForm: true,
    stage: (stage, { file, loop }) => (loop ? { ...stage, loop: file } : stage),
    cue: ({ file, loop }) => (loop ? undefined : { type: "sound", file }),
  }),
  command({
    name: "stop_wav",
    parameters: {},
    help: "Stops the sound effects.",
    example: "#stop_wav",
    stage: (stage) => ({ ...stage, loop: null }),
    cue: () => ({ type: "stopSounds" }),
  }),
  ...musicCommands("midi", "dusk.mid"),
  ...musicCommands("mp3", "dusk.mp3"),
  command({
    name: "set_font_size",
    parameters: { px: whole(1, 512) },
    help: "Sets the size of the text that follows.",
    example: "#set_font_size 28",
    ownForm: true,
    stage: (stage, { px }) => styled(stage, { size: px }),
  }),
  command({
    name: "set_text_wait",
    parameters: { ms: milliseconds },
    help: "Sets the time that each character takes to appear.",
    example: "#set_text_wait 30",
    ownForm: true,
    stage: (stage, { ms }) => styled(stage, { waitMs: ms }),
  }),
  command({
    name: "set_text_area",
    parameters: { left: coordinate, top: coordinate, right: coordinate, bottom: coordinate },
    help: "Sets the part of the screen that text fills.",
    example: "#set_text_area 40,320,600,460",
    ownForm: true,
    mistake: ({ left, top, right, bottom }) =>
      left >= right || top >= bottom
        ? "the area is empty: give left, top, right, bottom, not a size"
        : undefined,
    stage: (stage, { left, top, right, bottom }) => styled(stage, { area: { left, top, right, bottom } }),
  }),
  command({
    name: "set_text_color",
    parameters: { r: channel, g: channel, b: channel },
    help: "Sets the colour of the text that follows.",
    example: "#set_text_color 255,220,160",
    ownForm: true,
    stage: (stage, { r, g, b }) =>
      styled(stage, { color: `#${((r << 16) | (g << 8) | b).toString(16).padStart(6, "0")}` }),
  }),
  command({
    name: "set_str",
    parameters: { slot, text: optional<Expression>({ type: "rest" }) },
    help: "Stores the rest of the line. A slot is a name, or a number: slot 0 is the variable `str0`.",
    example: "#set_str 0,the ferryman",
    ownForm: true,
    lower: ({ slot, text = "" }, out) => out.emit({ op: "set", variable: slot, value: text }),
  }),
  command({
    name: "text_input",
    parameters: { slot, prompt: optional(text) },
    help: "Asks the player to type something, and stores it as `#set_str` does.",
    example: '#text_input name, "Who goes there?"',
    ownForm: true,
    lower: ({ slot, prompt }, out) =>
      out.leavePassage({ op: "input", variable: slot, ...(prompt !== undefined && { prompt }) }),
  }),
  command({
    name: "save_point",
    alias: "sp",
    parameters: {},
    help: "Marks the place that a save keeps in `MANUAL` mode.",
    example: "#sp",
    lower: (_, out) => out.emit({ op: "savePoint" }),
  }),
  command({
    name: "save_point_mode",
    parameters: { mode: keyword("AUTO", "MANUAL") },
    help: "With `AUTO`, the default, a save keeps the passage on the screen; with `MANUAL`, the last save point.",
    example: "#save_point_mode MANUAL",
    ownForm: true,
    stage: (stage, { mode }) => ({ ...stage, saveMode: mode === "AUTO" ? "auto" : "manual" }),
  }),
  command({
    name: "disp_save_point_mode",
    parameters: {},
    help: "Shows the save-point mode beside the story, for debugging.",
    example: "#disp_save_point_mode",
    cue: (_, { saveMode }) => ({ type: "debug", text: `save_point_mode = ${saveMode.toUpperCase()}` }),
  }),
  command({
    name: "shake",
    parameters: { axis: keyword("X", "Y", "XY") },
    help: "Shakes the screen. Text waits until it is still.",
    example: "#shake XY",
    cue: ({ axis }) => ({ type: "shake", axis }),
  }),
];
