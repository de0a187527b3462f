import { add } from "../dom.ts";

/** Adds an element that the overlay's style sheet knows by its class. */
export function styled<Tag extends keyof HTMLElementTagNameMap>(
  parent: Element,
  tag: Tag,
  name: string,
  text = "",
): HTMLElementTagNameMap[Tag] {
  return Object.assign(add(parent, tag, "", text), { className: name });
}

/** Outlines on a grid of 24. */
const ICONS = {
  play: "M8 5.5v13l11-6.5z",
  pause: "M8.5 5.5v13M15.5 5.5v13",
  back: "M6.5 6v12M18 6.5v11l-8-5.5z",
  step: "M17.5 6v12M6 6.5v11l8-5.5z",
  restart: "M5 12a7 7 0 1 0 2.3-5.2L5 9M5 4.5V9h4.5",
  redrawn: "M4 4h10v10H4zM18 10h2v10H10v-2",
  camera: "M4 8h3.5L9 5.5h6L16.5 8H20v10.5H4zM15 13a3 3 0 1 1-6 0 3 3 0 0 1 6 0",
  film: "M4 5h16v14H4zM8 5v14M16 5v14M4 9.5h4M4 14.5h4M16 9.5h4M16 14.5h4",
  save: "M12 4.5V15M7.5 10.5 12 15l4.5-4.5M5 19.5h14",
  close: "M6.5 6.5l11 11M17.5 6.5l-11 11",
};

export type Icon = keyof typeof ICONS;

export function setIcon(button: HTMLElement, icon: Icon): void {
  button.querySelector("path")!.setAttribute("d", ICONS[icon]);
}

/** A button with an icon. `label` names it for tooltips and screen readers; `caption` is shown beside the icon. */
export function iconButton(
  parent: Element,
  icon: Icon,
  label: string,
  act: () => void,
  caption = "",
): HTMLElement {
  const button = styled(parent, "button", "tool");
  button.innerHTML = '<svg viewBox="0 0 24 24" aria-hidden="true"><path/></svg>';
  if (caption) styled(button, "span", "caption", caption);
  setIcon(button, icon);
  return Object.assign(button, { title: label, ariaLabel: label, onclick: act });
}
