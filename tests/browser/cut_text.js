// Text on show that cannot be read whole: clipped, outside its box, split in a word, or covered.
() => {
  const SLACK = 1.5;
  const faults = new Set();
  const report = (problem, text) => faults.add(`${JSON.stringify(text.trim())} ${problem}`);
  const nameOf = (box) => `<${box.localName} ${box.id || box.getAttribute("class") || ""}>`;

  function* boxesAround(element) {
    for (let box = element; box !== document.body; box = box.parentElement) yield box;
  }

  const isShown = (element) =>
    element.checkVisibility({ visibilityProperty: true }) &&
    !element.closest("svg, select") &&
    ![...boxesAround(element)].some((box) => getComputedStyle(box).clipPath !== "none");

  function linesOf(node, start = 0, end = node.length) {
    const range = new Range();
    range.setStart(node, start);
    range.setEnd(node, end);
    // A line's box is taller than its letters, so only its middle counts.
    return [...range.getClientRects()]
      .filter(({ width }) => width > 0)
      .map(({ x, y, width, height }) => new DOMRect(x, y + height / 4, width, height / 2));
  }

  const isWider = (line, box) => line.left < box.left - SLACK || line.right > box.right + SLACK;
  const isTaller = (line, box) => line.top < box.top - SLACK || line.bottom > box.bottom + SLACK;
  const overlap = (one, two) =>
    Math.min(one.right, two.right) - Math.max(one.left, two.left) > SLACK &&
    Math.min(one.bottom, two.bottom) - Math.max(one.top, two.top) > SLACK;

  function checkBoxes({ node, lines }) {
    const screen = { left: 0, right: document.documentElement.clientWidth };
    if (lines.some((line) => isWider(line, screen))) report("runs off the screen", node.data);
    for (const box of boxesAround(node.parentElement)) {
      const { display, position, overflowY } = getComputedStyle(box);
      if (display === "inline" || display === "contents") continue;
      const edges = box.getBoundingClientRect();
      const scrolls = box.matches("dialog") && overflowY === "auto";
      if (lines.some((line) => isWider(line, edges) || (!scrolls && isTaller(line, edges)))) {
        return report(`does not fit ${nameOf(box)}`, node.data);
      }
      if (position === "absolute" || position === "fixed") return;
    }
  }

  // Only made-up words are held to this: a long name that a user chose may have to be split.
  function checkWords({ node, lines }) {
    if (lines.length < 2) return;
    for (const { 0: word, index } of node.data.matchAll(/[^\P{L}A-Za-z]{2,}/gu)) {
      const tops = linesOf(node, index, index + word.length).map(({ top }) => Math.round(top));
      if (new Set(tops).size > 1) report(`is split in ${nameOf(node.parentElement)}`, word);
    }
  }

  function checkField(field) {
    const style = getComputedStyle(field);
    const pen = document.createElement("canvas").getContext("2d");
    pen.font = `${style.fontWeight} ${style.fontSize} ${style.fontFamily}`;
    const room = field.clientWidth - parseFloat(style.paddingLeft) - parseFloat(style.paddingRight);
    for (const text of field.options ? [...field.options].map((o) => o.text) : [field.placeholder]) {
      if (pen.measureText(text).width > room + SLACK) report(`does not fit ${nameOf(field)}`, text);
    }
  }

  const texts = [];
  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    const node = walker.currentNode;
    if (!node.data.trim() || !isShown(node.parentElement)) continue;
    // What floats is meant to cover the page, so text is compared only within its own layer.
    const floats = (box) => /absolute|fixed|sticky/.test(getComputedStyle(box).position);
    const layer = [...boxesAround(node.parentElement)].find(floats);
    texts.push({ node, layer, lines: linesOf(node) });
  }

  for (const [index, text] of texts.entries()) {
    checkBoxes(text);
    checkWords(text);
    for (const { node, layer, lines } of texts.slice(index + 1)) {
      if (layer === text.layer && lines.some((one) => text.lines.some((two) => overlap(one, two)))) {
        report(`overlaps ${JSON.stringify(node.data.trim())}`, text.node.data);
      }
    }
  }
  for (const field of document.querySelectorAll("select, input[placeholder]")) {
    if (field.checkVisibility({ visibilityProperty: true })) checkField(field);
  }
  return [...faults];
};
