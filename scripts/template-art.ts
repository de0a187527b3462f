// Draws the pictures in templates/. Run it from the repository's root after changing it.
import { writeFileSync } from "node:fs";
import { lerp, noise, rgb, Surface } from "utsushi";
import { encodePng } from "utsushi/node";

const save = (path: string, surface: Surface): void => writeFileSync(`templates/${path}`, encodePng(surface));
const corners = (...flat: number[]) => flat.flatMap((x, at) => (at % 2 ? [] : { x, y: flat[at + 1]! }));

function sprite(art: string): Surface {
  const colors: Record<string, string> = {
    m: "#7be0a3",
    g: "#2f7a5b",
    n: "#1b1f3b",
    c: "#fff4e0",
    y: "#ffd166",
  };
  const rows = art.trim().split(/\s+/);
  const surface = Surface.rgba(rows[0]!.length, rows.length);
  for (const [y, row] of rows.entries()) {
    for (const [x, letter] of [...row].entries()) if (colors[letter]) surface.set(x, y, colors[letter]);
  }
  return surface;
}

function shore(lit: boolean): Surface {
  const view = Surface.rgba(1280, 720);
  const horizon = 430;
  for (let y = 0; y < horizon; y += 10) {
    const low = (y / horizon) * (y / horizon);
    view.fillRect(
      { x: 0, y, w: 1280, h: 10 },
      rgb(lerp(24, 226, low), lerp(28, 132, low), lerp(70, 128, low)),
    );
  }
  for (let star = 0; star < 90; star++)
    view.fillCircle(noise(star, 1) * 1280, noise(star, 2) * 240, 1, "#cfd3f5");
  for (let y = horizon; y < 720; y += 10) {
    const near = (y - horizon) / (720 - horizon);
    view.fillRect(
      { x: 0, y, w: 1280, h: 10 },
      rgb(lerp(84, 20, near), lerp(70, 26, near), lerp(122, 62, near)),
    );
  }
  for (let wave = 0; wave < 70; wave++) {
    const [x, y] = [noise(wave, 3) * 1280, horizon + 6 + noise(wave, 4) * 200];
    view.fillRect({ x, y, w: 20 + noise(wave, 5) * 70, h: 2 }, "#9a76a4");
  }
  if (lit) view.fillPolygon(corners(290, 172, 1280, 70, 1280, 300), "#ffe9a855");
  view.fillPolygon(corners(0, 430, 150, 404, 400, 420, 470, 500, 600, 590, 860, 720, 0, 720), "#14162e");
  view.fillPolygon(corners(266, 196, 314, 196, 332, 420, 248, 420), "#d9cfe0");
  view.fillPolygon(corners(262, 246, 318, 246, 321, 286, 259, 286), "#a8476a");
  view.fillPolygon(corners(255, 332, 325, 332, 328, 372, 252, 372), "#a8476a");
  view.fillRect({ x: 272, y: 156, w: 36, h: 32 }, lit ? "#fff4c8" : "#3a3d6b");
  view.fillRect({ x: 256, y: 188, w: 68, h: 9 }, "#14162e");
  view.fillPolygon(corners(262, 157, 290, 128, 318, 157), "#14162e");
  return view;
}

function wren(): Surface {
  const figure = Surface.rgba(340, 560);
  figure.fillPolygon(corners(100, 236, 240, 236, 292, 300, 326, 560, 14, 560, 48, 300), "#e8ad3c");
  figure.fillRect({ x: 168, y: 260, w: 4, h: 300 }, "#b87c26");
  for (const y of [330, 400, 470]) figure.fillCircle(190, y, 7, "#5a3a22");
  figure.fillEllipse({ x: 68, y: 40, w: 204, h: 210 }, "#3b2a45");
  figure.fillEllipse({ x: 92, y: 70, w: 156, h: 166 }, "#f6d2b8");
  figure.fillPolygon(corners(84, 140, 100, 64, 240, 64, 256, 140, 204, 104, 176, 126, 150, 100), "#3b2a45");
  figure.fillEllipse({ x: 88, y: 218, w: 164, h: 54 }, "#a8476a");
  figure.fillPolygon(corners(112, 250, 150, 256, 142, 370, 102, 362), "#a8476a");
  figure.fillEllipse({ x: 152, y: 182, w: 36, h: 22 }, "#a8476a");
  figure.fillEllipse({ x: 148, y: 174, w: 44, h: 24 }, "#f6d2b8");
  for (const x of [136, 204]) {
    figure.fillEllipse({ x: x - 8, y: 144, w: 16, h: 24 }, "#2a2038");
    figure.fillCircle(x + 2, 151, 3, "#ffffff");
    figure.fillEllipse({ x: x + (x < 170 ? -28 : 2), y: 174, w: 26, h: 13 }, "#f0a89c");
  }
  return figure;
}

save(
  "game/assets/slime.png",
  sprite(`
    ....mmmm....
    ..mmmmmmmm..
    .mmccmmmmmm.
    .mcmmmmmmmm.
    mmmmnmmnmmmm
    mmmmnmmnmmmm
    mmmmmmmmmmmm
    mmmmmggmmmmm
    gmmmmmmmmmmg
    .gmmmmmmmmg.`),
);
save(
  "game/assets/star.png",
  sprite(`
    ...y...
    ..yyy..
    yyycyyy
    .yyyyy.
    ..yyy..
    .yy.yy.
    .y...y.`),
);
save("story/assets/shore.png", shore(false));
save("story/assets/shore-lit.png", shore(true));
save("story/assets/wren.png", wren());
