// Modal dialogs and full screen. Everything outside them is inert, our own buttons too.

import { documentIn, focusedElement, lineageOf, outwardFrom } from "../tree.js";

const BLOCKING = "dialog:modal, :fullscreen";
const CHILDLESS = "video, audio, img, canvas, svg, object, embed, iframe, frame";

/** The modal dialog or full-screen element that the reader is held in, however deep in shadow roots. */
export function topLayer() {
  // Neither the pointer nor the focus can reach what is inert, so both lead to the topmost layer.
  const leads = [
    elementInMiddle(),
    focusedElement(),
    [...document.querySelectorAll(BLOCKING)].at(-1) ?? null,
  ];
  return leads.flatMap((lead) => outwardFrom(lead).filter(blocksTheWindow))[0] ?? null;
}

/**
 * Where an element of ours must stand to be of use.
 * @returns {Element | ShadowRoot}
 */
export function usableParent() {
  const layer = topLayer();
  const holder = documentIn(layer)?.documentElement ?? layer;
  if (!holder || holder.matches(CHILDLESS)) return document.documentElement;
  return holder.shadowRoot ?? holder;
}

/**
 * A dialog in a frame blocks only that frame, unless the frame fills the screen.
 * @param {Element} element
 */
function blocksTheWindow(element) {
  const frame = element.ownerDocument.defaultView?.frameElement;
  return element.matches(BLOCKING) && (!frame || frame.matches(":fullscreen"));
}

function elementInMiddle() {
  const [x, y] = [innerWidth / 2, innerHeight / 2];
  let element = document.elementFromPoint(x, y);
  for (;;) {
    const inner = element?.shadowRoot?.elementFromPoint(x, y);
    if (!inner || inner === element || !lineageOf(inner).some((outer) => outer === element)) return element;
    element = inner;
  }
}
