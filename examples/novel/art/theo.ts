// Theo: his sister's eyes behind round glasses, a city coat, and a scarf that their mother knitted.
import { brows, EXPRESSIONS, type Features, face, type Mood, SKIN } from "./face.ts";
import { type Dye, hair, inked, type Lock, skull, staged } from "./figure.ts";
import { type Art, blurred, brush, disc, downward, faded, group, line, moved, shape, times } from "./svg.ts";

const FEATURES: Features = {
  eyeHeight: 0.76,
  lashes: false,
  iris: ["#14343c", "#2a8078", "#94d8a4"],
  browColor: "#43221e",
  browWidth: 5.6,
  mouthY: 70,
};

const chestnut = (): Dye => ({
  fill: downward(-160, 20, [0, "#83493a"], [0.6, "#66362f"], [1, "#824634"]),
  shade: "#452429",
  shine: "#cf9068",
  ink: "#2c161c",
});

const HEAD =
  "M-81,-50 C-84,-10 -80,30 -70,58 C-56,82 -18,109 0,112 C8,114 16,113 22,110 C40,100 66,76 75,52 C82,26 82,0 83,-50 C84,-140 -82,-140 -81,-50Z";
const CROWN =
  "M10,-142 C-60,-154 -110,-104 -104,-36 C-102,10 -90,50 -60,84 L60,80 C90,46 100,10 101,-40 C104,-106 66,-148 10,-142Z";

const BACK: Lock[] = [
  ["M-70,-10 C-84,30 -78,56 -88,78", 30],
  ["M70,-20 C88,20 80,46 90,66", 26],
  ["M-60,-100 C-100,-70 -98,-30 -120,-8", 36],
  ["M60,-104 C98,-80 96,-40 116,-22", 34],
  ["M10,-128 C-40,-156 -84,-110 -122,-84", 38],
  ["M20,-128 C0,-156 -26,-158 -50,-158", 22],
  ["M20,-126 C26,-150 42,-160 62,-158", 16],
];

const FRINGE: Lock[] = [
  ["M-50,-100 C-90,-66 -86,-10 -76,30", 26],
  ["M56,-104 C92,-70 90,-14 80,24", 24],
  ["M22,-136 C80,-138 94,-90 110,-58", 38],
  ["M20,-136 C-60,-150 -92,-80 -106,-34", 44],
  ["M24,-132 C70,-114 78,-66 86,-22", 34],
  ["M22,-134 C-44,-130 -66,-74 -78,-18", 44],
  ["M24,-130 C50,-106 58,-76 52,-38", 26],
  ["M23,-132 C-20,-116 -26,-70 -54,-34", 40],
  ["M24,-132 C2,-104 4,-64 -20,-30", 34],
  ["M25,-130 C24,-94 22,-56 6,-20", 20],
];

function glasses(): Art {
  const lenses = "M-66,3 a32,29 0 1 1 0,.1Z M21,3 a28.5,29 0 1 1 0,.1Z";
  const frame = `${lenses} M-2,-2 C4,-8 15,-8 21,-2 M-66,-2 L-84,-8 M78,-2 L84,-6`;
  return [
    moved(-2, 5, 1, line(lenses, SKIN.deep, 2.4, 0.35)),
    shape(lenses, "#dff0ff", 0.12),
    line(frame, "#5a3a26", 2.6),
    line(frame, "#d9a85e", 0.9),
    brush("M-14,20 C-10,16 -7,10 -6,4", "#ffffff", 2.6, 0.8),
    brush("M67,20 C71,16 73,10 74,4", "#ffffff", 2.4, 0.8),
  ];
}

function coat(): Art {
  const ink = "#151a30";
  const cloth = downward(150, 600, [0, "#46588c"], [0.45, "#35436f"], [1, "#262d52"]);
  const fold = (d: string, width = 10) => brush(d, ink, width, 0.35);
  const shine = (d: string) => brush(d, "#8496cc", 6, 0.4);
  const button = (x: number, y: number) => [
    disc(x, y, 8, ink),
    disc(x, y, 6.4, "#a8794a"),
    disc(x + 2, y - 2, 1.8, "#f0d0a0"),
  ];
  const near =
    "M-134,180 C-164,190 -170,236 -176,284 C-180,336 -192,384 -192,428 C-188,480 -168,540 -146,590 L-92,570 C-106,520 -122,474 -126,428 C-118,380 -116,330 -116,290 C-116,246 -120,206 -134,180Z";
  const far =
    "M124,178 C152,190 156,236 160,284 C164,336 176,384 176,428 C172,480 158,540 140,590 L92,570 L108,290Z";
  return [
    inked(
      far,
      cloth,
      ink,
      line("M122,240 C122,340 118,440 116,580", ink, 30, 0.4),
      fold("M124,424 C142,426 158,418 172,404"),
    ),
    inked("M-60,150 L60,150 L80,640 L-60,640Z", "#e9ddc8", "#5c4658", [
      times(14, (at) => line(`M${at * 9 - 50},150 V640`, "#c4b2a4", 1.6)),
      blurred(5, line("M-24,200 V640", "#5c4670", 34, 0.45), line("M-40,220 H80", "#5c4670", 60, 0.4)),
    ]),
    inked(
      "M-44,136 C-74,158 -112,166 -138,182 C-134,280 -118,380 -118,460 L-130,640 L-14,640 C-8,500 -8,380 -14,300Z",
      cloth,
      ink,
      blurred(5, line("M-122,220 L-116,640", ink, 40, 0.4)),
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
      "#4c5f96",
      ink,
      fold("M-50,150 C-40,220 -26,290 -16,350", 22),
    ),
    inked(
      "M50,132 L86,164 L96,210 L78,220 L92,242 C80,292 64,338 48,374 C46,290 44,210 50,132Z",
      "#52669e",
      ink,
    ),
    button(-30, 404),
    button(-30, 478),
  ];
}

function scarf(): Art {
  const [wool, shade, ink] = ["#eab04a", "#b8702e", "#6c3e1e"];
  const band = (y: number) => line(`M-60,${y} Q0,${y + 8} 80,${y - 4}`, "#b8452f", 9);
  return [
    blurred(4, line("M8,200 L4,400", "#151a30", 56, 0.3)),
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
        brush("M0,168 C24,166 46,158 62,146", "#ffe09a", 5, 0.8),
      ],
    ),
  ];
}

export function theo(mood: Mood): Art {
  const dye = chestnut();
  const leaning = (...art: Art[]) =>
    group({ transform: `rotate(${EXPRESSIONS[mood].tilt * 0.6} 0 100)` }, art);
  return staged(
    154,
    -1,
    leaning(hair(BACK, dye), inked(CROWN, downward(-130, 20, [0, "#66362f"], [1, dye.shade]), dye.ink)),
    inked("M-36,60 L-38,150 L42,150 L38,60Z", SKIN.shade, SKIN.ink),
    coat(),
    scarf(),
    leaning(
      skull(HEAD, FRINGE),
      face(mood, FEATURES),
      brows(mood, FEATURES),
      glasses(),
      hair(FRINGE, dye, -102),
      faded(0.6, brows(mood, FEATURES)),
    ),
  );
}
