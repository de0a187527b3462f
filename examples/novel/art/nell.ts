// Nell: a copper plait, a striped jumper, dungarees, and the key of the pier.
import { brows, EXPRESSIONS, type Features, face, type Mood, SKIN } from "./face.ts";
import { type Dye, hair, inked, type Lock, skull, staged } from "./figure.ts";
import {
  type Art,
  blurred,
  brush,
  chance,
  disc,
  downward,
  faded,
  group,
  line,
  moved,
  shape,
  times,
  trace,
} from "./svg.ts";

const FEATURES: Features = {
  eyeHeight: 1,
  lashes: true,
  iris: ["#14343c", "#2a8a7c", "#a5e6a8"],
  browColor: "#7a3424",
  browWidth: 3.8,
  mouthY: 66,
};

const copper = (): Dye => ({
  fill: downward(-150, 120, [0, "#d9713c"], [0.5, "#cb5c33"], [1, "#e0834a"]),
  shade: "#9c3c2e",
  shine: "#ffc48a",
  ink: "#5e2422",
});

const HEAD =
  "M-82,-50 C-86,-10 -82,24 -72,48 C-60,74 -20,101 9,104 C30,102 66,72 77,44 C85,22 83,0 84,-50 C84,-140 -82,-140 -82,-50Z";
const CROWN =
  "M-18,-140 C-70,-152 -116,-104 -112,-36 C-112,10 -108,60 -76,104 C-40,130 50,126 78,96 C104,60 108,10 106,-40 C104,-116 44,-160 -18,-140Z";

const FRINGE: Lock[] = [
  ["M-20,-136 C-90,-136 -118,-60 -100,22", 38],
  ["M-16,-136 C70,-152 116,-70 98,26", 40],
  ["M40,-110 C100,-70 96,0 86,44 C80,74 84,96 98,112", 24],
  ["M-50,-110 C-100,-70 -88,0 -80,40 C-74,70 -70,90 -82,116", 22],
  ["M-18,-134 C56,-132 90,-70 84,4", 44],
  ["M-22,-132 C-68,-116 -84,-60 -72,6", 36],
  ["M-20,-132 C30,-116 52,-66 70,-24", 42],
  ["M-22,-130 C-48,-104 -58,-70 -54,-30", 24],
  ["M-21,-132 C10,-108 16,-62 38,-26", 36],
  ["M-22,-130 C-18,-96 -14,-50 12,-10", 24],
];

const STRAYS = [
  "M-18,-138 C-20,-168 10,-176 30,-162",
  "M60,-128 C112,-96 122,-30 112,20",
  "M-70,-124 C-122,-84 -126,-20 -114,30",
  "M-24,-120 C-36,-80 -34,-50 -22,-24",
];

function plait(dye: Dye): Art {
  const links = trace("M-72,70 C-96,130 -92,200 -78,290").filter((_, at) => at % 2 === 0);
  const tuft: Lock[] = [
    ["M-78,296 C-98,320 -96,346 -84,366", 18],
    ["M-78,296 C-58,316 -58,338 -50,354", 18],
    ["M-78,296 C-80,326 -74,350 -66,376", 26],
  ];
  const link = (side: number): Lock => [
    `M${side * 16},-24 C${side * 28},0 ${side * 10},16 ${side * -8},30`,
    30,
  ];
  return [
    blurred(4, line("M-84,150 C-100,200 -94,250 -88,350", "#3a2444", 40, 0.3)),
    hair(tuft, dye),
    links
      .map(([x, y], at) => moved(x, y, 1.12 - at * 0.035, hair([link(at % 2 ? 1 : -1)], dye, -2)))
      .reverse(),
    inked("M-92,298 C-84,294 -72,293 -64,296 L-63,307 C-72,304 -82,305 -90,309Z", "#f4c04e", "#7a4a1c"),
  ];
}

function jumper(): Art {
  const [wool, ink, shade] = ["#fbf0df", "#5c4658", "#7a5c9a"];
  const stripes = (sag: number, lean: number) =>
    times(13, (at) =>
      line(
        `M-200,${212 + at * 31 - lean} Q0,${212 + at * 31 + sag} 200,${212 + at * 31 + lean}`,
        "#39517e",
        10,
      ),
    );
  const fold = (d: string, width = 9) => brush(d, shade, width, 0.3);
  const crease = (d: string) => brush(d, ink, 1.8, 0.8);
  const body =
    "M-36,136 C-60,156 -100,164 -120,180 C-120,260 -104,340 -92,420 L-100,520 L104,520 L94,420 C104,360 124,300 112,178 C92,164 60,156 38,136Z";
  const near =
    "M-112,175 C-142,184 -150,226 -156,270 C-162,320 -178,366 -180,408 C-176,450 -152,500 -128,540 L-84,520 C-98,480 -112,446 -118,410 C-108,370 -100,320 -98,280 C-96,240 -100,200 -112,175Z";
  const far =
    "M106,174 C132,184 138,226 142,270 C148,320 164,366 166,408 C162,450 144,500 124,540 L84,520 C96,480 108,446 110,410 C102,370 96,320 94,280Z";
  return [
    inked(
      far,
      wool,
      ink,
      stripes(0, -24),
      line("M112,230 C116,320 110,400 92,520", shade, 36, 0.35),
      fold("M112,400 C130,404 146,398 164,384"),
      crease("M114,412 C128,416 140,414 152,406"),
    ),
    inked(
      body,
      wool,
      ink,
      stripes(30, 0),
      line("M-104,200 C-96,300 -90,360 -90,480", shade, 40, 0.35),
      fold("M-60,160 C-20,204 30,200 60,164", 24),
    ),
    inked(
      near,
      wool,
      ink,
      stripes(0, 30),
      line("M-150,200 C-160,300 -186,380 -180,420 C-170,460 -150,510 -130,540", shade, 40, 0.28),
      fold("M-118,404 C-136,404 -154,396 -170,380"),
      fold("M-100,290 C-116,280 -126,262 -130,240"),
      crease("M-118,412 C-132,418 -146,416 -158,410"),
    ),
    inked(
      "M-36,122 C-14,138 20,138 38,122 C46,132 50,146 48,156 C24,180 -22,180 -47,156 C-48,144 -44,132 -36,122Z",
      wool,
      ink,
      [
        times(12, (at) => line(`M${at * 7 - 37},126 L${at * 8.6 - 47},178`, "#c9b4b4", 1.4)),
        line("M-44,124 C-20,146 10,144 24,132", shade, 20, 0.28),
      ],
    ),
  ];
}

