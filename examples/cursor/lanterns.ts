/** The middle of each lantern's paper, and its width. The picture is painted from this list too. */
export const LANTERNS = [
  { x: 92, y: 508, size: 34 },
  { x: 268, y: 540, size: 38 },
  { x: 486, y: 512, size: 34 },
  { x: 372, y: 474, size: 28 },
  { x: 186, y: 450, size: 24 },
  { x: 548, y: 436, size: 20 },
  { x: 52, y: 418, size: 17 },
  { x: 296, y: 414, size: 16 },
  { x: 424, y: 402, size: 14 },
] as const;

/** Each lantern's cell in glows.png, and where in it the lantern's middle lies. */
export const GLOW = { w: 96, h: 128, x: 48, y: 48 } as const;
