// Frames whose own code makes no objects, so whatever is allocated while they run is the engine's doing.
// They hold no fractions either, since V8 boxes one wherever it chose not to inline a call.

/** It is sent to the page as text, so it takes all that it needs as arguments. */
export function steadyGame({ defineGame, Surface }, indexed) {
  const palette = { night: "#1d2b53", chalk: "#fff1e8", rose: "#ff004d" };
  const hero = Surface.indexed(24, 24, { palette, key: 255 });
  hero.fillCircle(12, 12, 10, "rose");
  const sprite = indexed ? hero : Surface.fromRGBA(24, 24, hero.toRGBA());
  const [chalk, rose] = indexed ? ["chalk", "rose"] : ["#fff1e8", "#ff004d80"];
  const area = { x: 0, y: 30, w: 40, h: 20 };
  const corners = [
    { x: 5, y: 5 },
    { x: 60, y: 9 },
    { x: 30, y: 50 },
  ];
  const options = [
    { from: { x: 2, y: 2, w: 9, h: 9 } },
    { from: { x: -3, y: 2, w: 40, h: 9 } },
    { flipX: true },
    { alpha: 1 },
  ];
  const swapped = { remap: { rose: "chalk" } };
  const outlined = { outline: rose, align: "center" };
  const wrapped = { width: 40 };
  let screen = hero;
  const inside = () => screen.fillRect(area, rose);
  return defineGame({
    size: [160, 120],
    palette: indexed ? palette : undefined,
    buttons: { left: ["ArrowLeft"], right: ["ArrowRight"] },
    stored: { best: [1, 2] },
    start: () => ({ x: 0 }),
    update(state, { input }) {
      state.x = (state.x + 1 + input.axis("left", "right")) % 100;
    },
    draw({ x }, target) {
      screen = target;
      area.x = x;
      screen.blit(sprite, x, 90);
      for (let at = 0; at < options.length; at++) screen.blit(sprite, x, at * 20, options[at]);
      screen.blit(hero, x, 5, swapped);
      screen.stretch(sprite, area);
      screen.clip(area, inside);
      screen.camera(area, inside);
      screen.strokeRect(area, chalk);
      screen.line(0, 0, x, 70, chalk);
      screen.fillCircle(x, 60, 8, rose);
      screen.fillPolygon(corners, chalk);
      screen.text("Score", x, 4, chalk, outlined);
      screen.text("one\ntwo and three", x, 40, chalk, wrapped);
    },
  });
}
