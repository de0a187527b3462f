declare module "gifenc/dist/gifenc.js" {
  type Triple = readonly number[];
  interface FrameOptions {
    palette: readonly Triple[];
    colorDepth: number;
    /** In milliseconds. */
    delay: number;
    dispose: number;
    transparent: boolean;
    transparentIndex: number;
  }
  const gifenc: {
    GIFEncoder(): {
      writeFrame(indices: Uint8Array, width: number, height: number, options: FrameOptions): void;
      finish(): void;
      bytesView(): Uint8Array;
    };
    quantize(rgba: Uint8Array, colors: number): Triple[];
    nearestColorIndex(palette: readonly Triple[], color: Triple): number;
  };
  export default gifenc;
}
