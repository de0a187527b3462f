import type { Part } from "../part.ts";

/** The parts that a game can name in its `services`. Each is fetched only by a game that does. */
export const services: Record<string, Part> = {
  "picture-drop": async (player) => (await import("./picture-drop.ts")).pictureDrop(player),
};
