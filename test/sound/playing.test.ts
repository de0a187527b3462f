import { tone } from "utsushi";
import { describe, expect, test } from "vitest";
import { AudioLog } from "../../dist/game/audio.js";
import { clipCache } from "../../dist/web/audio/clip-cache.js";
import { u32 } from "../../fuzz/samples/bytes.ts";
import { END, fixture, melody, midiFile, sine, wavFile } from "./files.ts";
import { file, record } from "./studio.ts";

const made = (options) => tone(options).create(null, {});
const FULL = 0.5 / Math.SQRT2;
/** The steepest that the 440 Hz test wave gets by itself, and a little more. */
const SMOOTH = 0.033;
const files = {
  "a.wav": wavFile(0.25, sine(440)),
  "long.wav": wavFile(2, sine(440)),
  "e.wav": wavFile(0.25, sine(660)),
};
const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

describe("tones", () => {
  test.each(["square", "triangle", "saw", "sine"])("a %s wave has its pitch and its length", async (wave) => {
    const heard = await record(0.4, {}, (audio, at) => at(0) && audio.play(made({ hz: 440, ms: 200, wave })));
    expect(heard.key(0, 0.2)).toBe(69);
    expect(heard.quietest(0, 0.19)).toBeGreaterThan(0.04);
    expect(heard.level(0.201, 0.4)).toBe(0);
  });

  test("a tune plays its notes, holds and rests", async () => {
    const tune = made({ notes: "C4 F#5 - . Bb3", ms: 100 });
    const heard = await record(0.6, {}, (audio, at) => at(0) && audio.play(tune));
    expect([0, 0.1, 0.2, 0.4].map((time) => heard.key(time, time + 0.1))).toEqual([60, 78, 78, 58]);
    expect(heard.level(0.301, 0.399)).toBe(0);
  });

  test("a slide goes evenly from pitch to pitch, and noise is loud and centred", async () => {
    const sound = made([
      { hz: 440, slide: 880, ms: 1200 },
      { hz: 2000, ms: 200, wave: "noise", decay: 0 },
    ]);
    const heard = await record(1.5, {}, (audio, at) => at(0) && audio.play(sound));
    expect([0.1, 0.6, 1.1].map((time) => heard.key(time - 0.02, time + 0.02))).toEqual([70, 75, 80]);
    expect(heard.level(1.21, 1.39)).toBeCloseTo(0.2 / Math.sqrt(3), 2);
  });

  test.each([
    [{ notes: "C4 H4", ms: 10 }, /"H4" is no note/],
    [{ hz: 440, ms: 10, wave: "sawtooth" }, /no wave "sawtooth"; use square/],
    [{ hz: Number.NaN, ms: 10 }, /NaN Hz/],
    [{ hz: 440, ms: 1e9 }, /ten minutes/],
    [{ hz: 440, ms: 10, volume: 50 }, /volume must be 0 to 1, not 50/],
  ])("%j is refused", (options, message) => expect(() => tone(options)).toThrow(message));
});

describe("sounds", () => {
  const play = (options) => record(0.3, files, (audio, at) => at(0) && audio.play(file("a.wav"), options));

  test("volume, rate and pan are heard", async () => {
    expect((await play({ volume: 0.5 })).level(0, 0.25)).toBeCloseTo(FULL / 2, 2);
    expect((await play({ rate: 2 })).key(0, 0.12)).toBe(81);
    const panned = await play({ pan: -1 });
    expect(panned.level(0, 0.25)).toBeCloseTo(FULL, 2);
    expect(panned.right.level(0, 0.25)).toBeCloseTo(0, 4);
  });

  test("numbers that make no sense do no harm", async () => {
    const heard = await play({ volume: Infinity, rate: Number.NaN, pan: 9 });
    expect(heard.right.level(0, 0.25)).toBeCloseTo(FULL, 1);
  });

  test.each(["beep.mp3", "beep.ogg"])("%s plays", async (name) => {
    const heard = await record(
      0.5,
      { [name]: fixture(name) },
      (audio, at) => at(0) && audio.play(file(name)),
    );
    expect(heard.key(0.1, 0.4)).toBe(69);
  });

  test("stopping one channel is smooth, and spares the others", async () => {
    const heard = await record(1, files, (audio, at) => {
      if (at(0)) audio.play(file("long.wav"), { channel: "voice", pan: -1 });
      if (at(0)) audio.play(file("long.wav"), { pan: 1 });
      if (at(0.4)) audio.stop("voice");
    });
    expect(heard.sharpest(0.1, 1)).toBeLessThan(SMOOTH);
    expect(heard.level(0.45, 1)).toBeCloseTo(0, 4);
    expect(heard.right.level(0.45, 1)).toBeCloseTo(FULL, 2);
  });

  test("a sound that is stopped before it has loaded never starts, and copies in one frame are one", async () => {
    const heard = await record(0.6, files, (audio, at) => {
      if (at(0)) [audio.play(file("e.wav")), audio.stop()];
      if (at(0.3)) for (let copy = 0; copy < 9; copy++) audio.play(file("a.wav"));
    });
    expect(heard.level(0, 0.29)).toBe(0);
    expect(heard.level(0.35, 0.5)).toBeCloseTo(FULL, 2);
  });

  test("sounds are fetched ahead and once; music waits until it is played", async () => {
    const heard = await record(0.2, files, (audio, at, { speaker }) => {
      if (at(0)) speaker.preload([file("a.wav", "sound"), file("long.wav"), null, 3]);
      if (at(0.05)) audio.prefetch(file("e.wav"));
      if (at(0.1)) audio.play(file("a.wav", "sound"));
    });
    expect(heard.fetched).toEqual(["a.wav", "e.wav"]);
  });
});

