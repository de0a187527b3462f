import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { sendEvent } from "../../formats/song-player.ts";
import type { Song } from "../../formats/sound-parcel.ts";
import { bundledPath } from "./bundled.ts";

/** Any rate will do, since nothing is rendered. */
const SAMPLE_RATE = 44_100;

let wholeBank: ArrayBuffer | undefined;

/**
 * The bundled SoundFont with only the samples that a song plays. The synthesiser itself says which, as it
 * is given the song: its own trimming drops notes where two drum kits share an instrument.
 */
export async function trimSoundFont(song: Song): Promise<Uint8Array> {
  const library: typeof import("spessasynth_core") = await import(
    pathToFileURL(bundledPath("library.js")).href
  );
  library.SpessaLog.setLogLevel(false, false, false);
  wholeBank ??= new Uint8Array(readFileSync(bundledPath("FluidR3Mono.sf3"))).buffer;
  const bank = library.SoundBankLoader.fromArrayBuffer(wholeBank);

  const used = new Set<unknown>();
  // A sample that answers with no sound is passed over, so nothing is decoded.
  for (const sample of bank.samples) Object.assign(sample, { getAudioData: () => void used.add(sample) });
  const synth = new library.SpessaSynthProcessor(SAMPLE_RATE, {
    eventsEnabled: false,
    effectsEnabled: false,
  });
  synth.soundBankManager.addSoundBank(bank, "main");
  for (const event of song.events) sendEvent(synth, event);

  for (const instrument of bank.instruments)
    for (let zone = instrument.zones.length - 1; zone >= 0; zone--)
      if (!used.has(instrument.zones[zone]!.sample)) instrument.deleteZone(zone, true);
  // Unused presets stay, empty, so that a bank which the song asks for in vain falls back to the same one.
  for (const preset of bank.presets)
    for (let zone = preset.zones.length - 1; zone >= 0; zone--)
      if (preset.zones[zone]!.instrument.zones.length === 0) preset.deleteZone(zone);
  bank.removeUnusedElements();
  return new Uint8Array(bank.writeSF2());
}
