import { fileURLToPath } from "node:url";
import type { Parcel } from "../../formats/parcel.ts";
import { type SoundParcel, SYNTHESISER } from "../../formats/sound-parcel.ts";
import type { AssetRequest } from "../../game/asset.ts";
import { bundledPath } from "./bundled.ts";

/** What a built work must carry for its sound, and no more. */
export interface AudioNeeds {
  /** An expression for the page's `audio` option, and the import lines that it relies on. */
  readonly code: string;
  readonly imports: string;
  /** Further assets to convert and ship. */
  readonly requests: readonly AssetRequest[];
  readonly licences: readonly { readonly name: string; readonly file: string }[];
}

const MIDI_LICENCES = {
  SpessaSynth: "spessasynth.LICENSE.txt",
  "stb-vorbis": "stb-vorbis.LICENSE.txt",
  "FluidR3Mono SoundFont": "FluidR3Mono.LICENSE.md",
};

/** A page has other imports, and one of its services is called `files` too. */
const aliasOf = (name: string): string => `${name}Audio`;

function importLine(name: string, module: string): string {
  const path = fileURLToPath(new URL(`../../web/audio/${module}.js`, import.meta.url));
  return `import { ${name} as ${aliasOf(name)} } from ${JSON.stringify(path)};\n`;
}

/** `tones` says whether the work declares any; `parcels` are all its converted files, of whatever kind. */
export function audioNeeds(work: { tones: boolean; parcels: Iterable<Parcel> }): AudioNeeds {
  const parcels = [...work.parcels] as (SoundParcel | null)[];
  const songs = parcels.filter((parcel) => parcel?.format === "song");
  const midi = songs.length > 0;
  const uses = { tones: work.tones, files: parcels.some((parcel) => parcel?.format === "recording"), midi };
  const players = Object.entries(uses).flatMap(([player, used]) => (used ? [player] : []));
  if (players.length === 0) return { code: "undefined", imports: "", requests: [], licences: [] };
  return {
    code: `${aliasOf("speakerWith")}({ ${players.map((player) => `${player}: ${aliasOf(player)}`).join(", ")} })`,
    imports:
      importLine("speakerWith", "speaker") + players.map((player) => importLine(player, player)).join(""),
    requests: midi ? [SYNTHESISER, ...songs.map((song) => song.soundFont)] : [],
    licences: Object.entries(midi ? MIDI_LICENCES : {}).map(([name, file]) => ({
      name,
      file: bundledPath(file),
    })),
  };
}
