import type { Part } from "../part.ts";

/** The parts that a game can name in its `services`. Each is fetched only by a game that does. */
export const services: Record<string, Part> = {
  device: async (player) => (await import("./device.ts")).device(player),
  files: async (player) => (await import("./files.ts")).files(player),
  mirror: async (player) => (await import("./mirror.ts")).mirror(player),
  "picture-drop": async (player) => (await import("./picture-drop.ts")).pictureDrop(player),
};
