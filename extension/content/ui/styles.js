// The styles of the overlay. Sizes are in px, because the page sets what a rem is.

export const STYLES = `
  :host { all: initial !important; display: contents !important; }
  * { box-sizing: border-box; }
  p { margin: 0; }

  .unseen { position: fixed; top: 0; width: 1px; height: 1px; overflow: hidden; clip-path: inset(50%); }

  .card, .notices {
    color-scheme: light dark;
    --paper: light-dark(#ffffff, #1d2427);
    --ink: light-dark(#182427, #edf2f1);
    --faint: light-dark(#55666a, #a9b8b8);
    --line: light-dark(#d3dcdc, #435054);
    --wash: light-dark(#eef4f3, #2a3438);
    --accent: light-dark(#0b6e62, #5fd4c2);
    position: fixed;
    inset: auto;
    margin: 0;
    color: var(--ink);
    font: 16px/1.45 system-ui, sans-serif;
    direction: ltr;
    overflow-wrap: anywhere;
  }
  .panel {
    padding: 8px 8px 12px 16px;
    border: 1px solid var(--line);
    border-radius: 12px;
    background: var(--paper);
    box-shadow: 0 8px 28px rgb(0 0 0 / 0.2), 0 1px 3px rgb(0 0 0 / 0.12);
  }
  .card { width: min(372px, 100vw - 16px); overflow: auto; overscroll-behavior: contain; }
  .card > :not(.top) { margin-right: 8px; }
  :focus-visible { outline: 2px solid var(--accent); outline-offset: 2px; }
  .card:focus-visible { outline-offset: -1px; }

  .top, .subject, .choices, .actions { display: flex; align-items: center; }
  .caption { flex: 1; color: var(--faint); font-size: 14px; }
  .subject { gap: 6px; }
  .original.large { font-size: 22px; font-weight: 650; line-height: 1.25; }
  .gloss { margin-top: 2px; color: var(--accent); font-weight: 600; }
  .meaning { margin-top: 4px; }
  .faint { color: var(--faint); }
  .choices { flex-wrap: wrap; gap: 6px; margin-top: 10px; }
  .choices > .faint { margin-right: 2px; font-size: 14px; }
  .actions { flex-wrap: wrap; gap: 6px; margin-top: 12px; padding-top: 12px; border-top: 1px solid var(--line); }

  button, .chip {
    min-height: 32px;
    padding: 4px 10px;
    border: 1px solid var(--line);
    border-radius: 8px;
    background: none;
    color: inherit;
    font: inherit;
  }
  button { font-size: 14px; cursor: pointer; }
  button:hover { background: var(--wash); }
  button[aria-disabled] { border-color: transparent; background: var(--wash); cursor: default; }
  .chip { padding: 3px 12px; border-color: var(--accent); border-radius: 16px; color: var(--accent); font-size: 16px; }
  .chip[aria-pressed="true"], button.primary { border-color: var(--accent); background: var(--accent); color: var(--paper); font-weight: 600; }
  .icon { flex: none; width: 32px; height: 32px; padding: 7px; border: 0; color: var(--faint); }
  .subject .icon { padding: 5px; color: var(--accent); }
  svg { display: block; fill: none; stroke: currentColor; stroke-width: 2; stroke-linecap: round; stroke-linejoin: round; }

  .notices { right: 16px; bottom: 16px; width: min(372px, 100vw - 32px); padding: 0; border: 0; background: none; overflow: visible; }
  .notice { display: flex; gap: 8px; margin-top: 8px; padding-bottom: 16px; }
  .notice > div { flex: 1; padding-top: 5px; }
  .notice strong { color: var(--accent); font-size: 14px; }
  .notice code { display: block; margin-top: 8px; padding: 8px 12px; border-radius: 8px; background: var(--wash); font: 15px ui-monospace, monospace; user-select: all; }
  .notice .primary { margin-top: 12px; padding-inline: 14px; }

  @media (forced-colors: active) { .chip[aria-pressed="true"] { border-width: 3px; } }
  @media print { .card, .notices { display: none; } }
`;
