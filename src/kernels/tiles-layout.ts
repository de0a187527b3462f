// What src/tiles and assembly/tiles agree on. Both languages compile this file.

/**
 * A TILES command's source is an atlas with a slot in each row. A slot is a header of 16-bit fields, at these byte
 * offsets, and then a tile's rows with no gaps. Only the rows from SLOT_TOP up to SLOT_BOTTOM hold anything.
 */
export const SLOT_TOP = 0;
export const SLOT_BOTTOM = 2;
/** Whether those rows have clear pixels, and the value of each byte of one. */
export const SLOT_KEYED = 4;
export const SLOT_KEY = 6;
export const SLOT_HEADER_BYTES = 16;

/**
 * The command's colour is its tiles' `width | height << 16`, and its pattern is how many there are in a row. Its
 * arguments are each cell's slot in 16 bits, row by row, with 0 for none.
 */
export const CELLS_IN_RECORD = 6;
