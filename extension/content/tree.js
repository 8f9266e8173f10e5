// The page as it is drawn: through open shadow roots, slots and same-origin frames.
// Nodes may come from a frame's own realm, so `instanceof` is no use here.

/**
 * @param {Node} node
 * @returns {node is Element}
 */
export const isElement = (node) => node.nodeType === Node.ELEMENT_NODE;

/**
 * @param {Node} node
 * @returns {node is Text}
 */
export const isText = (node) => node.nodeType === Node.TEXT_NODE;

/**
 * @param {Element} element
 * @returns {Node[]}
 */
export function childrenOf(element) {
  if (element.shadowRoot) return [...element.shadowRoot.childNodes];
  const assigned =
    element.localName === "slot" ? /** @type {HTMLSlotElement} */ (element).assignedNodes() : [];
  return assigned.length > 0 ? assigned : [...element.childNodes];
}

/**
 * @param {Node} node
 * @returns {Element | null}
 */
export function parentOf(node) {
  const slot = /** @type {Element | Text} */ (node).assignedSlot;
  return slot ?? node.parentElement ?? /** @type {ShadowRoot | null} */ (node.parentNode)?.host ?? null;
}

/**
 * An element and those around it, innermost first, within its own document.
 * @param {Element | null} element
 */
export function* lineageOf(element) {
  for (; element; element = parentOf(element)) yield element;
}

/**
 * An element and those around it, innermost first, through frames too.
 * @param {Element | null | undefined} element
 * @returns {Element[]}
 */
export function outwardFrom(element) {
  if (!element) return [];
  return [...lineageOf(element), ...outwardFrom(element.ownerDocument.defaultView?.frameElement)];
}

/**
 * The document in a same-origin frame.
 * @param {Element | null} element
 */
export function documentIn(element) {
  const isFrame = element?.localName === "iframe" || element?.localName === "frame";
  return isFrame ? /** @type {HTMLIFrameElement} */ (element).contentDocument : null;
}

/** @param {Node} node */
export function isOnPage(node) {
  try {
    return node.isConnected && Boolean((node.ownerDocument ?? /** @type {Document} */ (node)).defaultView);
  } catch {
    // Firefox throws at any touch of a node from a frame that has gone.
    return false;
  }
}

/**
 * A rectangle measured in some frame's document, as it lies in the top window.
 * @param {DOMRect} box
 * @param {Document | null} owner
 */
export function inTopWindow(box, owner) {
  let { x, y } = box;
  for (
    let frame = owner?.defaultView?.frameElement;
    frame;
    frame = frame.ownerDocument.defaultView?.frameElement
  ) {
    const outer = frame.getBoundingClientRect();
    x += outer.x + frame.clientLeft;
    y += outer.y + frame.clientTop;
  }
  return new DOMRect(x, y, box.width, box.height);
}

/**
 * The nodes that lead from the top of the page down to `node`.
 * @param {Node} node
 */
function pathTo(node) {
  const path = [];
  /** @type {Node | null | undefined} */
  let step = node;
  for (; step; step = parentOf(step) ?? step.ownerDocument?.defaultView?.frameElement) path.unshift(step);
  return path;
}

/**
 * Compares nodes for sorting into reading order.
 * @param {Node} a
 * @param {Node} b
 */
export function inReadingOrder(a, b) {
  if (a.getRootNode() !== b.getRootNode()) {
    const [first, second] = [pathTo(a), pathTo(b)];
    const fork = first.findIndex((step, depth) => step !== second[depth]);
    [a, b] = [first[fork] ?? a, second[fork] ?? b];
  }
  if (a === b) return 0;
  return a.compareDocumentPosition(b) & Node.DOCUMENT_POSITION_FOLLOWING ? -1 : 1;
}

/**
 * The element that has the focus, however deep in shadow roots and frames.
 */
export function focusedElement() {
  let element = document.activeElement;
  for (;;) {
    const inner = (element?.shadowRoot ?? documentIn(element))?.activeElement;
    if (!inner) return element;
    element = inner;
  }
}
