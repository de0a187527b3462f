/** Measures of one channel of rendered sound. Times are in seconds. */
export function listenTo(samples, sampleRate) {
  const part = (from, to) => samples.subarray(Math.round(from * sampleRate), Math.round(to * sampleRate));
  const level = (from, to) =>
    Math.sqrt(part(from, to).reduce((sum, x) => sum + x * x, 0) / part(from, to).length);
  return {
    /** The root mean square. */
    level,
    /** The level of the quietest 10 ms. */
    quietest: (from, to) =>
      Math.min(
        ...Array.from({ length: (to - from) * 100 }, (_, n) => level(from + n / 100, from + (n + 1) / 100)),
      ),
    /** The largest jump from one sample to the next: a click is a large one. */
    sharpest: (from, to) =>
      part(from, to).reduce((most, x, at, all) => Math.max(most, Math.abs(x - (all[at - 1] ?? x))), 0),
    /** The strongest pitch, as the nearest MIDI key: 69 is 440 Hz. */
    key(from, to) {
      const powers = Array.from({ length: 110 }, (_, key) => {
        const turn = (2 * Math.PI * 440 * 2 ** ((key - 69) / 12)) / sampleRate;
        const sum = (wave) => part(from, to).reduce((total, x, at) => total + x * wave(turn * at), 0);
        return Math.hypot(sum(Math.sin), sum(Math.cos));
      });
      return powers.indexOf(Math.max(...powers));
    },
  };
}
