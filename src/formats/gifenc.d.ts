declare module "gifenc/dist/gifenc.js" {
  type Triple = readonly number[];
  const gifenc: {
    quantize(rgba: Uint8Array, colors: number): Triple[];
    nearestColorIndex(palette: readonly Triple[], color: Triple): number;
  };
  export default gifenc;
}
