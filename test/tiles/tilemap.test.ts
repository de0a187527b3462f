import { deflateSync, gzipSync } from "node:zlib";
import fc from "fast-check";
import { channels, Surface } from "utsushi";
import { expectPicture } from "utsushi/node";
import { cellAt, copyGrid, moveBox, setCell, tilemap } from "utsushi/tiles";
import { describe, expect, test } from "vitest";
import { u32, zeros, zstdRun } from "../../fuzz/samples/bytes.ts";
import { LEVEL_TMJ, LEVEL_TMX, MAP_PARTS } from "../../fuzz/samples/maps.ts";
import { pngOfDigits, SIXTEEN } from "../../fuzz/samples/pictures.ts";
import { loadAsset, writeProject } from "../../fuzz/samples/project.ts";

const open = (text, files = {}, palette = SIXTEEN) =>
  loadAsset(
    tilemap("map.tmx"),
    writeProject({ ...MAP_PARTS, "map.tmx": text, ...files }),
    palette || undefined,
  );

function tmx(body, fields = {}, tileset = '<tileset firstgid="1" source="tiles.tsx"/>') {
  const all = { orientation: "orthogonal", width: 2, height: 2, tilewidth: 2, tileheight: 2, ...fields };
  return `<map ${Object.entries(all)
    .map(([name, value]) => `${name}="${value}"`)
    .join(" ")}>${tileset}${body}</map>`;
}
const layer = (data, attributes = "", [width, height] = [2, 2]) =>
  `<layer name="a" width="${width}" height="${height}" ${attributes}>${data}</layer>`;
const csv = (cells) => `<data encoding="csv">${cells}</data>`;
const base64 = (bytes, compression = "") =>
  `<data encoding="base64" compression="${compression}">\n  ${Buffer.from(bytes).toString("base64")}\n</data>`;

function drawn(map, width, height, options = {}, camera = { x: 0, y: 0 }) {
  const surface = Surface.indexed(width, height, { palette: SIXTEEN });
  surface.camera(camera, () => map.draw(surface, options));
  return surface;
}
/** The indices as rows of digits, with "." for 0. */
const digits = (surface) =>
  Array.from(
    surface.read(),
    (index, at) => `${at && at % surface.width === 0 ? " " : ""}${index || "."}`,
  ).join("");
const picture = (...view) => digits(drawn(...view));

