// What the tests read from a page, or do in it, in any browser. It is evaluated as one expression.
({
  /** The text under each highlight of a kind, in reading order within the top document. */
  marked(kind) {
    const ranges = [...(CSS.highlights.get(`plainly-${kind}`) ?? [])];
    const box = (range) => range.getBoundingClientRect();
    return ranges.sort((a, b) => box(a).top - box(b).top || box(a).left - box(b).left).map(String);
  },

  /** The first place where `text` stands within one text node, looking into shadow roots and frames too. */
  rangeOf(text, root = document.body) {
    const walker = document.createTreeWalker(root);
    for (let node; (node = walker.nextNode());) {
      const isShown = node.nodeType === Node.TEXT_NODE && !node.parentElement?.matches("script, style");
      const at = isShown ? node.data.indexOf(text) : -1;
      if (at >= 0) {
        const range = node.ownerDocument.createRange();
        range.setStart(node, at);
        range.setEnd(node, at + text.length);
        return range;
      }
      const inner = node.shadowRoot ?? node.contentDocument?.body;
      const found = inner && this.rangeOf(text, inner);
      if (found) return found;
    }
    return null;
  },

  has(text) {
    return this.rangeOf(text) !== null;
  },

  select(first, last) {
    const [from, to] = [this.rangeOf(first), this.rangeOf(last ?? first)];
    const view = from.startContainer.ownerDocument.defaultView;
    view.focus();
    view
      .getSelection()
      .setBaseAndExtent(from.startContainer, from.startOffset, to.endContainer, to.endOffset);
  },

  /** Scrolls `text` onto the screen if need be, and gives its middle. */
  middleOf(text) {
    const range = this.rangeOf(text);
    range.startContainer.parentElement?.scrollIntoView({ block: "nearest" });
    const [box] = range.getClientRects();
    const frame = range.startContainer.ownerDocument.defaultView.frameElement;
    const offset = frame?.getBoundingClientRect() ?? { x: 0, y: 0 };
    return [offset.x + box.x + box.width / 2, offset.y + box.y + box.height / 2];
  },

  /** Notes every node and its text, so that `isAsNoted` can tell the very same DOM from a lookalike. */
  note() {
    window.noted = this.nodes().map((node) => [node, node.nodeValue]);
    window.notedMarkup = document.documentElement.outerHTML;
  },

  isAsNoted() {
    const nodes = this.nodes();
    return (
      document.documentElement.outerHTML === window.notedMarkup &&
      nodes.length === window.noted.length &&
      window.noted.every(([node, text], at) => node === nodes[at] && node.nodeValue === text) &&
      CSS.highlights.size + document.adoptedStyleSheets.length === 0
    );
  },

  nodes() {
    const walker = document.createTreeWalker(document);
    const nodes = [];
    while (walker.nextNode()) nodes.push(walker.currentNode);
    return nodes;
  },

  /** Waits until observers have seen the new place, and says whether there was any further to go. */
  async scrollOn() {
    const before = scrollY;
    scrollBy(0, innerHeight);
    await new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)));
    return scrollY > before;
  },

  /** Whether the mark that the tooltip is on can be seen: on screen, with nothing over it. */
  isCurrentMarkClear() {
    const [range] = CSS.highlights.get("plainly-current");
    const { x, y, width, height } = range.getClientRects()[0];
    const holder = range.startContainer.parentElement;
    return [0.1, 0.9].every(
      (depth) => document.elementFromPoint(x + width / 2, y + height * depth) === holder,
    );
  },

  links() {
    return [...document.links].map((link) => [link.getAttribute("href"), link.textContent]);
  },
});
