import type { Screen } from "../../gfx/screen.ts";

/** Puts finished frames on a canvas. */
export interface Presenter {
  readonly canvas: HTMLCanvasElement;
  /**
   * Shows `screen` at `width` by `height` device pixels, neither less than the screen's own. Unless `whole` is
   * set, the screen and the size are as last time, and only the last frame's boxes have changed.
   */
  present(screen: Screen, width: number, height: number, whole: boolean): void;
}

/** Calls `visit` for each part of the screen that is to be sent. Unlike `screen.changed`, it allocates nothing. */
export function forEachBox(
  screen: Screen,
  whole: boolean,
  visit: (screen: Screen, x: number, y: number, w: number, h: number) => void,
): void {
  const { boxes, boxCount } = screen.pen.store.frame!;
  if (whole) visit(screen, 0, 0, screen.width, screen.height);
  else {
    for (let at = 0; at < boxCount * 4; at += 4) {
      const x = boxes[at]!;
      const y = boxes[at + 1]!;
      visit(screen, x, y, boxes[at + 2]! - x, boxes[at + 3]! - y);
    }
  }
}