describe.each([
  ["XML", LEVEL_TMX],
  ["JSON", LEVEL_TMJ],
])("a map in %s", (_format, text) => {
  test("draws its visible layers and tile objects", async () => {
    expect(picture(await open(text), 8, 4)).toBe("12..55.. 34..55.. 6621..55 6643..55");
  });

  test("draws layers by name or group, and a hidden one only when it is named", async () => {
    const map = await open(text);
    expect(picture(map, 8, 1, { layers: "world" })).toBe("12..55..");
    expect(picture(map, 8, 1, { layers: ["world/secret", "things"] })).toBe("..55....");
    expect(() => picture(map, 1, 1, { layers: "grund" })).toThrow(
      'map.tmx: there is no layer "grund"; did you mean "ground"?',
    );
  });

  test("animates its tiles", async () => {
    const map = await open(text);
    expect([0, 5, 6, 8, 9].map((ticks) => drawn(map, 1, 3, { ticks }).get(0, 2))).toEqual([6, 6, 5, 5, 6]);
  });

  test("has its properties and objects as plain, frozen data", async () => {
    const map = await open(text);
    expect(map).toMatchObject({ width: 6, height: 4, background: "#10203080" });
    expect(map.properties).toEqual({
      title: "Crête à l'été",
      note: "two\nlines",
      fog: "#0000ff",
      wind: { x: 0.5 },
    });
    expect(map.object("coin")).toMatchObject({
      shape: "tile",
      type: "ledge",
      tile: 2,
      x: 6,
      y: 2,
      w: 2,
      h: 2,
      layer: "things",
    });
    expect(map.object("coin").properties).toEqual({ worth: 5, metal: "gold", oneWay: true });
    expect(map.object("route").points).toEqual([
      { x: 5, y: 1 },
      { x: 7, y: 0 },
    ]);
    expect(map.tile(2).shapes).toMatchObject([{ shape: "rectangle", w: 2, h: 1 }]);
    expect(() => Object.assign(map.objects[0], { x: 1 })).toThrow(TypeError);
    expect(() => map.object("coim")).toThrow('did you mean "coin"?');
  });

  test("gives a grid that knows what is solid", async () => {
    const grid = (await open(text)).grid("ground");
    expect([...grid.cells]).toEqual([1, 0, 2, 3, 1, 0]);
    expect(moveBox({ x: -5, y: 2, w: 1, h: 1 }, 50, 0, grid).x).toBe(1);
    expect(moveBox({ x: 4, y: 5, w: 1, h: 1 }, 0, -9, grid).y).toBe(-4);
    expect(() => setCell(grid, { x: 0, y: 0 }, 0)).toThrow("copyGrid");
  });

  test("draws a changed grid, and keeps the flips of the rest", async () => {
    const map = await open(text);
    const ground = copyGrid(map.grid("ground"));
    setCell(ground, { x: 0, y: 0 }, 0);
    setCell(ground, { x: 4, y: 2 }, 1);
    expect(picture(map, 6, 4, { grids: { ground } })).toBe("....55 ....55 662112 664334");
  });
});

const cells = u32(1, 0, 2, 3);
test.each([
  ["CSV", csv("\r\n1,0,\r\n2,3\r\n")],
  ["elements", '<data><tile gid="1"/><tile/><tile gid="2"/><tile gid="3"/></data>'],
  ["base64", base64(cells)],
  ["zlib", base64(deflateSync(cells), "zlib")],
  ["gzip", base64(gzipSync(cells), "gzip")],
  ["zstd", base64(Buffer.from("KLUv/QRYgQAAAQAAAAAAAAACAAAAAwAAACJCndQ=", "base64"), "zstd")],
])("a layer in %s", async (_encoding, data) => {
  expectPicture(
    drawn(await open(tmx(layer(data))), 4, 4),
    `
    12..
    34..
    5566
    5566`,
  );
});

test("the eight flips, of which the diagonal comes first", async () => {
  const flipped = [0, 1, 2, 3, 4, 5, 6, 7].map((flips) => flips * 2 ** 29 + 1);
  const map = await open(tmx(layer(csv(flipped), "", [8, 1]), { width: 8, height: 1 }));
  expect(picture(map, 16, 2)).toBe("1213342421314342 3424121343422131");
});

test("margin, spacing, a colour key and an offset", async () => {
  const tileset = `<tileset firstgid="1" tilewidth="2" tileheight="2" margin="1" spacing="1">
    <tileoffset x="1" y="0"/><image source="spaced.png" trans="0f0b07"/></tileset>`;
  const map = await open(tmx(layer(csv("2,1,0,0")), {}, tileset), {
    "spaced.png": pngOfDigits("9999999 9229139 9229449 9999999"),
  });
  expect(picture(map, 5, 2)).toBe("..322 .4422");
});

test("a tall tile stands on its cell, and later cells cover it", async () => {
  const tileset =
    '<tileset firstgid="1" tilewidth="3" tileheight="3"><tile id="4"><image source="tall.png"/></tile></tileset>';
  const files = { "tall.png": pngOfDigits("112 112 112") };
  const body = layer(csv("0,0,5,5"));
  expect(picture(await open(tmx(body, {}, tileset), files), 5, 2)).toBe("..... 11112");
  expect(picture(await open(tmx(body, { renderorder: "left-down" }, tileset), files), 5, 2)).toBe(
    "..... 11212",
  );
});

