// How the kernels' memory is laid out. Both TypeScript and AssemblyScript compile this file, so it holds
// nothing but whole-number constants.

/** Fixed scratch areas. A row area holds the widest true-colour row, and a vector to spare. */
export const FETCHED_ROW = 1024;
export const MAPPED_ROW = FETCHED_ROW + 65600;
export const COLUMN_MAP = MAPPED_ROW + 65600;
export const COLUMN_SWIZZLES = COLUMN_MAP + 65600;
export const CROSSINGS = COLUMN_SWIZZLES + 65600;
export const DIRTY_BANDS = CROSSINGS + 2112;
export const CHANGED_BOXES = DIRTY_BANDS + 16384;
export const MAX_CHANGED_BOXES = 512;
export const HEAP_START = CHANGED_BOXES + MAX_CHANGED_BOXES * 8;

/** A surface is a header of 32-bit fields, at these byte offsets, and then its rows with no gaps. */
export const WIDTH = 0;
export const HEIGHT = 4;
/** log2 of the bytes in a pixel: 0 or 2. */
export const SHIFT = 8;
/** The transparent index, or −1. */
export const KEY = 12;
export const OPACITY = 16;
/** The address of the prepared runs, or 0. */
export const RUNS = 20;
/** The address of the prepared premultiplied planes, or 0. */
export const PLANES = 24;
/** How many pixels have been drawn from it, unprepared, since it last changed. */
export const DEBT = 28;
export const HEADER_BYTES = 64;

/** Values of OPACITY: nothing is known; each pixel is solid or clear; all are solid. */
export const SOFT = 0;
export const KEYED = 1;
export const SOLID = 2;

/**
 * A command is eight 32-bit words: its operation and flags, the corners of its clipped box as `x | y << 16`,
 * a source surface, a colour or a look-up table, a position in the source, an alpha and a dither pattern.
 * Further arguments follow in MORE commands, five each. Those repeat the box, so that a comparison of two lists
 * can treat every command alike.
 */
export const COMMAND_BYTES = 32;
export const MORE_WORDS = 5;

export const MORE = 0;
export const BLIT = 1;
export const STRETCH = 2;
export const ROTATE = 3;
export const RECT = 4;
export const ELLIPSE = 5;
export const LINE = 6;
export const POLYGON = 7;
export const OPERATION = 15;

/** Flags: the source's bytes are coverage of the colour; the colour word is a table for its indices. */
export const TINT = 16;
export const TABLE = 32;
/** Flags: the colour replaces what is there, alpha and all; the source is read backward. */
export const REPLACE = 64;
export const FLIP_X = 128;
export const FLIP_Y = 256;

/** A dither pattern has a bit for each pixel of a 4×4 cell, row by row from the lowest. */
export const FULL_PATTERN = 0xffff;

/** A frame is compared and drawn in bands of 1 << BAND_SHIFT rows. */
export const BAND_SHIFT = 4;
