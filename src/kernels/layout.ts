// How the kernels' memory is laid out. Both TypeScript and AssemblyScript compile this file, so it holds
// nothing but whole-number constants.

/** Fixed scratch areas. A row area holds the widest true-colour row, and a vector to spare. */
export const FETCHED_ROW = 1024;
export const MAPPED_ROW = FETCHED_ROW + 65600;
export const COLUMN_MAP = MAPPED_ROW + 65600;
export const COLUMN_SWIZZLES = COLUMN_MAP + 65600;
export const DIRTY_BANDS = COLUMN_SWIZZLES + 65600;
export const CHANGED_BOXES = DIRTY_BANDS + 16384;
export const MAX_CHANGED_BOXES = 512;
export const SPOT_LISTS = CHANGED_BOXES + MAX_CHANGED_BOXES * 8;
export const SPOT_LIST_WORDS = 32768;
export const HEAP_START = SPOT_LISTS + SPOT_LIST_WORDS * 4;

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
/** The address of the prepared list of vectors, or 0, and the target's stride that it was made for. */
export const VECTORS = 32;
export const VECTOR_STRIDE = 36;
export const HEADER_BYTES = 64;

/** Values of OPACITY: nothing is known; each pixel is solid or clear; all are solid. */
export const SOFT = 0;
export const KEYED = 1;
export const SOLID = 2;

/**
 * A list is made of records of four 32-bit words. A command's first record holds its operation in the low bits of
 * its source's address, the corners of its clipped box as `x | y << 16`, and where the first of them lies in the
 * source. That is all of a PLAIN blit, and of a SOLID_FILL, whose last word is the colour that replaces its box.
 * Other commands go on in MORE records, which hold the distance back to the first one, and then three words each:
 * a colour or a table, `flags | alpha << 16`, a dither pattern, and any further arguments.
 */
export const RECORD_BYTES = 16;
export const MORE_WORDS = 3;

export const MORE = 0;
export const PLAIN = 1;
export const BLIT = 2;
export const STRETCH = 3;
export const ROTATE = 4;
export const RECT = 5;
export const ELLIPSE = 6;
export const LINE = 7;
export const POLYGON = 8;
export const TILES = 9;
export const SOLID_FILL = 10;
/**
 * A note is a plain blit as it was called, until `resolve` makes a command of it. Its first record holds only the
 * operation and source, and each later one two doubles: x and y, and for a part its corner and then its size.
 */
export const NOTE = 14;
export const PART_NOTE = 15;
export const OPERATION = 15;

/** Flags: the source's bytes are coverage of the colour; the colour word is a table for its indices. */
export const TINT = 16;
export const TABLE = 32;
/** Flags: tiles hide all that is under them; the source is read backward. */
export const COVERING = 64;
export const FLIP_X = 128;
export const FLIP_Y = 256;

/** A dither pattern has a bit for each pixel of a 4×4 cell, row by row from the lowest. */
export const FULL_PATTERN = 0xffff;

/** A frame is compared and drawn in bands of 1 << BAND_SHIFT rows. */
export const BAND_SHIFT = 4;
