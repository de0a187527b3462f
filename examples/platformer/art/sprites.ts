import { noise, type Surface } from "utsushi";
import { draw, outline, paint, ramp, stack } from "./paint.ts";

/** Animations by tag. */
export type Animations = Record<
  string,
  { frames: Surface[]; ms?: number; direction?: string; repeat?: number }
>;

const hood = (eyes: string) =>
  draw(`
  ...rrrrr...
  .rrrrrrrrr.
  rrrrrwwwwrr
  wrrrweeeeer
  .wrrwe${eyes}r
  .wrrwekeker
  ..wrwoeeeo.
  ...wwwwww..`);
const [awake, blinking] = [hood("keke"), hood("eeee")];
const cloaks = {
  still: draw("...yyyaa. ..rrrrrr. .wrrrrrre .wwrrrww."),
  flying: draw("ya.yyyaa. .wrrrrrr. wwrrrrrre ...wrrww."),
  lifted: draw("wr.yyyaae wwrrrrrr. .awrrrrr. ...wrrw.."),
};
const lantern = draw(".d. aya ycy aya");

function hero(cloak: keyof typeof cloaks, legs: string, bob = 0, head = awake): Surface {
  return outline(
    stack(
      20,
      18,
      [draw(legs), 6, 15],
      [cloaks[cloak], 4, 11 + bob],
      [head, 4, 3 + bob],
      [lantern, 13, (cloak === "lifted" ? 10 : 12) + bob],
    ),
  );
}
const STAND = ".n..n.. .dd.dd.";

export const heroAnimations: Animations = {
  idle: {
    ms: 280,
    frames: [0, 0, 1, 1, 0, 0, 1, 1].map((bob, i) => hero("still", STAND, bob, i === 7 ? blinking : awake)),
  },
  run: {
    ms: 80,
    frames: [
      hero("flying", "dn..nd. .....d.", -1),
      hero("flying", "dn..n.. ....dd."),
      hero("still", "..nn... ..ddd.."),
      hero("flying", "d.n.dd. .d.....", -1),
      hero("flying", ".dnn... ...dd.."),
      hero("still", "..nnd.. .dd...."),
    ],
  },
  jump: { frames: [hero("flying", ".n..dd. .d.....", -1)] },
  fall: { frames: [hero("lifted", "dn...n. .....dd", -1)] },
  hurt: { frames: [hero("lifted", "dn...nd .......", 0, blinking)] },
  cheer: { ms: 200, frames: [hero("lifted", STAND, -1, blinking), hero("still", STAND, 0, blinking)] },
};

const shell = draw(`
  ...bffb.......
  .bbfcffbb....x
  bbbbffbbbv..x.
  bbvbbbbvbvttx.
  vbbbbvbbvstckt
  .vvvvvvvvssttt`);
const beetle = (legs: string, bob: number) => outline(stack(16, 11, [draw(legs), 2, 8], [shell, 1, 2 + bob]));

const batBody = draw("x...x xxxxx xwxwx xxxxx .tct.");
function bat(wing: string): Surface {
  const picture = stack(21, 13, [draw(wing), 1, 2], [batBody, 8, 4]);
  picture.blit(draw(wing), 13, 2, { flipX: true });
  return outline(picture);
}

const spark = (width: number) =>
  outline(
    paint(11, 13, (x, y) => {
      const far = Math.abs(x - 5) / (width + 0.5) + Math.abs(y - 6) / 5.5;
      return (
        far < 1 && (far < 0.4 || (x <= 5 && y < 6 && far < 0.8) ? "cream" : x > 5 || y > 8 ? "amber" : "gold")
      );
    }),
  );

const puffs = [0, 1, 2, 3, 4].map((age) =>
  paint(24, 24, (x, y) => {
    const near = [0, 1, 2, 3, 4, 5, 6, 7].some((ray) => {
      const reach = (3 + age * 2) * (ray % 2 ? 0.75 : 1);
      const angle = (ray * Math.PI) / 4;
      return (
        Math.hypot(
          x - 12 - Math.round(Math.cos(angle) * reach),
          y - 12 - Math.round(Math.sin(angle) * reach),
        ) <
        2.6 - age * 0.5
      );
    });
    return near && (age < 3 ? "cream" : "gold");
  }),
);

const mushroom = (stem: number, width: number) =>
  outline(
    paint(22, 20, (x, y) => {
      const up = 18 - stem - y;
      if (up < 0) return y < 19 && Math.abs(x - 10.5) < 2 && (x < 10 || up === -1 ? "stone" : "cream");
      if (Math.hypot((x - 10.5) / width, up / 6.5) > 1) return undefined;
      const spot = [
        [6, 2],
        [11, 4],
        [15, 2],
      ].some(([u, v]) => Math.hypot(x - u! - 0.5, up - v! - 0.5) < 1.2);
      return up === 0 ? "moss" : spot ? "cream" : up > 3 || x > 12 ? "foam" : "water";
    }),
  );

