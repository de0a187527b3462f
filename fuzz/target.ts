/** Each module in targets/ exports these. */
export interface Target {
  /** Small valid inputs to start from. */
  seeds(): readonly (Uint8Array | string)[] | Promise<readonly (Uint8Array | string)[]>;
  /** Words of the format, to be spliced in. */
  readonly words?: readonly string[];
  /** Whatever the bytes, this must soon return or throw an InputError. */
  run(input: Uint8Array): unknown;
}
