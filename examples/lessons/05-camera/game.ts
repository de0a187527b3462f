// The view from a night train. A clip keeps the landscape in the windows, and cameras scroll it.
// Both last only for their callback, so there is nothing to switch off afterwards.
import { defineGame, noise, type Surface } from "utsushi";

/** An endless row of peaks. `visible` is the part of the world that can show, so only that is drawn. */
function drawPeaks(screen: Surface, spacing: number, width: number, height: number, color: string): void {
  const { x: left, w } = screen.visible;
  for (let n = Math.floor((left - width) / spacing); n * spacing < left + w + width; n++) {
    const x = n * spacing;
    const peak = { x, y: 92 - height * (0.6 + 0.4 * noise(n, height)) };
    screen.fillTriangle({ x: x - width, y: 92 }, peak, { x: x + width, y: 92 }, color);
  }
}

export default defineGame({
  size: [192, 128],
  buttons: { brake: ["ArrowLeft", "PadLeft"], hurry: ["ArrowRight", "PadRight"] },
  start: () => ({ distance: 0 }),

  update(train, { input }) {
    train.distance += 2 + 1.5 * input.axis("brake", "hurry");
  },

  draw({ distance }, screen) {
    screen.clear("#8a5a44");
    for (const x of [10, 101]) {
      const glass = { x, y: 14, w: 81, h: 74 };
      screen.clip(glass, () => {
        screen.clear("#2a2f66");
        screen.fillCircle(146, 34, 9, "#fff3c9");
        // The further away a layer is, the less its camera moves.
        screen.camera({ x: distance / 12, y: 0 }, () => drawPeaks(screen, 44, 50, 58, "#5560a3"));
        screen.camera({ x: distance / 4, y: 0 }, () => drawPeaks(screen, 36, 44, 34, "#36477d"));
        screen.camera({ x: distance, y: 0 }, () => drawPeaks(screen, 11, 7, 28, "#14233d"));
      });
      screen.strokeRect({ x: x - 3, y: 11, w: 87, h: 80 }, "#e0b070", { thickness: 3 });
      screen.fillRect({ x: x - 3, y: 100, w: 87, h: 28 }, "#2f6b5a");
      screen.strokeRect({ x: x - 3, y: 100, w: 87, h: 32 }, "#23503f", { thickness: 2 });
    }
    screen.text(`${(distance / 1000).toFixed(1)} km`, 180, 111, "#ffe9bd", { align: "right" });
  },
});
