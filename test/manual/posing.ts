// Setting a game up for the picture of it that a page of the manual shows.
import { Surface } from "utsushi";

/** Holds some buttons for a number of ticks, and then lets go. */
export function hold(run, buttons, ticks) {
  for (const button of buttons) run.press(button);
  run.step(ticks);
  for (const button of buttons) run.release(button);
}

/** The frame as the display shows it, enlarged by a whole number. */
export function enlarged(screen, scale) {
  const { width, height } = screen;
  const picture = Surface.rgba(width * scale, height * scale);
  const area = { x: 0, y: 0, w: picture.width, h: picture.height };
  picture.stretch(Surface.fromRGBA(width, height, screen.toRGBA()), area);
  return picture;
}
