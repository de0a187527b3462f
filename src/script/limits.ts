/** The largest script, in bytes. */
export const MAX_SCRIPT_BYTES = 32 * 1024 * 1024;
/** The largest save, in bytes. */
export const MAX_SAVE_BYTES = 256 * 1024 * 1024;
/** How deep blocks, and parentheses, may nest. */
export const MAX_NESTING = 64;
/** How many calls may be waiting for their `#return`. */
export const MAX_CALLS = 256;
/** How many steps may run with nothing for the player to read. */
export const MAX_SILENT_STEPS = 1_000_000;
/** The longest text that a script may compute, in UTF-16 units. */
export const MAX_STRING_LENGTH = 1_000_000;