const lamp = (glass: string) =>
  outline(
    stack(
      11,
      32,
      [paint(3, 21, (x, y) => (x === 1 || y > 16 || y === 3) && (x === 2 ? "stone" : "slate")), 4, 11],
      [draw(`...t... ..stt.. ssssttt ${glass} ..sst..`), 2, 2],
    ),
  );

const lighthouse = (lit: boolean) =>
  outline(
    paint(48, 116, (x, y) => {
      const across = Math.abs(x - 23.5);
      if (y < 1 || y > 114) return undefined;
      if (y < 14) return across < Math.max(1, (y - 4) * 1.35) && (x < 22 ? "wine" : "red");
      if (y < 27) {
        if (across > 9) return y > 20 && across < 15 && (y === 21 || x % 4 === 1) && "slate";
        if (across > 8 || Math.floor(across) === 3) return "ink";
        return lit ? (across < 3 ? "cream" : "gold") : (x + y) % 11 < 2 ? "slate" : "indigo";
      }
      if (y < 31) return across < 16 - (y - 27) && (y === 27 ? "stone" : "slate");
      const half = 10 + (y - 31) * 0.1;
      if (across > half + (y > 106 ? 2 : 0)) return undefined;
      const arch = (top: number, radius: number, bottom: number) =>
        y < bottom && Math.hypot(across, Math.min(0, y - top)) < radius;
      if (arch(100, 6, 115)) return arch(100, 5, 115) ? (lit ? "gold" : x % 3 ? "wood" : "clay") : "ink";
      if (arch(45, 2.6, 51) || arch(73, 2.6, 79)) return lit ? "gold" : "night";
      const light = ((x - 23.5) / half + 1) * 1.3 - 0.3;
      if (y > 106) return noise(x >> 2, y >> 1) < 0.5 ? "slate" : "stone";
      const striped = Math.floor((y - 31 + (x - 24) * 0.35) / 15 + 2) % 2 === 1;
      return ramp(
        striped ? ["wine", "red", "coral"] : ["stone", "mist", "cream"],
        light - (y < 34 ? 1 : 0),
        x,
        y,
        0.6,
      );
    }),
  );

export const thingAnimations: Animations = {
  beetle: { ms: 140, frames: [beetle(".t..t..t.. t..t..t...", 0), beetle(".t..t..t.. ..t..t..t.", 1)] },
  bat: {
    ms: 90,
    direction: "pingpong",
    frames: [
      bat("ff..... bfff... .bbbff. ..bbbbf ....bbb ......b"),
      bat("....... ....... ..fff.. ffbbbff bbbbbbb b..b..b"),
      bat("....... ....... ....... ....fff ..ffbbb .fbbbb. fbbb... bb....."),
    ],
  },
  spark: { ms: 120, direction: "pingpong", frames: [4, 4, 3, 1].map(spark) },
  puff: { ms: 55, repeat: 1, frames: puffs },
  spring: {
    ms: 60,
    repeat: 1,
    frames: [mushroom(1, 10), mushroom(9, 7), mushroom(7, 8), mushroom(3, 9), mushroom(4, 8.5)],
  },
  lamp: { frames: [lamp(".siiis. .siivs. .sivis. .siiis. .siiis.")] },
  "lamp lit": {
    ms: 160,
    frames: [
      lamp(".sayas. .sycys. .sccys. .sycys. .sayas."),
      lamp(".saaas. .syyys. .syccs. .sccys. .sayas."),
    ],
  },
  lighthouse: { frames: [lighthouse(false)] },
  "lighthouse lit": { frames: [lighthouse(true)] },
};

const GLYPHS: Record<string, string> = {
  L: "##... ##... ##... ##... ##... ##... #####",
  A: ".####. ##..## ##..## ###### ##..## ##..## ##..##",
  S: ".##### ##.... ##.... .####. ....## ....## #####.",
  T: "###### ..##.. ..##.. ..##.. ..##.. ..##.. ..##..",
  I: "## .. ## ## ## ## ##",
  G: ".##### ##.... ##.... ##.### ##..## ##..## .#####",
  H: "##..## ##..## ##..## ###### ##..## ##..## ##..##",
  " ": ".. .. .. .. .. .. ..",
};
const lettering = [0, 1, 2, 3, 4, 5, 6].map((row) =>
  Array.from("LAST LIGHT", (letter) => GLYPHS[letter]!.split(" ")[row]).join("."),
);
const inLetter = (x: number, y: number) => lettering[(y - 1) >> 2]?.[Math.floor((x - 1) / 3)] === "#";

export const logo = outline(
  paint(lettering[0]!.length * 3 + 2, 33, (x, y) => {
    if (!inLetter(x, y)) return (inLetter(x, y - 1) || inLetter(x, y - 3)) && "wine";
    return inLetter(x, y - 1) ? ramp(["cream", "gold", "amber"], (y - 4) / 10, x, y, 0.6) : "cream";
  }),
);
