// Theo: his sister's hair gone darker, a city coat, a knitted scarf, and a folder with five tabs.
import { brows, EXPRESSIONS, type Features, face, type Mood, SKIN } from "./face.ts";
import { type Dye, fingers, hair, inked, type Lock, skull, staged } from "./figure.ts";
import { type Art, blurred, brush, disc, downward, faded, group, line, moved, shape, times } from "./svg.ts";

const FEATURES: Features = {
  eyeHeight: 0.8,
  lashes: false,
  iris: ["#182c48", "#386c9c", "#9cd4e4"],
  browColor: "#5c2a20",
  browWidth: 5.6,
  mouthY: 66,
};

const chestnut = (): Dye => ({
  fill: downward(-160, 20, [0, "#a85634"], [0.6, "#8c402c"], [1, "#a85834"]),
  shade: "#622a26",
  shine: "#e8a470",
  ink: "#401c1c",
});

const HEAD =
  "M-81,-50 C-84,-10 -81,28 -72,54 C-58,78 -20,103 0,106 C8,108 16,107 22,104 C42,94 68,72 76,48 C83,24 82,0 83,-50 C84,-140 -82,-140 -81,-50Z";
const CROWN =
  "M10,-140 C-60,-148 -104,-104 -100,-36 C-98,10 -84,44 -56,76 L56,70 C84,40 95,10 96,-40 C100,-106 66,-144 10,-140Z";

const BACK: Lock[] = [
  ["M-70,-10 C-80,26 -70,56 -76,84", 22],
  ["M-56,-104 C-104,-76 -94,-30 -112,6", 26],
  ["M56,-108 C108,-90 92,-44 114,-16", 26],
  ["M70,-70 C102,-40 88,0 98,26", 20],
  ["M30,-126 C44,-152 62,-152 80,-144", 14],
  ["M34,-126 C20,-156 -4,-160 -26,-158", 14],
  ["M30,-122 C-30,-166 -80,-120 -116,-72", 28],
];

const FRINGE: Lock[] = [
  ["M-50,-100 C-90,-66 -86,-10 -77,28", 24],
  ["M56,-104 C90,-70 86,-14 79,30", 22],
  ["M36,-124 C84,-128 90,-84 108,-50", 30],
  ["M38,-124 C-50,-164 -92,-84 -100,-20", 42],
  ["M38,-122 C70,-106 82,-64 78,-12", 28],
  ["M38,-122 C-36,-144 -58,-74 -86,-20", 44],
  ["M38,-120 C54,-102 60,-70 52,-36", 18],
  ["M38,-122 C-14,-130 -24,-68 -60,-26", 40],
  ["M39,-120 C6,-120 4,-62 -22,-24", 32],
  ["M40,-118 C24,-100 26,-52 10,-18", 18],
];

function glasses(): Art {
  const lenses =
    "M-66,-12 Q-66,-20 -56,-21 H-14 Q-3,-20 -3,-10 C-3,14 -10,25 -34,25 C-58,25 -66,16 -66,-12Z M20,-10 Q20,-20 30,-21 H68 Q77,-20 77,-12 C77,16 70,25 48,25 C26,25 20,14 20,-10Z";
  const frame = `${lenses} M-3,-8 C4,-13 14,-13 20,-8 M-66,-12 L-84,-12 M77,-12 L84,-11`;
  return [
    moved(-2, 5, 1, line(lenses, SKIN.deep, 2.4, 0.35)),
    shape(lenses, "#dff0ff", 0.12),
    line(frame, "#3c3448", 2),
    brush("M-18,20 C-12,17 -9,10 -8,4", "#ffffff", 2.6, 0.8),
    brush("M63,20 C69,17 72,10 73,4", "#ffffff", 2.4, 0.8),
  ];
}

function coat(): Art {
  const ink = "#452a28";
  const cloth = downward(150, 600, [0, "#d6a46c"], [0.45, "#c48e5a"], [1, "#a8744c"]);
  const fold = (d: string, width = 10) => brush(d, ink, width, 0.22);
  const shine = (d: string) => brush(d, "#ffe0a8", 6, 0.4);
  const button = (x: number, y: number) => [
    disc(x, y, 8, ink),
    disc(x, y, 6.4, "#6c4430"),
    disc(x + 2, y - 2, 1.8, "#f0d0a0"),
  ];
  const near =
    "M-134,180 C-164,190 -170,236 -176,284 C-180,330 -192,380 -186,420 C-170,456 -126,450 -120,410 C-118,370 -116,330 -116,290 C-116,246 -120,206 -134,180Z";
  const far =
    "M124,178 C152,190 156,236 160,284 C164,336 176,384 176,428 C172,480 158,540 134,640 L92,640 L108,290Z";
  return [
    inked(
      far,
      cloth,
      ink,
      line("M122,240 C122,340 118,440 116,580", ink, 30, 0.4),
      fold("M124,424 C142,426 158,418 172,404"),
    ),
    inked("M-60,150 L60,150 L80,640 L-60,640Z", "#4a5068", "#5c4658", [
      times(14, (at) => line(`M${at * 9 - 50},150 V640`, "#3a3e56", 1.6)),
      blurred(5, line("M-24,200 V640", "#1c1830", 34, 0.45), line("M-40,220 H80", "#1c1830", 60, 0.4)),
    ]),
    inked(
      "M-44,136 C-74,158 -112,166 -138,182 C-134,280 -118,380 -118,460 L-130,640 L-14,640 C-8,500 -8,380 -14,300Z",
      cloth,
      ink,
      blurred(5, line("M-122,220 L-116,640", ink, 40, 0.3)),
      fold("M-110,380 C-84,410 -60,424 -30,430"),
      shine("M-60,156 C-84,168 -106,174 -128,186"),
    ),
    inked(
      "M46,136 C72,156 104,164 128,180 C128,280 116,380 116,460 L128,640 L56,640 C48,500 46,380 48,300Z",
      cloth,
      ink,
      fold("M112,380 C96,406 80,420 62,428"),
      shine("M110,210 C112,260 108,320 102,360"),
    ),
    inked(
      near,
      cloth,
      ink,
      blurred(4, line("M-170,220 C-180,320 -198,400 -190,450 L-150,590", ink, 34, 0.35)),
      fold("M-126,420 C-146,422 -166,412 -182,394"),
      fold("M-128,438 C-144,450 -160,452 -178,448", 6),
      shine("M-136,200 C-130,250 -132,300 -136,350"),
    ),
    inked(
      "M-48,132 L-88,166 L-96,214 L-72,222 L-88,246 C-64,296 -36,340 -11,376 C-14,290 -24,210 -48,132Z",
      "#dcac74",
      ink,
      fold("M-50,150 C-40,220 -26,290 -16,350", 22),
    ),
    inked(
      "M50,132 L86,164 L96,210 L78,220 L92,242 C80,292 64,338 48,374 C46,290 44,210 50,132Z",
      "#e2b47c",
      ink,
    ),
    button(-30, 404),
    button(-30, 478),
  ];
}

