import { Surface } from "../gfx/surface.ts";

const MOST_SAMPLES = 4;

/** A picture cropped and scaled to fill `w` by `h`, on black. Shrinking averages pixels; enlarging keeps them sharp. */
export function covering(picture: Surface, w: number, h: number): Surface {
  const scale = Math.min(picture.width / w, picture.height / h);
  const [width, height] = [Math.max(1, Math.round(w * scale)), Math.max(1, Math.round(h * scale))];
  const reach = Math.ceil(scale) - 1;
  const samples = Math.min(reach + 1, MOST_SAMPLES);
  const offset = (sample: number): number =>
    sample === 0 ? 0 : Math.round((sample * reach) / (samples - 1));
  const result = Surface.rgba(w, h);
  result.clear(0);
  // Each pass takes another pixel of every block, and the running average weighs them all alike.
  for (let pass = 0; pass < samples * samples; pass++) {
    const from = {
      x: ((picture.width - width) >> 1) + offset(pass % samples),
      y: ((picture.height - height) >> 1) + offset(Math.floor(pass / samples)),
      w: width - reach,
      h: height - reach,
    };
    result.stretch(picture, { x: 0, y: 0, w, h }, { from, alpha: 1 / (pass + 1) });
  }
  return result;
}
