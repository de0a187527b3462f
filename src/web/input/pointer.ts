import type { Point } from "../../math/geometry.ts";
import { toGamePixel } from "../display/fit.ts";
import { isForControl } from "../dom.ts";
import type { Player } from "../player.ts";
import { declares } from "./keyboard.ts";

/** In the order of their bits in `PointerEvent.buttons`. */
const BUTTONS = ["Pointer", "PointerRight", "PointerMiddle"];
/** A touchpad scrolls in many small steps; this many pixels of them make one notch of a wheel. */
const NOTCH = 50;

/** Sends the mouse, a pen or the first finger, in game pixels, and the wheel if the game declares it. */
export function listenToPointer(player: Player): void {
  const { root } = player;
  let owner: number | undefined;
  let last: Point | undefined;
  let scrolled = 0;

  // A second button that joins or leaves the first arrives as a move, so every event is read for all of them.
  const follow = (event: PointerEvent): void => {
    const { type, pointerId, buttons } = event;
    if (owner === undefined ? isForControl(event) : owner !== pointerId) return;
    if (type === "pointerdown") {
      owner = pointerId;
      root.focus({ preventScroll: true });
      if (event.isTrusted) root.setPointerCapture(pointerId);
    }
    if (type !== "pointercancel") {
      const box = player.display.picture.getBoundingClientRect();
      const { x, y } = toGamePixel({ x: event.clientX, y: event.clientY }, box, player.game.size);
      // A move within one game pixel must not wake the game.
      const seen = player.session?.queue.length ? last : player.session?.world.input;
      last = { x, y };
      if (Number.isFinite(x + y) && (x !== seen?.x || y !== seen.y)) player.send(["point", x, y]);
    }
    if (owner === undefined) return;
    for (const [bit, code] of BUTTONS.entries())
      player.hold(code, (buttons >> bit) % 2 > 0 && (bit === 0 || declares(player.game, code)));
    if (!buttons) owner = undefined;
  };
  for (const phase of ["down", "move", "up", "cancel"] as const) player.on(root, `pointer${phase}`, follow);

  player.on(root, "contextmenu", (event) => {
    if (!isForControl(event) && (player.held.has("Pointer") || declares(player.game, "PointerRight")))
      event.preventDefault();
  });
  player.on(root, "wheel", (event) => {
    const { deltaMode, deltaY } = event;
    const code = deltaY < 0 ? "WheelUp" : "WheelDown";
    if (!deltaY || event.ctrlKey || !player.hasFocus || isForControl(event) || !declares(player.game, code))
      return;
    event.preventDefault();
    scrolled += deltaMode ? deltaY * NOTCH : deltaY;
    if (Math.abs(scrolled) < NOTCH) return;
    scrolled = 0;
    player.hold(code, true);
    player.hold(code, false);
  });
}
