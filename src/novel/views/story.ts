// What lies over the story itself: its question or its ending, and the small buttons.
import type { Rect } from "../../math/geometry.ts";
import type { Choice } from "../../script/events.ts";
import { answer, proceed, toTitle } from "../flow.ts";
import { inset } from "../look.ts";
import { shortcuts } from "../shortcuts.ts";
import { type Player, passageOf, type Reading, type Showing, wordsOf } from "../state.ts";
import { leafOf } from "../typewriter.ts";
import { choiceControls } from "./choice.ts";
import { button, type Control, caption, type View } from "./view.ts";

const BAR = ["rollback", "backlog", "auto", "skip", "save", "load", "menu"] as const;

/** Whether the row of small buttons is drawn. Classic text has the whole screen to itself. */
function hasBar({ look }: Showing, { event, lingering, stage }: Reading): boolean {
  const reads = event.type === "passage" ? !event.classic : event.type === "choice" || event.type === "input";
  return (
    !look.classic &&
    stage.box &&
    (reads || lingering !== null || (stage.page.length > 0 && event.type === "delay"))
  );
}

function barPlate({ look }: Showing): Rect {
  const w = BAR.length * look.px(112);
  return inset({ ...look.bar, x: (look.bar.w - w) >> 1, w }, 0, look.px(7));
}

function smallButtons(showing: Showing, reading: Reading): Control[] {
  const { look } = showing;
  const words = wordsOf(showing);
  const all = shortcuts(showing);
  const unseen = !hasBar(showing, reading);
  const { x: left, w: across } = barPlate(showing);
  const w = across / BAR.length;
  return BAR.map((id, index): Control => {
    const area = { ...look.bar, x: left + index * w, w };
    const shared = { id, label: words[id], passive: true, ...all[id] };
    if (id === "menu" && unseen) {
      const side = look.px(80);
      return {
        ...shared,
        kind: "corner",
        area: { x: look.screen.w - side, y: 0, w: side, h: side },
        captions: [],
      };
    }
    const captions = unseen ? [] : [caption(look, words[id], area, { size: 17, align: "center" })];
    return { ...shared, kind: "quick", area, captions, unseen };
  });
}

function choiceView(showing: Showing, reading: Reading, { options, prompt }: Choice): View {
  const { look } = showing;
  const margin = look.px(24);
  const block = leafOf(look, reading).layers.findLast((layer) => layer.kind !== "cover");
  const boxed = block?.kind === "adv" || (prompt && !block);
  const floor = look.classic ? look.screen.h - margin : look.bar.y;
  const boxTop = look.boxAround(block?.area ?? look.areas.adv).y - look.px(44);
  const bottom = boxed && boxTop > look.screen.h / 3 ? boxTop : floor - (look.classic ? 0 : 2 * margin);
  const room = { ...look.screen, y: margin, h: bottom - margin };
  // They stand under a page's text, and otherwise low, where they hide no faces.
  const under =
    block && !boxed ? block.area.y + block.page.height + margin : look.classic ? undefined : boxTop;
  return { ground: "none", ...choiceControls(showing, options, room, answer, under) };
}

function inputView(showing: Showing, prompt: string | null): View {
  const { look } = showing;
  const words = wordsOf(showing);
  const label = prompt || words.answer;
  const middle = look.centered(760, 224);
  // It stands where the text box does, but high on a touch screen, clear of the keyboard.
  const panel = {
    ...middle,
    y: showing.state.device.touch ? look.px(40) : look.classic ? middle.y : look.bar.y - middle.h,
  };
  const room = inset(panel, look.px(32), look.px(28));
  const line = { ...room, y: room.y + room.h - look.px(72), h: look.px(72) };
  const field = { ...line, w: line.w - look.px(156) };
  const submit = (player: Player) => answer(player, player.state.typed);
  return {
    ground: "none",
    panels: [panel],
    text: label,
    captions: [caption(look, label, { ...room, h: look.px(84) }, { size: 26, color: look.colors.text })],
    controls: [
      {
        id: "field",
        kind: "field",
        label,
        area: field,
        part: inset(field, look.px(5)),
        captions: [],
        run: submit,
      },
      button(look, "ok", words.ok, { ...line, x: line.x + line.w - look.px(140), w: look.px(140) }, submit),
    ],
  };
}

function endView(showing: Showing, title: string | null): View {
  const { look } = showing;
  const { colors } = look;
  const words = wordsOf(showing);
  const room = look.centered(860, 340);
  const name = { ...room, y: room.y + look.px(56), h: look.px(150) };
  const area = { ...look.centered(280, 68), y: room.y + room.h - look.px(68) };
  const captions = [
    caption(look, title ?? words.theEnd, name, { size: 52, align: "center", color: colors.text }),
  ];
  if (title !== null) {
    captions.push(
      caption(look, words.theEnd, { ...room, h: look.px(56) }, { align: "center", color: colors.accent }),
    );
  }
  return {
    ground: "veil",
    text: title === null ? words.theEnd : `${words.theEnd}: ${title}`,
    captions,
    controls: [button(look, "toTitle", words.toTitle, area, toTitle)],
  };
}

export function storyView(showing: Showing, reading: Reading): View {
  const { story, look, state } = showing;
  const { event, asking } = reading;
  const words = wordsOf(showing);
  // A press anywhere goes on, but a screen reader needs a button for it, and the button a place.
  const { x, y, w, h } = look.areas.adv;
  const area = { x: x + w - look.px(48), y: y + h - look.px(72), w: look.px(80), h: look.px(80) };
  const label = state.hidden ? words.show : words.next;
  const next: Control = { id: "next", kind: "blank", label, area, captions: [], passive: true, run: proceed };
  if (state.hidden) return { ground: "none", controls: [next] };
  if (asking && event.type === "end") return endView(showing, event.title ?? event.ending);
  let view: View = { ground: "none", controls: [next] };
  if (asking && event.type === "choice") view = choiceView(showing, reading, event);
  else if (asking && event.type === "input") view = inputView(showing, event.prompt);
  else if (event.type === "game") view = { ground: "none", text: words.gameRunning, controls: [] };
  const passage = passageOf(event);
  // Of a page that has been turned, nothing earlier is left.
  const page = reading.leaf > 0 ? [] : (passage?.stage ?? reading.stage).page;
  const lines = page
    .map((item) =>
      item.type === "text"
        ? item.text
        : item.type === "cover"
          ? ""
          : `\n${item.speaker ? `${item.speaker.name}: ` : ""}`,
    )
    .join("")
    .split("\n")
    .filter((line) => line.trim() !== "");
  const cue = reading.playing;
  const shown =
    cue?.type === "card" ? cue.text : cue?.type === "credits" ? story.credits[cue.file] : undefined;
  return {
    ...view,
    ...(shown !== undefined && { text: shown.replace(/^#+[ \t]+/gm, "") }),
    lines,
    bar: hasBar(showing, reading) ? barPlate(showing) : undefined,
    controls: [...view.controls, ...smallButtons(showing, reading)],
  };
}
