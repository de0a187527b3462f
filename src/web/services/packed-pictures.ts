import {
  type DecoderParcel,
  type DifferencesParcel,
  decoderRequest,
  fromDifferences,
  type PhotoParcel,
} from "../../formats/packed-picture.ts";
import type { Parcel } from "../../formats/parcel.ts";
import type { PhotoFormat } from "../../formats/photo-codec.ts";
import type { AssetRequest } from "../../game/asset.ts";
import type { Part } from "../part.ts";

type Decode = (photo: PhotoParcel) => Promise<Parcel>;

/** Turns the pictures that `build` packed back into pixels, as they arrive. Photographs are decoded by a worker. */
export const packedPictures: Part = (player) => {
  const { source, signal } = player;
  const decoders: Partial<Record<PhotoFormat, Promise<Decode>>> = {};

  async function startDecoder(format: PhotoFormat): Promise<Decode> {
    const { script, wasm } = (await source(decoderRequest(format))) as DecoderParcel;
    signal.throwIfAborted();
    const worker = new Worker(URL.createObjectURL(new Blob([script], { type: "text/javascript" })));
    signal.addEventListener("abort", () => worker.terminate());
    worker.onerror = ({ message = "this page does not allow workers" }) =>
      player.fail(new Error(`A picture could not be decoded: ${message}`));
    worker.postMessage(wasm);
    return (photo) =>
      new Promise((resolve) => {
        const { port1, port2 } = new MessageChannel();
        port1.onmessage = ({ data }) => {
          port1.close();
          resolve(data);
        };
        worker.postMessage(photo, [port2]);
      });
  }

  async function unpack(request: AssetRequest): Promise<Parcel> {
    const parcel = (await source(request)) as PhotoParcel | DifferencesParcel;
    if ("differences" in parcel)
      return { width: parcel.width, height: parcel.height, rgba: fromDifferences(parcel) };
    if (!("photo" in parcel)) return parcel;
    decoders[parcel.photo] ??= startDecoder(parcel.photo);
    return (await decoders[parcel.photo]!)(parcel);
  }

  player.source = (request) => (request.kind === "image" ? unpack(request) : source(request));
  return undefined;
};
