/** The development page's style sheet. Nothing in it reaches the elements that a game adds. */
export const STYLE = `
.dev {
  --panel: #14161f; --raised: #222636; --line: #2a2f42; --ink: #e6e9f5; --dim: #98a0bd; --accent: #8fa8ff;
  --mono: ui-monospace, "Cascadia Code", Menlo, Consolas, "DejaVu Sans Mono", monospace;
  display: grid; height: 100%; grid-template: "view side" minmax(0, 1fr) "bar bar" auto / minmax(0, 1fr) auto;
  color: var(--ink); font: 13px/1.45 system-ui, sans-serif; color-scheme: dark;
}
.view { grid-area: view; position: relative; }
.stage { position: absolute; inset: 0; }
.tint { position: absolute; inset: 0; width: 100%; height: 100%; image-rendering: pixelated; pointer-events: none; }
.tool, .row, .opener { font: inherit; color: inherit; background: none; border: 0; cursor: pointer; }
:is(.tool, .row, .opener, .timeline):focus-visible { outline: 2px solid var(--accent); outline-offset: -2px; }

.opener {
  position: absolute; z-index: 20; top: 0; left: 50%; translate: -50%; padding: 2px 12px 4px;
  border-radius: 0 0 8px 8px; background: #222636e6; font-size: 12px; opacity: 0; transition: opacity .25s;
}
.opener:is(.near, :hover, :focus-visible) { opacity: 1; }
.open .opener, .dev:not(.open) :is(.side, .bar) { display: none; }

.side {
  grid-area: side; display: flex; flex-direction: column; width: 300px; min-height: 0;
  background: var(--panel); border-left: 1px solid var(--line);
}
.side h2 {
  display: flex; justify-content: space-between; margin: 16px 16px 8px;
  color: var(--dim); font-size: 11px; font-weight: 600; letter-spacing: .09em; text-transform: uppercase;
}
.note { font: 11px/1.45 var(--mono); letter-spacing: 0; text-transform: none; }
.figures { display: grid; grid-template-columns: 1.15fr 1.1fr .8fr; margin: 0 16px; }
.figures b { display: block; font-size: 18px; font-weight: 600; font-variant-numeric: tabular-nums; }
.figures small { color: var(--dim); }
.chart { flex: none; height: 44px; margin: 10px 16px 4px; border-radius: 6px; background: #0c0d13; }
.tree { flex: 1; overflow: auto; padding-bottom: 12px; font: 12px/1.75 var(--mono); }
.row { display: flex; width: 100%; padding: 0 12px 0 0; text-align: left; white-space: pre; }
.row:disabled { cursor: default; }
.row:enabled:hover { background: var(--raised); }
.row::before { flex: none; width: 14px; color: var(--dim); content: ""; }
.row[aria-expanded=false]::before { content: "▸"; }
.row[aria-expanded=true]::before { content: "▾"; }
.row .name { margin-right: 10px; }
.row .value { overflow: hidden; color: var(--dim); text-overflow: ellipsis; }
.row .number { color: #ffc861; }
.row .string { color: #6fe3c1; }
.row .boolean { color: #f5a3ff; }

.bar {
  grid-area: bar; display: flex; flex-wrap: wrap; align-items: center; gap: 4px; padding: 8px 12px;
  background: var(--panel); border-top: 1px solid var(--line);
}
.bar[inert] > * { opacity: .5; }
.tool { display: flex; align-items: center; gap: 6px; height: 34px; padding: 0 8px; border-radius: 8px; }
.tool:hover { background: var(--raised); }
.tool svg { width: 18px; fill: none; stroke: currentColor; stroke-width: 1.8; stroke-linecap: round; stroke-linejoin: round; }
.tool.main { border-radius: 50%; background: var(--accent); color: #10121a; }
.tool.main svg { fill: currentColor; stroke-width: 3; }
.tool[aria-pressed=true] { background: #ff4fa330; color: #ff9ccb; }
.timeline {
  flex: 1 1 60px; min-width: 0; height: 26px; margin: 0 10px; appearance: none; cursor: pointer;
  background: linear-gradient(90deg, var(--accent) var(--played), var(--line) 0) center / 100% 4px no-repeat;
}
.timeline::-webkit-slider-thumb { width: 14px; height: 14px; border-radius: 50%; background: #fff; appearance: none; }
.timeline::-moz-range-thumb { width: 14px; height: 14px; border: 0; border-radius: 50%; background: #fff; }
.clock { min-width: 21ch; color: var(--dim); font: 12px var(--mono); }

.problems {
  position: absolute; z-index: 19; inset: 28px 16px 16px; display: flex; flex-direction: column; gap: 10px;
  pointer-events: none;
}
.card {
  max-width: min(100%, 960px); overflow: auto; box-sizing: border-box; pointer-events: auto;
  border: 1px solid var(--line); border-left: 4px solid var(--tone); border-radius: 10px;
  background: #14161ff5; box-shadow: 0 12px 40px #000a;
}
.card.errors { --tone: #ff7a90; align-self: center; }
.card.errors[open] { width: 100%; }
.card.warnings { --tone: #ffc861; align-self: start; max-height: 30%; }
.card summary { padding: 8px 16px; color: var(--tone); font-weight: 600; cursor: pointer; }
.listing { padding: 0 16px 14px; font: 13px/1.5 var(--mono); }
.listing .cause { margin: 8px 0 4px; white-space: pre-wrap; overflow-wrap: anywhere; }
.listing :is(.source, .caret) { color: var(--dim); white-space: pre; }
.listing .caret { color: var(--tone); }
.toast {
  position: absolute; z-index: 20; bottom: 16px; left: 50%; translate: -50%; padding: 8px 16px;
  border: 1px solid var(--line); border-radius: 18px; background: var(--raised); pointer-events: none;
}
.toast:empty { display: none; }

@media (max-width: 760px) {
  .dev { grid-template: "view" minmax(0, 1fr) "side" auto "bar" auto / minmax(0, 1fr); }
  .side { width: auto; height: 35vh; border-left: 0; }
  .caption, .chart { display: none; }
}`;
