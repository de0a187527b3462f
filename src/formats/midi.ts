// The synthesiser has a reader too, but it pads a cut-off file with zeros, believes any size that it is told, and
// ends a song at its last note, so that a loop loses the rest of its bar.
import { ByteReader, damaged } from "./byte-reader.ts";
import type { Song, SongEvent } from "./sound-parcel.ts";

const STATUS = { controller: 0xb0, program: 0xc0, pressure: 0xd0, exclusive: 0xf0, escape: 0xf7, meta: 0xff };
const META = { marker: 0x06, port: 0x21, endOfTrack: 0x2f, tempo: 0x51 };
/** The data bytes of the messages that belong on a cable, and sometimes stray into a file. */
const CABLE_MESSAGES: Readonly<Record<number, number>> = { 241: 1, 242: 2, 243: 1 };
/** Game music marks where its loop starts with this controller. */
const LOOP_CONTROLLER = 111;
const MOST_PORTS = 4;
/** Some editors put the end of a track minutes after its last note. */
const LONGEST_CLOSING_REST_MS = 8000;

type TrackEvent = { readonly tick: number } & (
  | { readonly type: "message"; readonly port: number; readonly bytes: readonly [number, ...number[]] }
  | { readonly type: "tempo"; readonly msPerBeat: number }
  | { readonly type: "loopstart" | "loopend" | "end" }
);

/** A number in seven bits a byte. */
function readQuantity(reader: ByteReader): number {
  for (let value = 0, count = 0; count < 4; count++) {
    const byte = reader.u8();
    value = (value << 7) | (byte & 0x7f);
    if (byte < 0x80) return value;
  }
  throw damaged(reader.name, "a time or length in it is too long");
}

/** Adds a track's events to the list, and gives the tick on which it ends. */
function readTrack(reader: ByteReader, startTick: number, events: TrackEvent[]): number {
  let [tick, port, running] = [startTick, 0, 0];
  while (reader.left > 0) {
    tick += readQuantity(reader);
    const status = reader.data[reader.at]! < 0x80 ? running : reader.u8();
    if (status === 0) throw damaged(reader.name, "a track starts in the middle of a message");
    if (status === STATUS.meta) {
      const type = reader.u8();
      if (type === META.endOfTrack) break;
      const data = reader.bytes(readQuantity(reader));
      const number = data.reduce((value, byte) => value * 256 + byte, 0);
      if (type === META.port && data.length === 1) port = number;
      else if (type === META.tempo && data.length === 3 && number > 0)
        events.push({ tick, type: "tempo", msPerBeat: number / 1000 });
      else if (type === META.marker) {
        const text = new TextDecoder().decode(data).replace(/[\s_]/g, "").toLowerCase();
        if (text === "loopstart" || text === "loopend") events.push({ tick, type: text });
      }
    } else if (status === STATUS.exclusive || status === STATUS.escape) {
      const data = reader.bytes(readQuantity(reader));
      if (status === STATUS.exclusive) events.push({ tick, type: "message", port, bytes: [status, ...data] });
    } else if (status > STATUS.exclusive) reader.skip(CABLE_MESSAGES[status] ?? 0);
    else {
      running = status;
      const kind = status & 0xf0;
      const count = kind === STATUS.program || kind === STATUS.pressure ? 1 : 2;
      // Editors let a velocity or volume run over 127, and players take it as the most.
      const data = Array.from(reader.bytes(count), (byte) => Math.min(byte, 0x7f));
      if (kind === STATUS.controller && data[0] === LOOP_CONTROLLER) events.push({ tick, type: "loopstart" });
      else events.push({ tick, type: "message", port, bytes: [status, ...data] });
    }
  }
  events.push({ tick, type: "end" });
  return tick;
}

/** Turns ticks into time. With its top bit set, `division` counts film frames, and tempo has no say. */
function toSong(trackEvents: TrackEvent[], division: number): Song {
  const byFrames = division >= 0x8000;
  const framesPerSecond = 256 - (division >> 8) === 29 ? 29.97 : 256 - (division >> 8);
  let msPerTick = byFrames ? 1000 / framesPerSecond / (division & 0xff) : 500 / division;
  let [tempoTick, tempoMs] = [0, 0];
  const events: SongEvent[] = [];
  const marks: { loopstart?: number; loopend?: number; end?: number } = {};
  for (const event of trackEvents.sort((a, b) => a.tick - b.tick)) {
    const ms = tempoMs + (event.tick - tempoTick) * msPerTick;
    const rounded = Math.round(ms * 1000) / 1000;
    if (event.type === "message") events.push([rounded, 16 * (event.port % MOST_PORTS), ...event.bytes]);
    else if (event.type !== "tempo") marks[event.type] = rounded;
    else if (!byFrames) [tempoTick, tempoMs, msPerTick] = [event.tick, ms, event.msPerBeat / division];
  }
  const durationMs = Math.min(marks.end ?? 0, (events.at(-1)?.[0] ?? 0) + LONGEST_CLOSING_REST_MS);
  const marked = marks.loopstart !== undefined || marks.loopend !== undefined;
  const loop = marked ? { startMs: marks.loopstart ?? 0, endMs: marks.loopend ?? durationMs } : undefined;
  return { format: "song", events, durationMs, loop };
}

/** Reads a standard MIDI file of type 0, 1 or 2. The tracks of type 2 play one after another. */
export function readMidi(bytes: Uint8Array, name: string): Song {
  const reader = new ByteReader(bytes, name);
  const readChunk = () => ({
    tag: reader.tag(4),
    body: new ByteReader(reader.bytes(reader.u32(false)), name),
  });
  const { tag, body: header } = readChunk();
  if (tag !== "MThd" || header.left < 6) throw damaged(name, "it has no MIDI header");
  const [type, trackCount, division] = [header.u16(false), header.u16(false), header.u16(false)];
  if (type > 2) throw damaged(name, `there is no MIDI of type ${type}`);
  if (trackCount === 0) throw damaged(name, "it has no tracks");
  if ((division >= 0x8000 ? division & 0xff : division) === 0)
    throw damaged(name, "its ticks have no length");
  const events: TrackEvent[] = [];
  for (let read = 0, endTick = 0; read < trackCount; ) {
    const chunk = readChunk();
    if (chunk.tag !== "MTrk") continue;
    endTick = readTrack(chunk.body, type === 2 ? endTick : 0, events);
    read++;
  }
  return toSong(events, division);
}
