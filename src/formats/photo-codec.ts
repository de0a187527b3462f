/** libjpeg or libwebp, as WebAssembly. Node and pages run the very same one, so they get the same pixels. */
export interface PhotoCodec {
  /** Only the JPEG codec takes an option: whether to turn the picture as its Exif data says. */
  decode(bytes: Uint8Array, ...options: boolean[]): ImageData | null;
}

export type PhotoFormat = "jpeg" | "webp";

/** Each codec's script and WebAssembly module, less the ending. */
export const CODEC_PATHS: Readonly<Record<PhotoFormat, string>> = {
  jpeg: "@jsquash/jpeg/codec/dec/mozjpeg_dec",
  webp: "@jsquash/webp/codec/dec/webp_dec",
};

/** The format of a file, if it is one that needs a codec. */
export function photoFormatOf(bytes: Uint8Array): PhotoFormat | undefined {
  const start = String.fromCharCode(...bytes.subarray(0, 12));
  return start.startsWith("\xff\xd8") ? "jpeg" : /^RIFF.{4}WEBP/s.test(start) ? "webp" : undefined;
}

/** Starts a codec at once, from its script's default export and its module's bytes. */
export function startCodec(
  factory: (settings: object) => unknown,
  wasm: Uint8Array<ArrayBuffer>,
  printErr: (line: string) => void,
): PhotoCodec {
  const codec = {
    noInitialRun: true,
    printErr,
    locateFile: (name: string) => name,
    instantiateWasm(imports: WebAssembly.Imports, receive: (instance: WebAssembly.Instance) => void) {
      const instance = new WebAssembly.Instance(new WebAssembly.Module(wasm), imports);
      receive(instance);
      return instance.exports;
    },
  };
  factory(codec);
  return codec as unknown as PhotoCodec;
}
