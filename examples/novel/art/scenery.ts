// What the backgrounds share: perspective, weather, water and lamps.
import { lerp } from "utsushi";
import {
  type Art,
  blended,
  blurred,
  brush,
  chance,
  define,
  disc,
  glow,
  line,
  mix,
  moved,
  oval,
  type Point,
  polygon,
  radial,
  rect,
  rippled,
  shape,
  tag,
  through,
  times,
} from "./svg.ts";

/** Metres to the right of the eye, above the floor, and ahead. */
export type Place = readonly [x: number, y: number, z: number];

/** One-point perspective, toward a vanishing point on the screen. */
export class Camera {
  constructor(
    readonly centre: Point,
    readonly eyeHeight: number,
    readonly focus: number,
  ) {}

  /** Pixels to the metre at a distance. */
  scale(z: number): number {
    return this.focus / z;
  }

  at([x, y, z]: Place): Point {
    return [this.centre[0] + x * this.scale(z), this.centre[1] - (y - this.eyeHeight) * this.scale(z)];
  }

  path(...places: Place[]): string {
    return through(places.map((place) => this.at(place)));
  }

  face(places: Place[], fill: string, opacity?: number): string {
    return shape(`${this.path(...places)}Z`, fill, opacity);
  }

  /** A level rectangle at the height `y`. */
  floor(y: number, [left, right]: Point, [near, far]: Point, fill: string, opacity?: number): string {
    return this.face(
      [
        [left, y, near],
        [right, y, near],
        [right, y, far],
        [left, y, far],
      ],
      fill,
      opacity,
    );
  }

  /** An upright rectangle that runs away from the eye, at `x`. */
  wall(x: number, [low, high]: Point, [near, far]: Point, fill: string, opacity?: number): string {
    return this.face(
      [
        [x, low, near],
        [x, high, near],
        [x, high, far],
        [x, low, far],
      ],
      fill,
      opacity,
    );
  }

  /** Stands a flat drawing, made in centimetres with its foot at the origin, at a place. */
  stand(place: Place, ...art: Art[]): string {
    return moved(...this.at(place), this.scale(place[2]) / 100, art);
  }
}

/** A bank of cloud: many puffs in the colour of the light, and the same again in shadow, moved away from it. */
export function cloud(
  seed: number,
  [x, y]: Point,
  [width, height]: Point,
  lit: string,
  shade: string,
  away: Point,
): Art {
  const between = chance(seed);
  const puffs = times(46, () => {
    const along = between(-1, 1);
    const size = height * (1.08 - Math.abs(along)) * between(0.2, 0.5);
    return [
      x + (along * width) / 2,
      y - size * between(0.3, 1.7),
      size * (1 + width / height / 7),
      size,
    ] as const;
  });
  const layer = (color: string, step: number, shrink: number) =>
    puffs.map(([px, py, rx, ry]) =>
      oval(px + away[0] * step, py + away[1] * step, rx * shrink, ry * shrink, color),
    );
  return rippled("0.016 0.04", 30, [
    blurred(1.2, layer(lit, 0, 1)),
    blurred(3, layer(mix(lit, shade, 0.5), 0.6, 0.92)),
    blurred(5, layer(shade, 1.3, 0.8)),
  ]);
}

/** Ripples that grow toward the eye, and a path of sparks under the light at `lightX`. */
export function ripples(
  horizon: number,
  lightX: number,
  colors: { dark: string; pale: string; spark: string },
): Art {
  const between = chance(7);
  const dash = (x: number, depth: number, color: string, opacity: number, length: number) =>
    oval(
      x,
      horizon + 1 + depth * (720 - horizon),
      (3 + depth * 46) * length,
      0.4 + depth * 2,
      color,
      opacity,
    );
  const swell = times(2600, (at) =>
    dash(
      between(0, 1280),
      between(0, 1) ** 2,
      at % 2 ? colors.dark : colors.pale,
      between(0.06, 0.3),
      between(0.5, 1.8),
    ),
  );
  const sparks = times(800, () => {
    const depth = between(0, 1) ** 2.2;
    const x = lightX + between(-1, 1) * between(0.1, 1) * (50 + depth * 230);
    return dash(x, depth, colors.spark, between(0.3, 1) * (1 - depth * 0.6), between(0.15, 0.8));
  });
  return [swell, sparks];
}

/** A heaped summer cloud: each billow has its own sunlit crown. */
export function cumulus(seed: number, [x, y]: Point, [width, height]: Point): Art {
  const between = chance(seed);
  const billow = define(
    "radialGradient",
    { cx: 0.36, cy: 0.2, r: 0.8 },
    tag("stop", { offset: 0.4, "stop-color": "#fffdf6" }),
    tag("stop", { offset: 1, "stop-color": "#b8cdee" }),
  );
  const billows = times(90, (at) => {
    const rise = 1 - at / 90;
    const size = height * between(0.1, 0.22);
    return oval(
      x + between(-0.5, 0.5) * width * (1.12 - rise),
      y - rise * height * 0.85,
      size * 1.35,
      size,
      billow,
    );
  });
  return rippled("0.045", 20, blurred(1.1, billows));
}

