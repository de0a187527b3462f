import { type PlayableSong, type Song, SYNTHESISER } from "../../formats/sound-parcel.ts";
import { type Cue, type Player, type SpeakerHost, settleLoop } from "./clip.ts";
import type { SynthAnswer, SynthOrder } from "./synth-messages.ts";

// A worker renders songs in chunks, which are queued end to end on the audio clock. Unlike a worklet, that
// works from a file on disk and on plain http, and a slow moment in the synthesiser is not heard.
const CHUNK_FRAMES = 16_384;
/** About two seconds, which is how long the page may stall. */
const CHUNKS_AHEAD = 6;
/** Time for the first chunk to reach the audio thread before it is due. */
const LEAD_SECONDS = 0.04;
/** The rates at which the synthesiser's filters and effects work. */
const SYNTH_HZ = { lowest: 8000, highest: 192_000 };
/** About what an event takes in memory. */
const EVENT_BYTES = 100;

interface Synthesiser {
  readonly worker: Worker;
  readonly listeners: Map<number, (answer: SynthAnswer) => void>;
}

const synthesisers = new WeakMap<BaseAudioContext, Promise<Synthesiser>>();
let playings = 0;

async function startSynthesiser({ source, signal }: SpeakerHost): Promise<Synthesiser> {
  const code = (await source(SYNTHESISER)) as Uint8Array<ArrayBuffer>;
  signal.throwIfAborted();
  const url = URL.createObjectURL(new Blob([code], { type: "text/javascript" }));
  const worker = new Worker(url);
  signal.addEventListener("abort", () => worker.terminate());
  // Its first message says that it is ready.
  await new Promise((resolve, reject) => {
    worker.onmessage = resolve;
    worker.onerror = (event) => reject(new Error(event.message ?? "this page does not allow workers"));
  }).finally(() => URL.revokeObjectURL(url));
  const listeners: Synthesiser["listeners"] = new Map();
  worker.onmessage = ({ data }: MessageEvent<SynthAnswer>) => listeners.get(data.id)?.(data);
  return { worker, listeners };
}

function stream(
  { worker, listeners }: Synthesiser,
  { song, soundFont }: { song: Song; soundFont: Uint8Array },
  output: AudioNode,
  cue: Cue,
  host: SpeakerHost,
): () => void {
  const { context } = output;
  const { sampleRate } = context;
  const id = playings++;
  const send = (order: SynthOrder) => worker.postMessage(order);
  const askForChunk = () => send({ type: "render", id, frames: CHUNK_FRAMES });
  const queued = new Set<AudioBufferSourceNode>();
  let nextFrame = 0;

  function close(): void {
    listeners.delete(id);
    send({ type: "stop", id });
  }

  listeners.set(id, (answer) => {
    if ("failure" in answer) {
      close();
      host.report(new Error(`The MIDI synthesiser failed: ${answer.failure}`));
      return cue.ended();
    }
    if (answer.last) close();
    const buffer = context.createBuffer(2, CHUNK_FRAMES, sampleRate);
    buffer.copyToChannel(answer.left, 0);
    buffer.copyToChannel(answer.right, 1);
    const node = context.createBufferSource();
    node.buffer = buffer;
    node.connect(output);
    node.onended = () => {
      queued.delete(node);
      if (answer.last) cue.ended();
      else if (listeners.has(id)) askForChunk();
    };
    // At the start, or if the queue ran dry, the song goes on from now.
    if (nextFrame <= context.currentTime * sampleRate)
      nextFrame = Math.ceil((context.currentTime + LEAD_SECONDS) * sampleRate);
    node.start(nextFrame / sampleRate);
    nextFrame += CHUNK_FRAMES;
    queued.add(node);
  });

  send({
    type: "start",
    id,
    song,
    soundFont,
    // Rendered at half the device's rate, a song plays twice as fast.
    sampleRate: Math.min(Math.max(sampleRate / cue.rate, SYNTH_HZ.lowest), SYNTH_HZ.highest),
    loop: cue.loop && settleLoop(cue.loop, song.loop, song.durationMs),
  });
  for (let chunk = 0; chunk < CHUNKS_AHEAD; chunk++) askForChunk();
  return () => {
    close();
    for (const node of queued) node.stop();
  };
}

/** Plays MIDI. The synthesiser is fetched with the first song. */
export const midi: Player<PlayableSong> = async (song, context, host) => {
  const starting = synthesisers.get(context) ?? startSynthesiser(host);
  synthesisers.set(context, starting);
  starting.catch(() => synthesisers.delete(context));
  const [synthesiser, parcel] = await Promise.all([starting, host.source(song.soundFont)]);
  // A copy, because sending a view to the worker would send all that lies behind it.
  const soundFont = new Uint8Array(parcel as Uint8Array);
  return {
    bytes: soundFont.length + song.events.length * EVENT_BYTES,
    start: (output, cue) => stream(synthesiser, { song, soundFont }, output, cue, host),
  };
};
