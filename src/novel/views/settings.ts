import { inset } from "../look.ts";
import { changeSettings } from "../records.ts";
import { AUTO_PACES, FULL_VOLUME, TEXT_PACES } from "../settings.ts";
import { languageOf, reducesMotion, type Showing, wordsOf } from "../state.ts";
import { sheet, sheetBody } from "./sheet.ts";
import { type Control, item, row, type View } from "./view.ts";

export function settingsView(showing: Showing): View {
  const { look, state } = showing;
  const { settings } = state;
  const words = wordsOf(showing);
  const body = sheetBody(showing);
  const first = { ...inset(body, Math.max(0, body.w - look.px(880)) >> 1, 0), h: look.px(63) };
  const controls: Control[] = [];
  const add = (id: string, label: string, run: Control["run"], more: Partial<Control>) =>
    controls.push(item(look, id, label, row(first, controls.length), run, more));
  const slider = (
    name: "textSpeed" | "autoSpeed" | "music" | "sound" | "voice",
    max: number,
    valueText: string,
  ) => {
    const part = { ...row(first, controls.length), x: first.x + first.w - look.px(520), w: look.px(380) };
    const set: Control["run"] = (player, value) => changeSettings(player, { [name]: value });
    add(name, words[name], set, { kind: "slider", part, value: settings[name], max, valueText });
  };
  const toggle = (name: "skipUnread" | "reducedMotion", on: boolean) =>
    add(name, words[name], (player) => changeSettings(player, { [name]: !on }), { kind: "switch", on });

  const instant = TEXT_PACES[settings.textSpeed] === 0;
  slider("textSpeed", TEXT_PACES.length - 1, instant ? words.instant : `${settings.textSpeed + 1}`);
  slider("autoSpeed", AUTO_PACES.length - 1, `${settings.autoSpeed + 1}`);
  for (const name of ["music", "sound", "voice"] as const) {
    slider(name, FULL_VOLUME, `${(100 * settings[name]) / FULL_VOLUME}%`);
  }
  toggle("skipUnread", settings.skipUnread);
  toggle("reducedMotion", reducesMotion(state));
  const language = languageOf(showing) === "en" ? "ja" : "en";
  add("language", words.language, (player) => changeSettings(player, { language }), {
    valueText: words.languageName,
  });
  add("fullScreen", words.fullScreen, ({ host }) => host.request({ type: "full-screen" }), {});
  return sheet(showing, words.settings, { controls });
}
