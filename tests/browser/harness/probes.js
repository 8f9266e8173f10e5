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
      CSS.highlights.size + document.adoptedStyleSheets.length + document.getAnimations().length === 0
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

  scrollTo(selector, further) {
    scrollBy(0, document.querySelector(selector).getBoundingClientRect().top + further);
  },

  scrollWithin(selector, top) {
    document.querySelector(selector).scrollTop = top;
  },

  labelElements() {
    const all = document.querySelector("plainly-glosses")?.shadowRoot.querySelectorAll("b") ?? [];
    return [...all].filter((label) => {
      const { top, bottom } = label.getBoundingClientRect();
      return bottom > 0 && top < innerHeight && label.checkVisibility({ visibilityProperty: true });
    });
  },

  /** Each label on the screen, with the glossed word that it stands on, or null if it has strayed. */
  labels() {
    const ranges = [...(CSS.highlights.get("plainly-glossed") ?? [])];
    const found = this.labelElements().map((label) => {
      const box = label.parentElement.getBoundingClientRect();
      const shared = (word) => Math.min(word.right, box.right) - Math.max(word.left, box.left);
      const isUnder = (word) =>
        Math.abs(word.top - box.bottom) < 1 && shared(word) >= Math.min(word.width, box.width) / 2 - 1;
      const under = ranges.filter((range) => [...range.getClientRects()].some(isUnder));
      const most = (range) => Math.max(...[...range.getClientRects()].filter(isUnder).map(shared));
      const [word] = under.sort((a, b) => most(b) - most(a));
      return { box, pair: [word?.toString().replace(/\s+/g, " ") ?? null, label.textContent] };
    });
    return found.sort((a, b) => a.box.top - b.box.top || a.box.left - b.box.left).map(({ pair }) => pair);
  },

  /** The labels that lie on another label or on the page's text. */
  collisions() {
    const labels = this.labelElements().map((label) => label.parentElement);
    const text = this.nodes().flatMap((node) => {
      if (node.nodeType !== Node.TEXT_NODE || !node.data.trim()) return [];
      const range = new Range();
      range.selectNodeContents(node);
      return [...range.getClientRects()];
    });
    const meet = (a, b) =>
      Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1 &&
      Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 2;
    const boxes = labels.map((label) => label.getBoundingClientRect());
    return labels
      .filter((_, at) => [...text, ...boxes.toSpliced(at, 1)].some((box) => meet(box, boxes[at])))
      .map((label) => label.textContent);
  },

  links() {
    return [...document.links].map((link) => [link.getAttribute("href"), link.textContent]);
  },
});
