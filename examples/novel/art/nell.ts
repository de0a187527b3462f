// Nell: a copper plait, a striped jumper, dungarees, and a mug of tea.
import { brows, EXPRESSIONS, type Features, face, type Mood, SKIN } from "./face.ts";
import { type Dye, fingers, hair, inked, type Lock, skull, staged } from "./figure.ts";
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
  oval,
  type Point,
  shape,
  times,
} from "./svg.ts";

const FEATURES: Features = {
  eyeHeight: 0.95,
  lashes: true,
  iris: ["#14343c", "#2a8a7c", "#a5e6a8"],
  browColor: "#7a3424",
  browWidth: 3.8,
  mouthY: 61,
};

const copper = (): Dye => ({
  fill: downward(-150, 120, [0, "#d9713c"], [0.5, "#cb5c33"], [1, "#e0834a"]),
  shade: "#9c3c2e",
  shine: "#ffc48a",
  ink: "#5e2422",
});

const HEAD =
  "M-82,-50 C-86,-10 -83,18 -74,41 C-61,68 -22,93 9,98 C30,94 66,68 77,39 C85,19 83,0 84,-50 C84,-140 -82,-140 -82,-50Z";
const CROWN =
  "M-8,-149 C-72,-149 -112,-104 -110,-36 C-110,10 -104,56 -76,96 C-40,120 30,122 66,96 C98,60 106,10 104,-40 C102,-108 56,-149 -8,-149Z";

const FRINGE: Lock[] = [
  ["M-24,-130 C-88,-134 -116,-60 -98,30", 38],
  ["M-22,-130 C66,-150 116,-70 94,36", 38],
  ["M60,-90 C108,-40 86,10 92,50 C96,76 108,84 100,112", 17],
  ["M40,-110 C100,-70 94,0 85,40 C78,70 84,96 70,122", 22],
  ["M-50,-110 C-100,-70 -88,0 -82,36 C-76,66 -76,86 -60,108", 22],
  ["M-26,-128 C52,-136 88,-70 86,4", 46],
  ["M-28,-128 C-68,-112 -84,-60 -72,4", 34],
  ["M-27,-128 C26,-120 46,-66 76,-30", 42],
  ["M-20,-120 C30,-104 44,-60 58,-28", 12],
  ["M-28,-126 C-48,-104 -58,-76 -60,-38", 22],
  ["M-28,-128 C8,-112 14,-66 46,-40", 36],
  ["M-28,-126 C-16,-96 -12,-50 14,-16", 24],
];

const STRAYS = [
  "M-20,-142 C-22,-172 8,-180 28,-168",
  "M60,-128 C112,-96 122,-30 112,20",
  "M-70,-124 C-122,-84 -126,-20 -114,30",
  "M-28,-120 C-38,-90 -36,-60 -26,-40",
  "M-26,-120 C-24,-80 -20,-50 -8,-26",
  "M96,0 C104,40 96,60 108,90",
];

function plait(dye: Dye): Art {
  const links = times(12, (at): Point => [-66 - 24 * Math.sin(at / 4.2), 62 + at * 20]);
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
      .map(([x, y], at) => moved(x, y, 1.1 - at * 0.022, hair([link(at % 2 ? 1 : -1)], dye, -12)))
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
    "M-112,175 C-142,184 -150,226 -156,270 C-162,320 -172,366 -180,408 C-176,450 -152,500 -128,540 C-120,556 -104,566 -90,570 L-84,520 C-98,480 -112,446 -118,410 C-108,370 -100,320 -98,280 C-96,240 -100,200 -112,175Z";
  const far =
    "M106,174 C132,184 138,226 142,270 C148,310 160,350 158,390 C150,424 110,420 104,390 C100,350 96,320 94,280Z";
  return [
    inked(
      far,
      wool,
      ink,
      stripes(0, -24),
      line("M108,230 C112,320 112,360 116,420", shade, 36, 0.35),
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
      line("M-150,200 C-160,300 -172,380 -180,420 C-170,460 -150,510 -130,540", shade, 40, 0.28),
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
    inked(
      "M-24,326 C0,330 30,330 52,325 L50,384 C36,398 -6,400 -22,386Z",
      "#31868c",
      ink,
      line("M-24,336 C0,340 30,340 52,335", stitch, 1.2, 0.7),
    ),
    button(-45, 284),
    button(63, 282),
  ];
}

/** The forearm that comes across her, and an enamel mug of tea. */
function tea(): Art {
  const ink = "#5c4658";
  const bands = times(5, (at) => line(`M${92 + at * 22},${316 + at * 15} q-4,34 -40,52`, "#39517e", 9));
  return [
    blurred(5, line("M20,330 L84,380", "#201838", 60, 0.3)),
    blurred(
      3,
      ["M12,252 C-4,232 26,218 10,190", "M30,250 C44,232 22,222 36,204"].map((d) =>
        brush(d, "#ffffff", 8, 0.55),
      ),
    ),
    inked(
      "M-12,268 L-8,326 C0,338 44,338 52,326 L56,268Z",
      "#e85c44",
      "#5c2028",
      line("M-8,268 L-4,336", "#982c38", 18, 0.6),
      line("M44,276 L42,320", "#ffc0a0", 4, 0.7),
    ),
    [oval(22, 268, 35, 9, "#2c2848"), oval(22, 268, 32, 6.6, "#fff4e4"), oval(22, 271, 25, 3.8, "#b87444")],
    group({ transform: "translate(52 308) scale(-0.92 0.92) rotate(-6)" }, fingers()),
    inked(
      "M84,306 C112,324 146,346 158,376 C166,408 136,426 110,412 C90,396 74,372 62,346Z",
      "#fbf0df",
      ink,
      bands,
      line("M60,356 C80,390 110,424 150,416", "#7a5c9a", 24, 0.3),
    ),
    inked(
      "M76,296 L92,308 C90,326 80,344 66,354 L54,338 C66,328 74,314 76,296Z",
      "#fbf0df",
      ink,
      times(4, (at) => line(`M${74 - at * 4.4},${306 + at * 8} l16,13`, "#c9b4b4", 1.4)),
    ),
  ];
}

export function nell(mood: Mood): Art {
  const dye = copper();
  const leaning = (...art: Art[]) =>
    group({ transform: `translate(0 21) scale(0.94) rotate(${EXPRESSIONS[mood].tilt} 0 90)` }, art);
  const between = chance(4);
  const freckles = times(16, (at) =>
    disc((at % 2 ? 48 : -30) + between(-20, 16), between(24, 38), between(0.7, 1.3), "#c47454", 0.65),
  );
  return staged(
    172,
    1,
    leaning(
      inked(
        CROWN,
        downward(-130, 40, [0, "#cb5c33"], [1, "#8c3a2c"]),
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
      shape("M-40,60 L40,60 L40,108 C20,126 -10,128 -18,150 L-40,150Z", SKIN.shade),
    ),
    jumper(),
    dungarees(),
    tea(),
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
