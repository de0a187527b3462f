import { Screen } from "utsushi";
import { drawPage, font, pixelFont } from "utsushi/text";
import { unpackParcel } from "../../dist/formats/parcel.js";
import { requestKey } from "../../dist/game/asset.js";
import { Shelf } from "../../dist/game/shelf.js";

export const FONTS = [font({ size: 23 }), pixelFont()];
export const SPANS = [
  { text: "提灯", ruby: "ちょうちん" },
  { text: "の火。AVATAR, Źródło ", italic: true },
  { text: "Large", size: 61, bold: true, color: "#fc6" },
];

/** The pixels of the spans and a typed name in each font, once all that they need has come from `source`. */
export async function sample(source, name) {
  const shelf = new Shelf(source, 60);
  const typefaces = await Promise.all(FONTS.map((declaration) => shelf.load(declaration)));
  const screen = new Screen(320, 400);
  do {
    await Promise.all(shelf.missing);
    shelf.startFrame();
    screen.frame(() => {
      typefaces.forEach((typeface, at) => {
        const [page] = typeface.layout([...SPANS, { text: name }], { width: 300 });
        drawPage(screen, page, 10, at * 200, { color: "#fff", outline: { color: "#a35", width: 2 } });
      });
    });
  } while (shelf.missing.length > 0);
  return Array.from(screen.toRGBA(), (byte) => String.fromCharCode(48 + byte)).join("");
}

/** `sample`, from files beside the page. `files` maps each request's key to its file. */
export function sampleFetched(files, name) {
  const source = async (request) => {
    const response = await fetch(files[requestKey(request)]);
    return unpackParcel(new Uint8Array(await response.arrayBuffer()));
  };
  return sample(source, name);
}
