import { MAX_NESTING } from "../limits.ts";
import { type Command, color, command } from "./command.ts";

const pair = (name: string, key: "italic" | "bold" | "dots", look: string): Command[] => {
  const shared = {
    parameters: {},
    example: `It was {#${name}}not{#/${name}} the last boat.`,
    emphasis: true,
  } as const;
  return [
    command({
      ...shared,
      name,
      help: `Starts ${look}.`,
      stage: (stage) => ({ ...stage, style: { ...stage.style, [key]: true } }),
    }),
    command({
      ...shared,
      name: `/${name}`,
      help: `Ends ${look}.`,
      stage({ style: { [key]: _, ...style }, ...stage }) {
        return { ...stage, style };
      },
    }),
  ];
};

const colorExample = "A {#color #ff6060}red{#/color} sail.";

/** The commands that mark up part of a passage. In a `.story` passage they last to its end at most. */
export const EMPHASIS_COMMANDS: readonly Command[] = [
  ...pair("i", "italic", "italics"),
  ...pair("b", "bold", "bold type"),
  ...pair("dots", "dots", "emphasis dots over each character"),
  command({
    name: "color",
    parameters: { color },
    help: "Starts text in another colour.",
    example: colorExample,
    emphasis: true,
    stage(stage, { color }) {
      const outerColors = [...(stage.style.outerColors ?? []), stage.style.color ?? null].slice(-MAX_NESTING);
      return { ...stage, style: { ...stage.style, color, outerColors } };
    },
  }),
  command({
    name: "/color",
    parameters: {},
    help: "Goes back to the colour before the last `#color`.",
    example: colorExample,
    emphasis: true,
    stage(stage) {
      const { color: _, outerColors, ...style } = stage.style;
      if (!outerColors) return stage;
      const color = outerColors.at(-1);
      const outer = outerColors.length > 1 && { outerColors: outerColors.slice(0, -1) };
      return { ...stage, style: { ...style, ...(color && { color }), ...outer } };
    },
  }),
];
