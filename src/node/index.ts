export type { Picture } from "../formats/picture.ts";
export { encodePng } from "../formats/png-writer.ts";
export type { Replay } from "../game/replay.ts";
export { formatReplay } from "../game/replay-file.ts";
export type { Records } from "../game/session.ts";
export { decodeImage } from "./decode-image.ts";
export { expectPicture, expectPictureFile } from "./picture-assertions.ts";
export type { Run } from "./run.ts";
export { type SimulateOptions, simulate } from "./simulate.ts";
