import { defineGame, type Game, type Screen, Surface } from "utsushi";
import { drawGrid } from "utsushi/tiles";
import { PALETTE, type Picture } from "./pictures.ts";
import { advance, alphaAt, ITEM, type Layer, type Scene, typedAt } from "./scenes.ts";

function surfaceOf({ width, height, bytes, indexed, kind }: Picture): Surface {
  if (!indexed) return Surface.fromRGBA(width, height, bytes);
  return Surface.fromIndices(width, height, bytes, { key: kind === "solid" ? undefined : 0 });
}

/** The layer as a map under a camera. The map holds its pattern twice each way, since the peers' cells wrap round. */
function scrolling({ pictures, items, wrap, cell = 0 }: Layer): (screen: Screen, tick: number) => void {
  const [left, top, width, height] = wrap;
  const sheet = surfaceOf(pictures[0]!);
  const tiles = Array.from({ length: 64 }, (_, at) => {
    const bytes = sheet.read({ x: (at & 7) * cell, y: (at >> 3) * cell, w: cell, h: cell });
    return Surface.fromIndices(cell, cell, bytes, { key: sheet.key });
  });
  const [across, down] = [width / cell, height / cell];
  const cells = Uint32Array.from({ length: 4 * across * down }, (_, at) => {
    const row = Math.floor(at / (2 * across)) % down;
    return items[(row * across + (at % across)) * ITEM]! + 1;
  });
  const grid = {
    x: left,
    y: top,
    columns: 2 * across,
    rows: 2 * down,
    cellWidth: cell,
    cellHeight: cell,
    cells,
  };
  return (screen, tick) => {
    const at = { x: (-items[3]! * tick) % width, y: (-items[4]! * tick) % height };
    screen.camera(at, () => drawGrid(screen, grid, tiles));
  };
}

function drawLayer(screen: Screen, layer: Layer, surfaces: readonly Surface[], tick: number): void {
  const { items, cell } = layer;
  const first = surfaces[0]!;
  const end = layer.typed ? typedAt(tick, items.length / ITEM) * ITEM : items.length;
  if (layer.stretched)
    screen.stretch(surfaces[tick % surfaces.length]!, { x: 0, y: 0, w: screen.width, h: screen.height });
  else if (layer.fading) screen.blit(first, 0, 0, { alpha: alphaAt(tick) / 255 });
  else if (cell) {
    for (let at = 0; at < end; at += ITEM) {
      const from = { x: (items[at]! & 7) * cell, y: (items[at]! >> 3) * cell, w: cell, h: cell };
      screen.blit(first, items[at + 1]!, items[at + 2]!, { from });
    }
  } else if (layer.mirrored) {
    for (let at = 0; at < end; at += ITEM)
      screen.blit(surfaces[items[at]!]!, items[at + 1]!, items[at + 2]!, { flipX: true });
  } else
    for (let at = 0; at < end; at += ITEM) screen.blit(surfaces[items[at]!]!, items[at + 1]!, items[at + 2]!);
}

/** A scene as an author would write it: every frame draws everything. */
export function gameOf(scene: Scene): Game {
  const layers = scene.layers();
  const surfaces = layers.map((layer) => layer.pictures.map(surfaceOf));
  const maps = layers.map((layer) => layer.grid && scrolling(layer));
  const loose = layers.filter((layer) => !layer.grid);
  return defineGame({
    size: [scene.width, scene.height],
    palette: layers[0]!.pictures[0]!.indexed ? PALETTE : undefined,
    start: () => ({}),
    update: () => advance(loose),
    draw(_state, screen, _assets, { tick }) {
      for (let index = 0; index < layers.length; index++) {
        const map = maps[index];
        if (map) map(screen, tick);
        else drawLayer(screen, layers[index]!, surfaces[index]!, tick);
      }
    },
  });
}
