import { fileURLToPath } from "node:url";

/** The path of one of the MIDI files that come with the package: the synthesiser, the SoundFont, a licence. */
export function bundledPath(file: string): string {
  return fileURLToPath(new URL(`../../midi/${file}`, import.meta.url));
}