test("a hot reload fetches sounds afresh", async () => {
  const heard = await record(0.2, files, (_audio, at, { speaker }) => {
    if (at(0) || at(0.1)) speaker.preload([file("a.wav", "sound")]);
  });
  expect(heard.fetched).toEqual(["a.wav", "a.wav"]);
});

describe("tracks", () => {
  test("a loop has no gap and no click, though the track is named anew each tick", async () => {
    const heard = await record(1.2, files, (audio) => audio.music(file("a.wav")));
    expect(heard.quietest(0.02, 1.2)).toBeGreaterThan(FULL * 0.95);
    expect(heard.sharpest(0, 1.2)).toBeLessThan(SMOOTH);
  });

  test.each([
    ["the game", {}, { loopStartMs: 250, loopEndMs: 500 }],
    ["the file", { smpl: u32(0, 0, 0, 0, 0, 0, 0, 1, 0, 0, 0, 11_025, 22_049, 0, 0) }, {}],
  ])("a loop that %s marks repeats after the opening", async (_who, chunks, options) => {
    const parts = wavFile(0.75, (time) => sine([220, 440, 880][Math.floor(time * 4)])(time), 44_100, chunks);
    const heard = await record(1.3, { "parts.wav": parts }, (audio) =>
      audio.music(file("parts.wav"), options),
    );
    expect([0, 0.25, 0.5, 0.75, 1].map((time) => heard.key(time, time + 0.25))).toEqual([57, 69, 69, 69, 69]);
  });

  test("a track that does not loop ends and stays ended", async () => {
    const heard = await record(0.8, files, (audio) => audio.music(file("a.wav"), { loop: false }));
    expect(heard.level(0.05, 0.2)).toBeCloseTo(FULL, 2);
    expect(heard.level(0.26, 0.8)).toBe(0);
  });

  test("fades ramp evenly, and a stopped track is silent", async () => {
    const heard = await record(2, files, (audio, _at, { time }) =>
      audio.music(time < 1.015 ? file("a.wav") : null, { fadeMs: 800 }),
    );
    const share = (time) => heard.level(time - 0.025, time + 0.025) / FULL;
    for (const [time, wanted] of [
      [0.2, 0.25],
      [0.6, 0.75],
      [0.9, 1],
      [1.216, 0.75],
      [1.616, 0.25],
    ])
      expect(share(time)).toBeCloseTo(wanted, 1);
    expect(heard.level(1.85, 2)).toBe(0);
  });

  test("a fade that is cut short goes on from where it was", async () => {
    const heard = await record(1, files, (audio, _at, { time }) =>
      audio.music(time < 0.3 ? file("a.wav") : null, { fadeMs: 600 }),
    );
    expect(heard.sharpest(0, 1)).toBeLessThan(SMOOTH * 0.55);
    expect(heard.level(0.55, 0.65) / FULL).toBeCloseTo(0.25, 1);
  });

  test("one track replaces another, and a channel's volume scales it", async () => {
    const heard = await record(1, files, (audio, at, { time }) => {
      audio.music(file(time < 0.3 ? "a.wav" : "e.wav"));
      if (at(0.6)) audio.volume("music", 0.5);
    });
    expect([heard.key(0, 0.3), heard.key(0.35, 0.6)]).toEqual([69, 76]);
    expect(heard.level(0.7, 1)).toBeCloseTo(FULL / 2, 2);
  });

  test("a snapshot that wants no track silences the one that plays", async () => {
    const heard = await record(0.6, files, (audio, at) => {
      if (at(0)) audio.music(file("a.wav"));
      if (at(0.3)) audio.wanted = { tracks: {}, volumes: {} };
    });
    expect(heard.level(0.35, 0.6)).toBe(0);
  });
});

