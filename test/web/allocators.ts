import { Session } from "node:inspector/promises";

/** Which numbers get boxed depends on what has been compiled by then. These make that the same in every run. */
export const STEADY_V8 = [
  "--no-concurrent-recompilation",
  "--no-concurrent-sparkplug",
  "--sampling-heap-profiler-suppress-randomness",
];
export const FRAMES = 1000;
/** Less than the smallest object. What is left is the odd number that V8 boxes, and the profiler's own. */
const MOST_BYTES = 10;
/** For frames that work with fractions: two boxed numbers, which is less than a rectangle or a closure. */
export const MOST_WITH_FRACTIONS = 40;

/** Each function of the engine that allocates on every frame, with its bytes. Warming up may take a few rounds. */
export async function allocators(post, runFrames, most = MOST_BYTES) {
  let found = {};
  for (let round = 0; round < 12; round++) {
    await runFrames();
    await post("HeapProfiler.startSampling", {
      samplingInterval: 64,
      includeObjectsCollectedByMajorGC: true,
      includeObjectsCollectedByMinorGC: true,
    });
    await runFrames();
    const bytes = {};
    const walk = ({ callFrame, selfSize, children }, caller) => {
      const name = callFrame.url ? !callFrame.url.startsWith("node:") && callFrame.functionName : caller;
      if (name) bytes[name] = (bytes[name] ?? 0) + selfSize / FRAMES;
      for (const child of children) walk(child, name);
    };
    walk((await post("HeapProfiler.stopSampling")).profile.head);
    found = Object.fromEntries(Object.entries(bytes).filter(([, size]) => size > most));
    if (Object.keys(found).length === 0) break;
  }
  return found;
}

export async function allocatorsInNode(step, most) {
  const session = new Session();
  session.connect();
  const runFrames = () => {
    for (let frame = 0; frame < FRAMES; frame++) step();
  };
  const found = await allocators(session.post.bind(session), runFrames, most);
  session.disconnect();
  return found;
}