function dungarees(): Art {
  const [ink, stitch] = ["#173640", "#e8c88a"];
  const denim = downward(180, 600, [0, "#3f9c98"], [0.5, "#2c7c84"], [1, "#1f5468"]);
  const button = (x: number, y: number) => [
    disc(x, y, 8.5, "#6e4a1c"),
    disc(x, y, 7, "#eebb55"),
    disc(x + 2, y - 2, 2.4, "#fff4cc"),
  ];
  const bib =
    "M-58,268 C-20,276 40,276 76,266 C84,310 80,370 82,410 C86,426 92,434 99,438 C110,490 124,540 126,620 L-122,620 C-120,540 -108,490 -97,438 C-80,432 -68,420 -66,404 C-64,360 -66,310 -58,268Z";
  return [
    inked("M-86,163 L-64,155 C-50,190 -38,236 -34,280 L-58,280 C-62,236 -72,196 -86,163Z", denim, ink),
    inked("M82,162 L62,153 C60,190 56,236 52,280 L75,278 C80,236 82,196 82,162Z", denim, ink),
    inked(bib, denim, ink, [
      blurred(
        5,
        line("M-66,270 L-68,420 C-100,440 -110,520 -116,620", ink, 34, 0.35),
        line("M-60,372 C-10,390 40,388 80,368", ink, 22, 0.22),
      ),
      line("M-56,277 C-20,285 40,285 74,275 M-96,446 C-30,462 40,462 99,446", stitch, 1.2, 0.7),
      line(
        "M-96,438 C-30,454 40,454 99,438 M12,452 L12,620 M-112,520 C-84,516 -70,496 -68,462 M116,520 C94,514 82,494 80,460",
        ink,
        1.8,
      ),
      brush("M-40,470 C-30,510 -14,540 4,560", ink, 8, 0.25),
    ]),
    inked("M34,306 L42,307 L40,336 L32,336Z", "#e4573e", ink),
    inked(
      "M-24,326 C0,330 30,330 52,325 L50,384 C36,398 -6,400 -22,386Z",
      "#31868c",
      ink,
      line("M-24,336 C0,340 30,340 52,335", stitch, 1.2, 0.7),
    ),
    button(-45, 284),
    button(63, 282),
    line("M-28,174 C-20,204 -4,226 8,238 C18,224 30,200 34,172", "#8a4a34", 2),
    moved(
      8,
      246,
      1,
      [["#6e4a1c", 6] as const, ["#f2c25c", 3.4] as const].map(([color, width]) =>
        line("M0,8 a8,8 0 1 1 .1,0 V46 h9 M0,37 h7", color, width),
      ),
    ),
  ];
}

export function nell(mood: Mood): Art {
  const dye = copper();
  const leaning = (...art: Art[]) => group({ transform: `rotate(${EXPRESSIONS[mood].tilt} 0 96)` }, art);
  const between = chance(4);
  const freckles = times(16, (at) =>
    disc((at % 2 ? 48 : -30) + between(-20, 16), between(24, 38), between(0.7, 1.3), "#c47454", 0.65),
  );
  return staged(
    178,
    1,
    leaning(
      inked(
        CROWN,
        downward(-130, 40, [0, "#cb5c33"], [1, "#7c2e2a"]),
        dye.ink,
        ["M-96,0 C-96,50 -84,84 -60,112", "M96,10 C92,54 80,84 56,110", "M74,50 C68,80 56,100 40,116"].map(
          (d) => brush(d, dye.ink, 2),
        ),
      ),
    ),
    inked(
      "M-29,60 C-26,100 -28,120 -34,146 L36,146 C30,120 29,100 32,60Z",
      SKIN.light,
      SKIN.ink,
      shape("M-40,60 L40,60 L40,104 C20,126 -10,128 -18,150 L-40,150Z", SKIN.shade),
    ),
    jumper(),
    dungarees(),
    plait(dye),
    leaning(
      skull(HEAD, FRINGE),
      face(mood, FEATURES),
      freckles,
      brows(mood, FEATURES),
      hair(FRINGE, dye, -98),
      faded(0.55, brows(mood, FEATURES)),
      STRAYS.map((d) => brush(d, "#c85a32", 2.4)),
      [0, 11].map((y) =>
        moved(0, y, 1, line("M-96,-62 L-68,-52", "#7a4a1c", 6.5), line("M-96,-62 L-68,-52", "#f8cf62", 4)),
      ),
    ),
  );
}
