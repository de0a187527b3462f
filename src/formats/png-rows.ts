// Where assembly/png keeps its rows. AssemblyScript reads this file too, so it holds only plain numbers.

export const ROWS_AT_ONCE = 4;
/** A row of `MAX_SIDE` pixels, its lead and a last vector; and more, so that rows fall in different sets of the cache. */
export const ROW_ROOM = 16384 * 8 + 448;
export const ABOVE = 0;
export const FILTERED = ROW_ROOM;
export const RESULTS = FILTERED + ROWS_AT_ONCE * ROW_ROOM;
