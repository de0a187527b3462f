import { readFileSync } from "node:fs";
import { simulate } from "utsushi/node";
import { expect, test } from "vitest";
import { read } from "../novel/art/reader.ts";

const folder = new URL(".", import.meta.url);

const COMMANDS =
  `delay wait w halt page g_load g_copy g_change flag_on flag_off disp_flag if_flag jump file_change
  select3 play_wav stop_wav play_midi stop_midi play_mp3 stop_mp3 set_font_size set_text_wait set_text_area
  set_text_color set_str text_input save_point sp save_point_mode disp_save_point_mode shake`.split(/\s+/);

test("the scripts use all 32 classic commands", () => {
  const scripts = ["default", "yomichi"].map((name) =>
    readFileSync(new URL(`txt/${name}.txt`, folder), "utf8"),
  );
  const used = scripts
    .join("\n")
    .replace(/##.*/g, "")
    .match(/(?<=#)\w+/g);
  expect(new Set(COMMANDS).size).toBe(32);
  expect(COMMANDS.filter((command) => !used.includes(command))).toEqual([]);
});

test.each([
  ["okigasa", [3]],
  ["wasuregasa", [1, 1]],
  ["wasuregasa", [2, 3]],
  ["mukaegasa", [2, 1]],
])("the ending %s follows the choices %j", async (ending, choose) => {
  const run = await read(folder, { choose, name: "あき" });
  expect(run.state.memory.endings).toEqual([ending]);
});

test("the recorded meeting plays back", async () => {
  const run = await simulate(folder, { replay: new URL("station.replay.json", folder) });
  run.step(run.replayLeft);
  expect(run.requests.findLast(({ type }) => type === "mirror").text).toContain("風邪ひくで");
  expect(run.audio.wanted.tracks.music.sound.request.file).toContain("amayo.mid");
});
