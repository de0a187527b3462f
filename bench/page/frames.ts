// Runs in the page: games of each kind of change, driven frame by frame through the real web host.
import { defineGame, Surface } from "../../src/index.ts";
import { launch, type Player } from "../../src/web/player.ts";
import { timeInPage } from "../page-timing.ts";

const SIZE = [640, 480] as const;
const COLORS = Array.from({ length: 256 }, (_, index) => index * 0x010307);

function picture(indexed: boolean, width: number, height: number): Surface {
  const indices = Uint8Array.from({ length: width * height }, (_, at) => (at * 7 + (at >> 9)) % 255);
  const surface = Surface.fromIndices(width, height, indices, { palette: COLORS });
  return indexed ? surface : Surface.fromRGBA(width, height, surface.toRGBA());
}

function gameOf(indexed: boolean, sprites: number, scrolls: boolean) {
  const [ground, sprite] = [picture(indexed, 704, 480), picture(indexed, 16, 16)];
  return defineGame({
    size: SIZE,
    palette: indexed ? COLORS : undefined,
    start: () => ({}),
    update() {},
    draw(_state, screen, _assets, { tick }) {
      screen.blit(ground, scrolls ? -(tick % 64) : 0, 0);
      for (let n = 0; n < sprites; n++) screen.blit(sprite, (n * 97 + tick) % 624, (n * 61 + tick) % 464);
    },
  });
}

let player: Player;

/** Starts a game, paused, in a box that shows it at `scale`. */
async function begin(scale: number, indexed: boolean, sprites: number, scrolls: boolean): Promise<void> {
  player?.stop();
  document.body.style.cssText = `margin:0;width:${SIZE[0] * scale}px;height:${SIZE[1] * scale}px`;
  player = launch(gameOf(indexed, sprites, scrolls) as never, document.body, { paused: true });
  await player.ready;
  await show(3);
}

/** Runs a tick on each of the display's next frames. */
async function show(frames: number): Promise<void> {
  for (let frame = 0; frame < frames; frame++) {
    await new Promise(requestAnimationFrame);
    player.step();
  }
}

/** The milliseconds of a frame's drawing alone, and with its presenting; and whether that is through Canvas 2D. */
function trial(): [drawing: number, whole: number, flat: boolean] {
  const session = player.session!;
  const canvas = player.root.querySelector("canvas")!;
  const [flat, gl] = [canvas.getContext("2d"), canvas.getContext("webgl2")];
  const pixel = new Uint8Array(4);
  const drawing = timeInPage(() => {
    session.tick();
    session.draw();
  }, 150);
  const whole = timeInPage(() => {
    player.step();
    // Both kinds of canvas put work off until a pixel is read.
    flat?.getImageData(0, 0, 1, 1);
    gl?.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, pixel);
  }, 300);
  return [drawing, whole, !!flat];
}

/** The milliseconds that it takes only to hand Canvas 2D a finished picture of the screen's size times `scale`. */
function handOver(scale: number): number {
  const [width, height] = [SIZE[0] * scale, SIZE[1] * scale];
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  const context = canvas.getContext("2d", { alpha: false, willReadFrequently: true })!;
  const image = new ImageData(new Uint8ClampedArray(width * height * 4).fill(255), width);
  return timeInPage(() => {
    context.putImageData(image, 0, 0);
    context.getImageData(0, 0, 1, 1);
  }, 300);
}

Object.assign(window, { begin, show, trial, handOver });
