// A small Tiled project that uses most of the format, in XML and in JSON.
import { deflateSync } from "node:zlib";
import { u32 } from "./bytes.ts";
import { pngOfDigits } from "./pictures.ts";

/** Three tiles of 2×2: one with four different corners, and two plain ones. */
export const TILES_PNG = pngOfDigits("125566 345566");

export const TILES_TSX = `<?xml version="1.0" encoding="UTF-8"?>
<tileset name="tiles" tilewidth="2" tileheight="2" tilecount="3" columns="3">
 <image source="tiles.png" width="6" height="2"/>
 <tile id="1" type="ledge">
  <properties><property name="oneWay" type="bool" value="true"/></properties>
  <objectgroup><object id="1" x="0" y="0" width="2" height="1"/></objectgroup>
 </tile>
 <tile id="2">
  <properties><property name="solid" type="bool" value="false"/></properties>
  <animation><frame tileid="2" duration="100"/><frame tileid="1" duration="50"/></animation>
 </tile>
</tileset>`;

export const COIN_TX = `<template>
 <tileset firstgid="5" source="tiles.tsx"/>
 <object name="coin" gid="6" width="2" height="2">
  <properties><property name="worth" type="int" value="1"/><property name="metal" value="gold"/></properties>
 </object>
</template>`;

const base64 = deflateSync(u32(1, 0, 2, 3, 0x80000001, 0)).toString("base64");

export const LEVEL_TMX = `<?xml version="1.0" encoding="UTF-8"?>
<map orientation="orthogonal" width="3" height="2" tilewidth="2" tileheight="2" backgroundcolor="#80102030">
 <properties>
  <property name="title" value="Crête à l'été"/>
  <property name="note">two
lines</property>
  <property name="fog" type="color" value="#ff0000ff"/>
  <property name="wind" type="class"><properties><property name="x" type="float" value="0.5"/></properties></property>
 </properties>
 <tileset firstgid="1" source="tiles.tsx"/>
 <group name="world" opacity="1">
  <layer name="ground" width="3" height="2"><data encoding="base64" compression="zlib">${base64}</data></layer>
  <layer name="secret" width="3" height="2" visible="0"><data encoding="csv">0,2,0,
0,0,0</data></layer>
 </group>
 <imagelayer name="sky" visible="0" repeatx="1" parallaxx="0.5"><image source="tiles.png"/></imagelayer>
 <objectgroup name="things" offsetx="4">
  <object id="1" template="coin.tx" x="2" y="4">
   <properties><property name="worth" type="int" value="5"/></properties>
  </object>
  <object id="2" name="path" type="route" x="1" y="1"><polyline points="0,0 2,-1"/></object>
 </objectgroup>
</map>`;

export const LEVEL_TMJ = JSON.stringify(
  {
    type: "map",
    orientation: "orthogonal",
    width: 3,
    height: 2,
    tilewidth: 2,
    tileheight: 2,
    backgroundcolor: "#80102030",
    properties: [
      { name: "title", type: "string", value: "Crête à l'été" },
      { name: "note", type: "string", value: "two\nlines" },
      { name: "fog", type: "color", value: "#ff0000ff" },
      { name: "wind", type: "class", value: { x: 0.5 } },
    ],
    tilesets: [{ firstgid: 1, source: "tiles.tsx" }],
    layers: [
      {
        type: "group",
        name: "world",
        layers: [
          {
            type: "tilelayer",
            name: "ground",
            width: 3,
            height: 2,
            encoding: "base64",
            compression: "zlib",
            data: base64,
          },
          {
            type: "tilelayer",
            name: "secret",
            width: 3,
            height: 2,
            visible: false,
            data: [0, 2, 0, 0, 0, 0],
          },
        ],
      },
      { type: "imagelayer", name: "sky", visible: false, repeatx: true, parallaxx: 0.5, image: "tiles.png" },
      {
        type: "objectgroup",
        name: "things",
        offsetx: 4,
        objects: [
          { id: 1, template: "coin.tx", x: 2, y: 4, properties: [{ name: "worth", type: "int", value: 5 }] },
          {
            id: 2,
            name: "path",
            type: "route",
            x: 1,
            y: 1,
            polyline: [
              { x: 0, y: 0 },
              { x: 2, y: -1 },
            ],
          },
        ],
      },
    ],
  },
  null,
  1,
);

/** The files that both maps name. */
export const MAP_PARTS = { "tiles.png": TILES_PNG, "tiles.tsx": TILES_TSX, "coin.tx": COIN_TX };
