import { readFileSync } from "node:fs";
import { unpackParcel } from "../../formats/parcel.ts";
import type { AssetRequest } from "../../game/asset.ts";
import type { FontRequestOptions } from "../../text/declarations.ts";
import type { FontParcel } from "../../text/face.ts";

/** A file that scripts/build/extras/fonts.ts put in the package. */
export const bundledFile = (name: string): URL => new URL(`../../fonts/${name}`, import.meta.url);

const nameFor = ({ options }: AssetRequest): string =>
  (options as FontRequestOptions)?.pixel ? "pixel" : "sans";

const loaded = new Map<string, FontParcel>();

/** The bundled font that a request names or falls back to. It was converted when the package was built. */
export function bundledFont(request: AssetRequest): FontParcel {
  const name = nameFor(request);
  if (!loaded.has(name))
    loaded.set(name, unpackParcel(readFileSync(bundledFile(`${name}.parcel`))) as FontParcel);
  return loaded.get(name)!;
}

/** The notice that must go with a work that makes this request of kind "font". */
export function fontLicence(request: AssetRequest): { name: string; text: string } {
  const name = nameFor(request);
  return { name: `Utsushi's ${name} font`, text: readFileSync(bundledFile(`${name}-licence.txt`), "utf8") };
}
