import { InputError } from "../../formats/input-error.ts";
import type { Parcel } from "../../formats/parcel.ts";
import type { AssetRequest, AssetSource } from "../../game/asset.ts";
import type { ProjectFolder } from "./folder.ts";
import * as image from "./kinds/image.ts";

/** What a conversion for shipping may rely on. */
export interface Shipping {
  /** All the text that the work can show; fonts are cut down to it. */
  readonly text: string;
  /** Whether it can show other text too, such as a typed name; the rest of each font then ships in blocks. */
  readonly anyText?: boolean;
}

export interface ConvertContext {
  /** Where the request's file is: `folder.read(request.file)`. */
  readonly folder: ProjectFolder;
  /** Present for `build`, where small output matters more than quick conversion. */
  readonly shipping: Shipping | undefined;
}

/** Turns a file into a parcel, or throws an InputError. Each module in kinds/ exports one as `convert`. */
export type Converter = (request: AssetRequest, context: ConvertContext) => Parcel | Promise<Parcel>;

// Stories ask for pictures in the middle of a synchronous step, so that kind is always at hand.
const converters = new Map<string, Converter>([["image", image.convert]]);

async function loadConverter({ kind, file }: AssetRequest): Promise<Converter> {
  const unknown = new InputError(`${file}: there is no kind of asset called "${kind}"`);
  if (!/^[a-z][a-z-]*$/.test(kind)) throw unknown;
  const address = new URL(`./kinds/${kind}.js`, import.meta.url).href;
  const { convert }: { convert: Converter } = await import(address).catch((error) => {
    throw error.url === address ? unknown : error;
  });
  converters.set(kind, convert);
  return convert;
}

/** Converts a project's files on request, afresh each time. Pictures are answered at once, never by a promise. */
export function assetSource(folder: ProjectFolder, shipping?: Shipping): AssetSource {
  return (request) => {
    const context = { folder: request.folder ? folder.inner(request.folder) : folder, shipping };
    const convert = converters.get(request.kind);
    return convert
      ? convert(request, context)
      : loadConverter(request).then((loaded) => loaded(request, context));
  };
}
