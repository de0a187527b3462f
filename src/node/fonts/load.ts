import { font } from "../../text/declarations.ts";
import type { Typeface } from "../../text/typeface.ts";
import type { ProjectFolder } from "../assets/folder.ts";
import { convert } from "../assets/kinds/font.ts";

/** A project's font, or the bundled one, outside any game: for asking what fits and what is missing. */
export async function loadTypeface(
  folder: ProjectFolder,
  file: string | undefined,
  size: number,
): Promise<Typeface> {
  const { request, create } = font(file, { size });
  const parcel = await convert(request!, { folder, shipping: undefined });
  // The font is whole, so nothing is ever fetched.
  return create(parcel, {
    palette: undefined,
    tickRate: 60,
    request,
    shelf: { get: () => undefined, prefetch() {} },
  });
}
