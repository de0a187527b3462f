/** Every colour of the game. A numbered run goes from dark to light. */
export const palette = {
  night: "#070b1a",
  panel0: "#0c1228",
  panel1: "#131b38",
  panel2: "#1d2850",
  panel3: "#33427a",
  steel: "#6b7bb5",
  mist: "#b4c2e8",
  white: "#ffffff",
  apron0: "#0a2630",
  apron1: "#0c303a",
  apron2: "#0e3b43",
  apron3: "#11474c",
  apron4: "#145355",
  apron5: "#18605e",
  apron6: "#1d6d67",
  court0: "#122458",
  court1: "#152d6c",
  court2: "#183781",
  court3: "#1c4296",
  court4: "#214eaa",
  court5: "#275bbd",
  court6: "#2f69cf",
  line0: "#6f8fcb",
  line1: "#93b0e2",
  line2: "#bcd2f5",
  coral0: "#8f2743",
  coral1: "#f2545b",
  coral2: "#ffab94",
  aqua0: "#0f7387",
  aqua1: "#2ee0d9",
  aqua2: "#b5fff1",
  ball0: "#6f8f1c",
  ball1: "#b5d631",
  ball2: "#ecff5a",
  amber0: "#c9701c",
  amber1: "#ffbe3c",
} as const;

export type Color = keyof typeof palette;

/** The rows of font.bmp, from the top. */
export const FONT_ROWS = ["white", "coral", "aqua", "ball", "amber", "steel"] as const;
