import { defineGame, type Game, type Screen, Surface } from "utsushi";
import { PALETTE, type Picture } from "./pictures.ts";
import { advance, alphaAt, ITEM, type Layer, type Scene, typedAt } from "./scenes.ts";

function surfaceOf({ width, height, bytes, indexed, kind }: Picture): Surface {
  if (!indexed) return Surface.fromRGBA(width, height, bytes);
  return Surface.fromIndices(width, height, bytes, { key: kind === "solid" ? undefined : 0 });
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
  return defineGame({
    size: [scene.width, scene.height],
    palette: layers[0]!.pictures[0]!.indexed ? PALETTE : undefined,
    start: () => ({}),
    update: () => advance(layers),
    draw(_state, screen, _assets, { tick }) {
      for (let index = 0; index < layers.length; index++)
        drawLayer(screen, layers[index]!, surfaces[index]!, tick);
    },
  });
}