test("tiles can be scaled to the grid", async () => {
  const tileset =
    '<tileset firstgid="1" tilewidth="2" tileheight="2" tilerendersize="grid"><image source="tiles.png"/></tileset>';
  expect(picture(await open(tmx(layer(csv("1,0,0,0")), { tilewidth: 4 }, tileset)), 4, 2)).toBe("1122 3344");
});

test("an object is scaled, flipped and turned about its lower left corner", async () => {
  const object = (fields) => open(tmx(`<objectgroup><object ${fields}/></objectgroup>`));
  expect(picture(await object(`gid="${2 ** 31 + 1}" x="0" y="2" width="4" height="2"`), 4, 2)).toBe(
    "2211 4433",
  );
  expect(picture(await object('gid="1" x="0" y="0" rotation="90"'), 2, 2)).toBe("31 42");
});

test("groups pass on their offset and parallax", async () => {
  const map = await open(
    tmx(
      `<group offsetx="1" parallaxx="0.5">${layer(csv("1,0,0,0"), 'offsetx="2" parallaxx="0.5"')}</group>`,
      { parallaxoriginx: 3 },
    ),
  );
  expect([0, 4, 8].map((x) => picture(map, 6, 1, {}, { x, y: 0 }))).toEqual(["...12.", "..12..", ".12..."]);
});

test("an image layer repeats on both sides of the origin", async () => {
  const map = await open(tmx('<imagelayer repeatx="1" offsety="1"><image source="tiles.png"/></imagelayer>'));
  expect(picture(map, 9, 2, {}, { x: -8, y: 0 })).toBe("......... 661255661");
});

test("tint and opacity", async () => {
  const surface = Surface.rgba(1, 1);
  (await open(tmx(layer(csv("2,0,0,0"), 'tintcolor="#ff8000"')), {}, null)).draw(surface);
  expect(channels(surface.get(0, 0))).toEqual([75, 28, 0, 255]);
  surface.clear("#000000");
  (await open(tmx(layer(csv("3,0,0,0"), 'opacity="0.5"')), {}, null)).draw(surface);
  expect(channels(surface.get(0, 0))).toEqual([45, 33, 21, 255]);
});

const chunk = (x, y, tile) => `<chunk x="${x}" y="${y}" width="1" height="1">${tile}</chunk>`;

test("an infinite map reaches left of and above the origin", async () => {
  const map = await open(tmx(layer(csv(chunk(-17, -1, 1) + chunk(-16, 0, 2))), { infinite: 1 }));
  expect(map.bounds).toEqual({ x: -34, y: -2, w: 4, h: 4 });
  expect(picture(map, 4, 4, {}, map.bounds)).toBe("12.. 34.. ..55 ..55");
  expect(cellAt(map.grid("a"), { x: -31, y: 1 })).toBe(2);
});

test("a map of a million million cells costs only what is in view", async () => {
  const map = await open(
    tmx(layer(csv(chunk(-499_999, -499_999, 2) + chunk(499_999, 499_999, 1))), { infinite: 1 }),
  );
  expect(picture(map, 2, 2, {}, { x: 999_998, y: 999_998 })).toBe("12 34");
  for (const x of [Number.NaN, Infinity, 1e300]) expect(picture(map, 1, 1, {}, { x, y: x })).toBe(".");
  expect(() => map.grid("a")).toThrow("64 million at most");
});

test("an isometric map is drawn in diamonds, and its objects lie on the ground", async () => {
  const tileset = '<tileset firstgid="1" tilewidth="4" tileheight="2"><image source="iso.png"/></tileset>';
  const body = `${layer(csv("1,2,3,4"))}<objectgroup><object name="here" x="3" y="1"/></objectgroup>`;
  const map = await open(tmx(body, { orientation: "isometric", tilewidth: 4 }, tileset), {
    "iso.png": pngOfDigits(".11..22..33..44. 1111222233334444"),
  });
  expect(picture(map, map.width, map.height)).toBe("...11... .331122. 33344222 ..4444..");
  expect(map.project(map.object("here"))).toEqual({ x: 6, y: 2 });
  expect(cellAt(map.grid("a"), map.unproject({ x: 6, y: 2 }))).toBe(2);
});

