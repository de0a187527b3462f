import type { PhotoParcel } from "../../formats/packed-picture.ts";
import { startCodec } from "../../formats/photo-codec.ts";

/** Runs in a worker. Its first message is the codec's module; each later one is a photograph, answered on its port. */
export function servePhotos(factory: (settings: object) => unknown): void {
  self.onmessage = ({ data: wasm }) => {
    const codec = startCodec(factory, wasm, () => {});
    self.onmessage = ({ data: { photo, bytes }, ports: [port] }: MessageEvent<PhotoParcel>) => {
      const { width, height, data } = photo === "jpeg" ? codec.decode(bytes, true)! : codec.decode(bytes)!;
      port!.postMessage({ width, height, rgba: new Uint8Array(data.buffer) }, [data.buffer]);
    };
  };
}
