// Runs the real speaker on an offline Web Audio context, a frame at a time, and records what comes out.
import { resolveObjectURL } from "node:buffer";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setImmediate as turn } from "node:timers/promises";
import { OfflineAudioContext } from "node-web-audio-api";
import { onTestFinished, vi } from "vitest";
import { packParcel, unpackParcel } from "../../dist/formats/parcel.js";
import { AudioLog } from "../../dist/game/audio.js";
import { assetSource } from "../../dist/node/assets/convert.js";
import { ProjectFolder } from "../../dist/node/assets/folder.js";
import { startSpeaker } from "../../dist/web/audio/index.js";
import { listenTo } from "./listen.ts";

const SAMPLE_RATE = 44_100;
/** About a fiftieth of a second, in whole blocks of Web Audio. */
const FRAME = 896 / SAMPLE_RATE;

export const file = (name, kind = "music") => ({ request: { kind, file: name } });

export function sourceOf(files) {
  const root = mkdtempSync(join(tmpdir(), "utsushi-sound-"));
  onTestFinished(() => rmSync(root, { recursive: true }));
  for (const [name, bytes] of Object.entries(files)) writeFileSync(join(root, name), bytes);
  return assetSource(new ProjectFolder(root));
}

/** A worker that runs its source in this thread, so that its answers can be waited for. */
function inlineWorker(track) {
  return class {
    constructor(url) {
      const post = (data) => {
        this.ready?.();
        track(turn().then(() => this.onmessage({ data })));
      };
      track(new Promise((ready) => Object.assign(this, { ready })));
      const listen = (_type, listener) => Object.assign(this, { listener });
      resolveObjectURL(url)
        .text()
        .then((code) =>
          new Function("postMessage", "addEventListener", "reportError", code)(post, listen, console.error),
        );
    }
    postMessage(data) {
      this.listener({ data: structuredClone(data) });
    }
    terminate() {}
  };
}

/** Calls `script(audio, at, studio)` every frame; `at(time)` is true on the first frame from that time on. */
export async function record(
  seconds,
  files,
  script,
  { intercept = (_request) => {}, state = "running" } = {},
) {
  const context = new OfflineAudioContext(2, seconds * SAMPLE_RATE, SAMPLE_RATE);
  const pending = new Set();
  const track = (promise) => {
    const settled = promise.catch(() => {}).then(() => pending.delete(settled));
    pending.add(settled);
    return promise;
  };
  const page = Object.assign(new EventTarget(), { hidden: false });
  const controller = new AbortController();
  const studio = {
    page,
    controller,
    errors: [],
    fetched: [],
    device: { state, allowed: state === "running" },
  };
  const { device } = studio;
  const become = async (next) => Object.assign(device, { state: next });
  const controls = {
    suspend: () => become("suspended"),
    resume: async () => device.allowed && become("running"),
    close: () => become("closed"),
    decodeAudioData: (bytes) => track(context.decodeAudioData(bytes)),
  };
  const realTime = new Proxy(context, {
    get(target, key) {
      const value = key === "state" ? device.state : (controls[key] ?? target[key]);
      return typeof value === "function" ? value.bind(target) : value;
    },
  });
  vi.stubGlobal("document", page);
  vi.stubGlobal("navigator", {});
  vi.stubGlobal("AudioContext", new Proxy(Object, { construct: () => realTime }));
  vi.stubGlobal("Worker", inlineWorker(track));

  const convert = sourceOf(files);
  const fetch = async (request) => {
    studio.fetched.push(request.file || request.kind);
    intercept(request);
    return unpackParcel(packParcel(await convert(request)));
  };
  const speaker = startSpeaker({
    source: (request) => track(fetch(request)),
    signal: controller.signal,
    report: (error) => studio.errors.push(error.message),
  });
  const log = new AudioLog();
  async function frame(time) {
    await script(log, (when) => time >= when && time - FRAME < when - 1e-9, { ...studio, speaker, time });
    speaker.sync(log);
    do await Promise.all([...pending, turn(), turn().then(turn)]);
    while (pending.size > 0);
  }

  await frame(0);
  const frames = [];
  for (let count = 1; (count + 1) * FRAME < seconds; count++)
    frames.push(
      context.suspend(count * FRAME - 1e-6).then(() => frame(count * FRAME).finally(() => context.resume())),
    );
  // Each suspension is registered on another thread, and one that comes after the start is refused.
  await new Promise((resolve) => setTimeout(resolve, 100));
  const [buffer] = await Promise.all([context.startRendering(), ...frames]);
  controller.abort();
  vi.unstubAllGlobals();
  const [left, right] = [0, 1].map((channel) =>
    listenTo(buffer.getChannelData(channel).slice(), SAMPLE_RATE),
  );
  return { ...left, right, ...studio };
}