test.each(["orthogonal", "isometric"])(
  "any view of an %s map is a part of the whole picture",
  async (orientation) => {
    const tileset = `<tileset firstgid="1" source="tiles.tsx"/>
    <tileset firstgid="4" tilewidth="6" tileheight="2"><tileoffset x="-3" y="2"/><image source="tiles.png"/></tileset>`;
    const numbers = fc
      .sample(fc.tuple(fc.nat(7), fc.nat(4)), { seed: 1, numRuns: 400 })
      .map(([flips, tile]) => tile && flips * 2 ** 29 + tile);
    const objects =
      '<objectgroup><object gid="4" x="9" y="9" width="9" height="5" rotation="40"/></objectgroup>';
    const map = await open(
      tmx(
        layer(csv(numbers), 'offsetx="3"', [20, 20]) + objects,
        { orientation, width: 20, height: 20, tilewidth: 4 },
        tileset,
      ),
    );
    const whole = drawn(map, 120, 80, {}, { x: -20, y: -20 });
    const property = fc.property(fc.nat(110), fc.nat(70), (x, y) => {
      expect(drawn(map, 7, 5, {}, { x: x - 20, y: y - 20 }).read()).toEqual(whole.read({ x, y, w: 7, h: 5 }));
    });
    fc.assert(property, { seed: 1, numRuns: 300 });
  },
);

test.each([
  [
    tmx("", {}, '<tileset firstgid="1" source="tile.tsx"/>'),
    'map.tmx: there is no file "tile.tsx"; did you mean "tiles.tsx"?',
  ],
  [
    tmx("", {}, '<tileset firstgid="1" source="../../tiles.tsx"/>'),
    'leads outside it; did you mean "tiles.tsx"?',
  ],
  [
    tmx("", { orientation: "hexagonal" }),
    "map.tmx: this map is hexagonal, and only orthogonal and isometric",
  ],
  [tmx(layer(csv("1,2,3"))), 'map.tmx: layer "a" is 2×2, but holds 3 cells'],
  [tmx(layer(csv("1,2,x,3"))), "cell 3 is not the number of a tile"],
  [tmx(layer(csv("1,2,3,4"))), 'layer "a", column 1, row 1, has tile 4, which is in no tileset'],
  [tmx(layer(csv("1,2,3,3"), 'offsetx="1,5"')), 'layers › "a" › offsetx is "1,5", but must be a number'],
  [tmx(layer(base64(deflateSync(zeros(1e7)), "zlib"))), "holds more than its header says"],
  [tmx(layer(base64(zstdRun(17), "zstd"))), "its zstd data holds more"],
  [tmx(layer(base64(zstdRun(15), "zstd"))), "its zstd data holds less"],
  [tmx(layer(base64(zstdRun(100_000), "zstd"))), "its zstd data cannot be unpacked"],
  [tmx(layer(csv(""), "", [9000, 9000])), "past 64 million cells"],
  [tmx(`${"<group>".repeat(70)}${"</group>".repeat(70)}`), "nested over 64 deep"],
  [tmx(`${"<group>".repeat(50_000)}${"</group>".repeat(50_000)}`), "nested too deeply"],
  ["<map>\n<layer></map>", "map.tmx:2:8: this is not valid XML"],
  ['{\n "width": 1,,\n}', "map.tmx:2:13: this is not valid JSON"],
  ['{\r\n "width": 1,\r\n "height": NaN }', "map.tmx:3:12: this is not valid JSON (Unexpected token 'N')"],
  [MAP_PARTS["tiles.tsx"], 'map.tmx: this is a "tileset", not a Tiled map'],
])("faulty map %# is refused with its cause", async (text, message) => {
  await expect(open(text)).rejects.toThrow(message);
});