export function stars(count: number, lowest: number): Art {
  const between = chance(11);
  return times(count, () => {
    const y = between(0, lowest);
    return disc(
      between(0, 1280),
      y,
      0.4 + between(0, 1) ** 5 * 1.3,
      "#ffffff",
      between(0.4, 1) * (1 - y / lowest),
    );
  });
}

export const bulb = ([x, y]: Point, radius: number, color = "#ffb95e"): Art => [
  glow(x, y, radius * 7, radius * 7, color, 0.6),
  disc(x, y, radius, mix(color, "#ffffff", 0.75)),
];

/** A sagging wire of bulbs. */
export function festoon(
  camera: Camera,
  from: Place,
  to: Place,
  count: number,
  colors: string[],
  size = 0.04,
): Art {
  const places = times(count + 1, (at): Place => {
    const t = at / count;
    return [lerp(from[0], to[0], t), lerp(from[1], to[1], t) - 2 * t * (1 - t), lerp(from[2], to[2], t)];
  });
  return [
    line(camera.path(...places), "#201830", camera.scale(from[2]) * 0.012, 0.8),
    places.map(([x, y, z], at) =>
      bulb(camera.at([x, y - size, z]), Math.max(0.8, camera.scale(z) * size), colors[at % colors.length]),
    ),
  ];
}

/** A cast-iron lamp post, four metres tall. */
export function lampPost(iron: string, glass: string): Art {
  return [
    shape(
      "M-15,0 v-14 l5,-6 v-52 l3,-6 l-3,-6 l5,-8 l2,-236 h-7 l4,-8 h12 l4,8 h-7 l2,236 l5,8 l-3,6 l3,6 v52 l5,6 v14Z",
      iron,
    ),
    line("M-26,-306 H26 M0,-280 q-22,-6 -17,-24 M0,-280 q22,-6 17,-24", iron, 2.6),
    polygon(
      [
        [-11, -336],
        [11, -336],
        [20, -382],
        [-20, -382],
      ],
      glass,
    ),
    line("M-11,-336 H11 L20,-382 H-20Z M-4,-336 L-7,-382 M4,-336 L7,-382", iron, 2),
    shape("M-25,-381 q16,-8 21,-24 l4,-14 l4,14 q5,16 21,24Z", iron),
  ];
}

export const gull = (x: number, y: number, scale: number, color: string): Art =>
  moved(
    x,
    y,
    scale,
    brush("M-20,-3 C-12,-11 -5,-7 1,2", color, 3),
    brush("M-1,2 C5,-9 12,-14 21,-9", color, 3),
    oval(0, 1, 4, 1.8, color),
  );

/** The pavilion from the shore, 18 metres wide. */
export function facade(wall: string, roof: string, trim: string, light: string): Art {
  const arch = (x: number, y: number, width: number, height: number) => [
    shape(`M${x - width / 2},${y} v${-height} a1,1 0 0 1 ${width},0 v${height}Z`, light),
    line(`M${x},${y} v${-height - width / 2} M${x - width / 2},${y - height} h${width}`, wall, 7),
  ];
  const dome = (x: number, y: number, scale: number) =>
    moved(x, y, scale, [
      shape("M-300,0 C-350,-220 -110,-300 -24,-400 L0,-560 L24,-400 C110,-300 350,-220 300,0Z", roof),
      [-210, -80, 80, 210].map((rib) =>
        line(`M${rib},0 C${rib * 1.2},-200 ${rib * 0.3},-300 0,-410`, trim, 7, 0.6),
      ),
      rect(-325, -10, 650, 34, trim),
      line("M0,-540 V-720", roof, 9),
      shape("M0,-720 q70,0 150,44 q-80,0 -150,34Z", trim),
    ]);
  return [
    rect(-290, -760, 580, 300, wall),
    times(6, (at) => arch(at * 90 - 225, -630, 44, 50)),
    dome(0, -770, 1),
    shape("M-800,-430 L-600,-590 H600 L800,-430Z", roof),
    rect(-880, -440, 1760, 440, wall),
    [-760, 760].map((x) => [rect(x - 130, -640, 260, 640, wall), dome(x, -645, 0.45), arch(x, -490, 70, 60)]),
    rect(-900, -450, 1800, 26, trim),
    shape("M-250,-430 Q0,-720 250,-430Z", trim),
    disc(0, -500, 46, light),
    [-760, -530, -320, 320, 530, 760].map((x) => arch(x, -90, 124, 190)),
    arch(0, 0, 280, 240),
    times(31, (at) => bulb([at * 60 - 900, -440], 8)),
  ];
}

/** Darkens the corners, and lays a little grain over all so that it looks painted. */
export function varnish(shadow: string): Art {
  const between = chance(2);
  const dabs = times(2400, (at) =>
    oval(
      between(0, 1280),
      between(0, 720),
      between(4, 26),
      between(2, 7),
      at % 2 ? "#ffffff" : "#000000",
      0.022,
    ),
  );
  return [blended("overlay", dabs), oval(640, 340, 900, 600, radial([0.5, shadow, 0], [1, shadow, 0.6]))];
}