describe("MIDI", () => {
  test("each note sounds at its pitch, and the song ends", async () => {
    const heard = await record(5, { "a.mid": melody([69, 72, 81], 400) }, (audio) =>
      audio.music(file("a.mid"), { loop: false }),
    );
    expect([0.2, 0.6, 1].map((time) => heard.key(time, time + 0.2))).toEqual([69, 72, 81]);
    expect(heard.level(4.7, 5)).toBe(0);
    expect(heard.errors).toEqual([]);
  });

  test("a loop has no gap, keeps time, and is silent once stopped", async () => {
    const heard = await record(5, { "a.mid": melody([69, 76], 300) }, (audio, _at, { time }) =>
      audio.music(time < 4.5 ? file("a.mid") : null),
    );
    expect(heard.quietest(0.15, 4.5)).toBeGreaterThan(heard.level(0.15, 4.5) / 5);
    expect([3.75, 4.05, 4.35].map((time) => heard.key(time, time + 0.15))).toEqual([69, 76, 69]);
    expect(heard.level(4.55, 5)).toBe(0);
  });

  test("a loop goes back to controller 111 with the instrument and volume of that moment", async () => {
    const note = (key) => [
      [0, 0x90, key, 100],
      [400, 0x80, key, 0],
    ];
    const song = midiFile([
      [[0, 0xc0, 79], ...note(60), [0, 0xb0, 111, 0], ...note(72), [0, 0xb0, 7, 0], [400, ...END]],
    ]);
    const heard = await record(2, { "a.mid": song }, (audio) => audio.music(file("a.mid")));
    expect([0.2, 0.6, 1.4].map((time) => heard.key(time, time + 0.2))).toEqual([60, 72, 72]);
    expect(heard.level(1.4, 1.6) / heard.level(0.6, 0.8)).toBeCloseTo(1, 0);
  });

  test("a song can be a sound, at another rate", async () => {
    const heard = await record(
      0.5,
      { "a.mid": melody([69], 800) },
      (audio, at) => at(0) && audio.play(file("a.mid"), { rate: 2 }),
    );
    expect(heard.key(0.15, 0.4)).toBe(81);
  });
});

describe("the device", () => {
  test("before a gesture sounds are dropped, but the first press's own is kept", async () => {
    const script = (audio, at, { page, device }) => {
      if (at(0)) audio.play(file("e.wav"));
      if (!at(0.3)) return;
      page.dispatchEvent(new Event("keydown"));
      audio.play(file("a.wav"));
      expect(device.state).toBe("suspended");
    };
    const heard = await record(0.6, files, script, { state: "suspended" });
    expect(heard.level(0, 0.29)).toBe(0);
    expect(heard.key(0.32, 0.5)).toBe(69);
  });

  test("it holds while hidden or paused, wakes on a gesture after an interruption, and closes with the game", async () => {
    const states = [];
    const heard = await record(0.3, files, (audio, at, { page, device, speaker }) => {
      audio.music(file("a.wav"));
      if (!at(0.1)) return;
      const stateAfter = (action) => [action(), states.push(device.state)];
      const show = (shown) =>
        Object.assign(page, { hidden: !shown }).dispatchEvent(new Event("visibilitychange"));
      stateAfter(() => show(false));
      stateAfter(() => page.dispatchEvent(new Event("click")));
      stateAfter(() => show(true));
      stateAfter(() => speaker.pause(true));
      stateAfter(() => speaker.pause(false));
      device.state = "interrupted";
      stateAfter(() => page.dispatchEvent(new Event("touchend")));
    });
    expect(states).toEqual(["suspended", "suspended", "running", "suspended", "running", "running"]);
    heard.page.dispatchEvent(new Event("click"));
    expect(heard.device.state).toBe("closed");
  });

  test("a fetch that fails is tried again, and one that keeps failing is reported once", async () => {
    let failures = 1;
    const intercept = ({ file: name }) => {
      if (name === "e.wav" || failures-- > 0) throw new Error("offline");
    };
    const script = async (audio, at, { errors }) => {
      audio.music(file("a.wav"));
      if (at(0)) [audio.play(file("e.wav")), audio.play(file("e.wav"), { rate: 2 })];
      if (at(0.1)) while (errors.length === 0) await pause(50);
    };
    const heard = await record(0.5, files, script, { intercept });
    expect(heard.errors).toEqual(["e.wav cannot be played: offline"]);
    expect(heard.level(0.2, 0.5)).toBeCloseTo(FULL, 2);
  });
});

test("what is no loaded sound is refused at once, where a test sees it", () => {
  for (const wrong of [undefined, "hit.wav", tone({ hz: 440, ms: 10 })])
    expect(() => new AudioLog().play(wrong)).toThrow("declare it in the game's assets");
});

test("when clips outgrow the cache, the least lately used goes", async () => {
  const fetched = [];
  const source = (request) => ({ count: fetched.push(request.file) });
  const clips = clipCache({}, { files: () => ({ bytes: 40e6 }) }, { source });
  for (const name of "abacab") await clips(file(name));
  expect(fetched.join("")).toBe("abcb");
});