test("a colour outside the game's palette is reported at load", async () => {
  await expect(open(LEVEL_TMX, {}, SIXTEEN.slice(0, 6))).rejects.toThrow(
    "tiles.png, the tile at (4, 0): the colour #5a422a",
  );
});

describe("the defaults of custom classes", () => {
  const member = (name, type, value, propertyType) => ({ name, type, value, propertyType });
  const project = (classes) => ({
    "game.tiled-project": JSON.stringify({
      propertyTypes: [
        { name: "side", type: "enum", values: ["left", "right"] },
        ...Object.entries(classes).map(([name, members]) => ({ name, type: "class", members })),
      ],
    }),
  });
  const CLASSES = project({
    ledge: [member("oneWay", "bool", false), member("grip", "float", 0.5)],
    gust: [member("x", "int", 1), member("y", "int", 2), member("tint", "color", "#ff102030")],
    bird: [member("wind", "class", { y: 7 }, "gust"), member("faces", "string", "left", "side")],
  });
  const wind = { x: 1, y: 7, tint: "#102030" };

  test("lie under what a tile, a template, an object, a layer or the map sets", async () => {
    const objects = `<objectgroup name="things" class="gust">
      <object id="1" name="plain" type="bird"/>
      <object id="2" name="set" type="bird"><properties><property name="wind" type="class" propertytype="gust">
        <properties><property name="x" type="int" value="9"/></properties></property></properties></object>
      <object id="3" name="piece" template="coin.tx"/></objectgroup>`;
    const map = await open(tmx(objects, { class: "bird" }), CLASSES);
    expect(map.properties).toEqual({ wind, faces: "left" });
    expect(map.layers[0].properties).toEqual({ ...wind, y: 2 });
    expect(map.tile(2).properties).toEqual({ oneWay: true, grip: 0.5 });
    expect(map.object("plain").properties).toEqual({ wind, faces: "left" });
    expect(map.object("set").properties.wind).toMatchObject({ x: 9, tint: "#102030" });
    expect(map.object("piece").properties).toEqual({ oneWay: true, grip: 0.5, worth: 1, metal: "gold" });
  });

  test("give their types to members that a tool wrote in quotes", async () => {
    const value = { wind: { x: "5", tint: "#80ff0000" }, faces: "7" };
    const properties = [{ name: "pet", type: "class", propertytype: "bird", value }];
    const map = await open(JSON.stringify({ ...JSON.parse(LEVEL_TMJ), properties }), CLASSES);
    expect(map.properties.pet).toEqual({ wind: { x: 5, y: 7, tint: "#ff000080" }, faces: "7" });
  });

  test("are found in a folder above the map", async () => {
    const folder = writeProject({ ...CLASSES, "assets/levels/one.tmx": tmx("", { class: "ledge" }, "") });
    expect((await loadAsset(tilemap("levels/one.tmx"), folder)).properties).toEqual({
      oneWay: false,
      grip: 0.5,
    });
  });

  test("are refused if a class holds itself", async () => {
    const endless = project({
      ledge: [member("a", "class", {}, "ledge"), member("b", "class", {}, "ledge")],
    });
    await expect(open(tmx(""), endless)).rejects.toThrow('game.tiled-project: the class "ledge"');
  });
});

test("a property has its declared type, even where a tool wrote it in quotes", async () => {
  const typed = { int: "5", float: "0.5", bool: "false", string: "7" };
  const properties = Object.entries(typed).map(([type, value]) => ({ name: type, type, value }));
  const map = await open(JSON.stringify({ ...JSON.parse(LEVEL_TMJ), properties }));
  expect(map.properties).toEqual({ int: 5, float: 0.5, bool: false, string: "7" });
});
