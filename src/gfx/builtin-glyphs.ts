/** The built-in font's cell: a glyph of 5×7, a column to part it from the next, and a row for descenders. */
export const BUILTIN_CELL = { width: 6, height: 8 };

/** Printable ASCII, from the space on. Each base-32 digit is a row of five pixels, from the top. */
const GLYPHS = `0 4444404 aa aavavaa 4fke5u4 pp248jj cik8lid 44 2488842 8422248 04lel4 044v44 00000448 000v 0000004
11248gg ehjlphe 4c4444e eh168gv eh161he 26aiv22 vgu11he 68guhhe v124444 ehhehhe ehhf12c 0040004 00400448
1248421 00v0v g84248g eh12404 ehnlngf ehhvhhh uhhuhhu ehggghe uhhhhhu vgguggv vgguggg ehgnhhf hhhvhhh e44444e
1111hhe hikokih ggggggv hrllhhh hpljhhh ehhhhhe uhhuggg ehhhlid uhhukih ehge1he v444444 hhhhhhe hhhhaa4
hhhllrh hha4ahh hha4444 v1248gv e88888e gg84211 e22222e 4ah 0000000v 84 00e1fhf gguhhhu 00fgggf 11fhhhf
00ehvgf 68u8888 00fhhf1e gguhhhh 40c444e 206222ic gghisih c444446 00qllll 00uhhhh 00ehhhe 00uhhugg 00fhhf11
00mpggg 00fge1u 88u8886 00hhhhf 00hhha4 00hllla 00ha4ah 00hhhf1e 00v248v 3448443 4444444 o44244o 008l2`;

/** The glyphs side by side, as a byte of coverage for each pixel. */
export function builtinStrip(): { width: number; coverage: Uint8Array } {
  const glyphs = GLYPHS.split(/\s/);
  const width = glyphs.length * BUILTIN_CELL.width;
  const coverage = Uint8Array.from({ length: width * BUILTIN_CELL.height }, (_, at) => {
    const glyph = glyphs[Math.floor((at % width) / BUILTIN_CELL.width)]!;
    const row = Number.parseInt(glyph[Math.floor(at / width)] ?? "0", 32);
    return (row << (at % BUILTIN_CELL.width)) & 16 ? 255 : 0;
  });
  return { width, coverage };
}
