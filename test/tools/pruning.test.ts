// Each call and option of the core, used alone, so that nothing else can keep the code that it needs.
import { simulate } from "utsushi/node";
import { describe, expect, test } from "vitest";
import { expectSameWhenCut } from "./cut-down.ts";
import { gameFiles, PALETTE } from "./small-games.ts";
import { folderOf } from "./workshop.ts";

const TOP = `const AREA = { x: 9, y: 7, w: 50, h: 31 }, ROSE = "#ff004d", CHALK = "#fff1e8";
  const [A, B, C] = [{ x: 3, y: 4 }, { x: 90, y: 20 }, { x: 30, y: 70 }];`;
const BLIT_OPTIONS = [
  "from: { x: 2, y: 1, w: 7, h: 9 }",
  "flipX: true",
  "flipY: true",
  "alpha: 0.5",
  "rotate: x",
];
const TEXT_OPTIONS = ['align: "right"', "width: 30", "scale: 2", "outline: ROSE", "shadow: ROSE"];

const DRAWING = [
  "screen.fillRect(AREA, ROSE)",
  "screen.fillRect(AREA, ROSE, { dither: 0.5 })",
  "screen.strokeRect(AREA, ROSE, { thickness: 3 })",
  "screen.strokeCircle(x, 30, 12, ROSE)",
  "screen.fillEllipse(AREA, ROSE)",
  "screen.strokeEllipse(AREA, ROSE)",
  "screen.fillTriangle(A, B, C, ROSE)",
  "screen.strokePolygon([A, B, C], ROSE)",
  "screen.line(0, 0, x, 50, ROSE)",
  ...BLIT_OPTIONS.map((option) => `screen.blit(assets.hero, x, 9, { ${option} })`),
  "screen.stretch(assets.hero, AREA)",
  'screen.text("one\\ntwo " + x, 4, 4, CHALK)',
  ...TEXT_OPTIONS.map((option) => `screen.text("one two three", 80, 4, CHALK, { ${option} })`),
  'screen.blit(assets.hero, screen.measure("one two").height, 9)',
  "screen.camera(B, () => screen.blit(assets.hero, x + 30, screen.origin.x))",
  "screen.clip(AREA, () => screen.blit(assets.hero, screen.visible.w, 3))",
  "screen.blit(screen, 3, -40)",
  "screen.blit(assets.hero, screen.read({ x, y: 98, w: 4, h: 1 })[3] % 99, 9)",
  "screen.edit((bytes) => bytes.fill(1), AREA)",
  "screen.blit(assets.hero, assets.hero.toRGBA()[60] % 99, 9)",
  "const copy = assets.hero.clone(); copy.clear(ROSE); screen.blit(copy, x, 9)",
  'screen.redraw = "everything"',
  'screen.redraw = "over"',
  "screen.offset(A)",
  'screen.put = screen[atob("bGluZQ==")]; screen.put(0, 0, x, 50, ROSE)',
  'const put = screen[atob("bGluZQ==")]; Object.assign(screen, { put }).put(0, 0, x, 50, ROSE)',
  'const pick = (it, name) => it[atob(name)]; screen.put = pick(screen, "bGluZQ=="); screen.put(0, 0, x, 50, ROSE)',
  'screen[atob("cHV0")] = screen[atob("bGluZQ==")]; screen.put(0, 0, x, 50, ROSE)',
  '[screen.put] = ["bGluZQ=="].map((name) => screen[atob(name)]); screen.put(0, 0, x, 50, ROSE)',
  "screen.brightness(-x)",
  "screen.blit(assets.hero, screen.changed.length, screen.pixelsWritten % 99)",
  `const wipe = { ticks: 999, draw(target, from, to) { target.blit(to, 0, 0); target.blit(from, x, 0); } };
   screen.transition(wipe, 1, () => screen.clear(ROSE), () => screen.clear(CHALK))`,
];

const UPDATING = [
  "state.x += context.input.pointer.x % 3",
  "state.x += context.input.events.length",
  'state.x += context.input.released("left") + context.input.blurred',
  "state.x = context.random.pick([1, context.random.int(0, 9), context.random.float()])",
  "if (context.tick > 9) context.end()",
  'context.host.saves.set("x", state.x); state.x += context.host.saves.keys().length',
];

const DECLARING = {
  "a colour key": { assets: 'cut: image("hero.png", { key: ROSE })', draw: "screen.blit(assets.cut, x, 9)" },
  "stored values": { settings: "stored: { best: 3 },", update: "state.x += context.stored.best++" },
  "a bitmap font": {
    imports: "bitmapFont",
    assets: 'font: bitmapFont("hero.png", { cell: [4, 4], first: "0" })',
    draw: 'screen.text("0145", x, 9, CHALK, { font: assets.font })',
  },
  "a field of a class that extends a surface": {
    imports: "Screen",
    top: 'class Slate extends Screen { put = this[atob("bGluZQ==")]; }',
    draw: "const slate = new Slate(60, 60); slate.put(0, 0, x, 50, ROSE); screen.blit(assets.hero, slate.get(0, 0) % 99, 9)",
  },
  "a picture on demand": {
    imports: "onDemand",
    top: 'const LATE = image("hero.png");',
    assets: "shelf: onDemand([LATE])",
    draw: "screen.blit(assets.shelf.get(LATE), x, 9)",
  },
};

describe.each([
  ["in true colour", ""],
  ["with a palette", PALETTE],
])("%s, a cut-down engine is the same for", (_, palette) => {
  const expectSame = ({ top = "", settings = "", ...game }) =>
    expectSameWhenCut(folderOf(gameFiles({ ...game, top: TOP + top, settings: palette + settings })), 6);

  test.each(DRAWING)("%s", (draw) => expectSame({ draw }));
  test.each(UPDATING)("%s", (update) => expectSame({ update }));
  test.each(Object.entries(DECLARING))("%s", (_, game) => expectSame(game));
  if (palette)
    test.each([
      "screen.palette = [ROSE, CHALK, ROSE]",
      'screen.stamp(assets.hero, x, 9, "chalk")',
      'screen.blit(assets.hero, x, 9, { remap: { rose: "chalk" } })',
    ])("%s", (draw) => expectSame({ draw }));
});

test("functions and classes keep the names that their author gave them", async () => {
  // The engine has a Session and a clamp too, and the second file another Bat.
  const top = `import Owl, { Bat as Vampire } from "./night.ts";
    const early = clamp.name;
    class Bat {}
    class Session {}
    function clamp() {}
    const flee = () => {};`;
  const update = `const nested = () => {};
    const things = [Bat, Session, clamp, flee, nested, Vampire, Owl];
    state.names = [early, ...things.map((one) => one.name)].join();`;
  const files = { "night.ts": "export class Bat {} export default class {}" };
  const folder = folderOf(gameFiles({ top, update, files }));
  const run = await simulate(folder);
  run.step();
  expect(run.state.names).toBe("clamp,Bat,Session,clamp,flee,nested,Bat,default");
  await expectSameWhenCut(folder, 1);
});
