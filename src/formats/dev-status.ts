/** What the development server tells its pages whenever a project has been read again. */
export interface DevStatus {
  /** The address of the game's module, which is new each time. There is none if it could not be built. */
  readonly module?: string;
  /** Names the game's records, unless it names them itself. */
  readonly id?: string;
  /** Each is ready to show, with its source line. */
  readonly errors: readonly string[];
  readonly warnings: readonly string[];
}
