// What is heard follows from the state on every tick, so loading, rollback and skipping leave nothing stray.
import type { MusicOptions, Sound } from "../game/audio.ts";
import type { Cue } from "../script/events.ts";
import { ticksOf } from "./cues.ts";
import { storyFiles } from "./files.ts";
import { FULL_VOLUME } from "./settings.ts";
import type { Player } from "./state.ts";

/** The fade when a track ends because the story does, or gives way to a game's. */
const LEAVING_MS = 600;
const VOICE = { channel: "voice" };

const options = new Map<string, MusicOptions>();
const lastSounds = new WeakMap<object, Set<Sound>>();

function setTrack({ story, audio }: Player, channel: string, file: string | null, fadeMs: number): void {
  if (options.get(channel)?.fadeMs !== fadeMs) options.set(channel, { channel, fadeMs });
  const kind = channel === "loop" ? "sound" : "music";
  audio.music((file !== null && storyFiles(story).sound(kind, file)) || null, options.get(channel));
}

/** Says which tracks should be playing, and how loudly. */
export function keepSoundtrack(player: Player): void {
  const { story, audio, cabinets } = player;
  const { reading, settings } = player.state;
  const started = lastSounds.get(audio);
  // Clearing a set gives it a new table, even when it is empty.
  if (started?.size) started.clear();
  const running =
    reading?.arcade && reading.event.type === "game" ? cabinets.get(reading.event.file) : undefined;
  if (cabinets.size > 0)
    for (const cabinet of cabinets.values()) if (cabinet !== running) cabinet.silence(audio);
  const stage = reading?.stage;
  if (!stage) setTrack(player, "music", story.theme.titleMusic ?? null, LEAVING_MS);
  else if (running?.hasMusic) setTrack(player, "music", null, LEAVING_MS);
  else setTrack(player, "music", stage.music.file, stage.music.fadeMs);
  setTrack(player, "ambient", stage?.ambient.file ?? null, stage?.ambient.fadeMs ?? LEAVING_MS);
  setTrack(player, "loop", stage?.loop ?? null, 0);
  audio.volume("music", settings.music / FULL_VOLUME);
  audio.volume("ambient", settings.sound / FULL_VOLUME);
  audio.volume("loop", settings.sound / FULL_VOLUME);
  audio.volume("sound", settings.sound / FULL_VOLUME);
  audio.volume("voice", settings.voice / FULL_VOLUME);
  running?.setVolume(audio, settings.music / FULL_VOLUME);
}

/** Cuts off the voice, and starts another if there is one. */
export function speak({ story, state, audio }: Player, file: string | null): void {
  const voice = file === null ? undefined : storyFiles(story).sound("sound", file);
  if (state.voiceTicks > 0) audio.stop(VOICE.channel);
  if (voice) audio.play(voice, VOICE);
  state.voiceTicks = voice ? 1 + ticksOf(story.voices[file!] ?? 0) : 0;
}

/** Cuts off the voice and the sound effects, as when the story jumps to another moment. */
export function hush(player: Player): void {
  speak(player, null);
  player.audio.stop();
}

/** Makes a cue's sound, if it has one. A sound starts at most once a tick, however a script loops. */
export function playCue(player: Player, cue: Cue): void {
  const { story, audio } = player;
  if (!lastSounds.has(audio)) lastSounds.set(audio, new Set());
  const started = lastSounds.get(audio)!;
  if (cue.type === "voice") speak(player, cue.file);
  else if (cue.type === "stopSounds") {
    audio.stop();
    started.clear();
  } else if (cue.type === "sound") {
    const sound = storyFiles(story).sound("sound", cue.file);
    if (sound && started.size < started.add(sound).size) audio.play(sound);
  }
}