function scarf(): Art {
  const [wool, shade, ink] = ["#4068a8", "#2a4480", "#182448"];
  const band = (y: number) => line(`M-60,${y} Q0,${y + 8} 80,${y - 4}`, "#f0e4d0", 9);
  return [
    blurred(4, line("M8,200 L4,400", "#452a28", 56, 0.3)),
    times(9, (at) => line(`M${at * 6.4 - 8},396 l${(at % 3) - 1},22`, at % 2 ? wool : shade, 4)),
    inked("M-4,180 C-14,250 -8,330 -12,398 C8,404 30,402 48,396 C48,330 42,250 46,176Z", wool, ink, [
      [352, 372].map(band),
      times(7, (at) =>
        line(`M${at * 8 - 2},190 C${at * 8 - 8},260 ${at * 8 - 2},330 ${at * 8 - 6},400`, shade, 1.3, 0.55),
      ),
      line("M-10,204 C10,212 30,208 50,196", shade, 26, 0.7),
    ]),
    inked(
      "M-42,108 C-14,132 24,132 46,108 C60,118 66,136 64,152 C30,180 -30,180 -62,150 C-62,132 -56,118 -42,108Z",
      wool,
      ink,
      line("M-50,112 C-20,142 10,140 30,128", shade, 18, 0.7),
      brush("M-54,134 C-24,158 24,158 58,130", shade, 4),
    ),
    inked(
      "M-62,138 C-30,166 26,166 64,136 C72,150 70,166 62,178 C30,210 -34,208 -64,176 C-70,164 -68,148 -62,138Z",
      wool,
      ink,
      [
        line("M-70,170 C-40,206 10,212 50,192", shade, 20, 0.65),
        brush("M-56,156 C-30,180 6,184 36,174", shade, 4),
        brush("M0,168 C24,166 46,158 62,146", "#88b0e4", 5, 0.8),
      ],
    ),
  ];
}

/** The folder, and the forearm that holds it to his chest. */
function folder(): Art {
  const ink = "#452a28";
  const tabs = ["#f0685c", "#f8c050", "#68c890", "#60b0f0", "#c090e8"].map((color, at) =>
    inked(`M${at * 22 - 56},-74 v-16 h19 v16Z`, color, ink),
  );
  return [
    blurred(5, line("M-60,320 L-50,400", "#201020", 130, 0.3)),
    group(
      { transform: "translate(-52 346) rotate(-10)" },
      tabs,
      inked("M-62,-78 H64 V84 H-62Z", "#fff6e8", ink),
      inked(
        "M-68,-72 H58 V90 H-68Z",
        "#2c6c70",
        "#14303c",
        line("M-60,-72 V90", "#1c4c58", 16),
        shape("M-34,-52 H38 V-24 H-34Z", "#f4e8d4"),
        line("M-26,-43 H28 M-26,-33 H10", "#7c7484", 2),
      ),
    ),
    group({ transform: "translate(-26 376) rotate(-14) scale(1.08)" }, fingers()),
    inked(
      "M-172,378 C-140,378 -100,376 -68,366 C-56,384 -50,404 -50,424 C-90,442 -140,458 -168,450 C-192,438 -196,392 -172,378Z",
      "#c89460",
      ink,
      line("M-190,440 C-150,462 -90,440 -50,424", ink, 30, 0.22),
      line("M-88,370 C-76,390 -70,412 -70,434", ink, 1.6),
      brush("M-164,386 C-140,388 -116,386 -96,382", "#ffe0a8", 6, 0.5),
    ),
  ];
}

export function theo(mood: Mood): Art {
  const dye = chestnut();
  const leaning = (...art: Art[]) =>
    group({ transform: `translate(0 28) scale(0.94) rotate(${EXPRESSIONS[mood].tilt * 0.6} 0 100)` }, art);
  return staged(
    136,
    -1,
    leaning(hair(BACK, dye), inked(CROWN, downward(-130, 20, [0, "#8c402c"], [1, dye.shade]), dye.ink)),
    inked("M-36,60 L-38,150 L42,150 L38,60Z", SKIN.shade, SKIN.ink),
    coat(),
    scarf(),
    folder(),
    leaning(
      skull(HEAD, FRINGE),
      face(mood, FEATURES),
      brows(mood, FEATURES),
      glasses(),
      hair(FRINGE, dye, -100),
      faded(0.6, brows(mood, FEATURES)),
    ),
  );
}
