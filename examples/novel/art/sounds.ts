// The story's sound effects, and the sea.
import { hiss, type Recording, struck, type Wave } from "./waves.ts";

const effect = (seconds: number, wave: Wave): Recording => ({
  seconds,
  samplesPerSecond: 22_050,
  peak: 0.35,
  wave,
});

/** Two waves, the second smaller, whose swells fit the loop exactly. */
function sea(): Recording {
  const [surf, deep, seconds] = [hiss(1), hiss(2), 12];
  const wave = (time: number) => {
    const turn = (2 * Math.PI * time) / seconds;
    const swell = Math.sin(turn + 0.4 * Math.sin(turn) ** 2) ** 4 * (0.8 + 0.2 * Math.sin(turn));
    return surf(0.1 + 0.4 * swell) * (0.25 + 0.75 * swell) + deep(0.03) * 1.2;
  };
  return { seconds, samplesPerSecond: 11_025, peak: 0.12, wave };
}

function sticker(): Recording {
  const peel = hiss(3);
  return effect(0.36, (time) =>
    time < 0.16 ? peel(0.3 + time * 4) * time * 3 : struck(time - 0.24, [190, 420], 50),
  );
}

function door(): Recording {
  const bell = (time: number) => struck(time, [1568, 2390, 4170], 5);
  return effect(
    1.4,
    (time) => bell(time) + 0.7 * bell(time - 0.13) + 0.4 * bell(time - 0.3) + struck(time, [95, 160], 22),
  );
}

function coin(): Recording {
  const clinks = (time: number) =>
    [0, 0.16, 0.27, 0.34].reduce((sum, at) => sum + struck(time - at, [3100 - at * 900, 4700], 38), 0);
  return effect(
    1.5,
    (time) => clinks(time) + struck(time - 0.5, [110, 230], 20) + struck(time - 0.8, [440, 1320, 2200], 8),
  );
}

function drawer(): Recording {
  const slide = hiss(4);
  const runners = (time: number) => (time > 0.15 && time < 0.4 ? slide(0.25) : 0);
  return effect(
    1.2,
    (time) =>
      struck(time, [520, 1250], 40) +
      runners(time) +
      1.5 * struck(time - 0.4, [82, 150, 310], 14) +
      0.4 * struck(time - 0.4, [2093, 3140], 6),
  );
}

export const RECORDINGS = { sea, sticker, door, coin, drawer };
