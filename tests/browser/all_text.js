// Everything under an element that a person may see or hear, shown at present or not.
(root) => {
  const ATTRIBUTES = ["aria-label", "aria-description", "title", "alt", "placeholder"];
  const texts = [];
  for (const element of document.querySelectorAll(`${root}, ${root} *`)) {
    if (element.closest("script, style, [translate=no]")) continue;
    for (const node of element.childNodes) {
      if (node.nodeType !== Node.TEXT_NODE) continue;
      texts.push(element.matches("noscript") ? node.data.replace(/<[^>]+>/g, "") : node.data);
    }
    texts.push(...ATTRIBUTES.map((name) => element.getAttribute(name)));
    if (element.matches("input[type=submit]")) texts.push(element.value);
    if (element.matches("meta[name=description], [property$=title], [property$=site_name]")) {
      texts.push(element.content);
    }
    if (element.closest("svg, .board")) continue;
    for (const pseudo of ["::before", "::after"]) {
      texts.push(getComputedStyle(element, pseudo).content.match(/^"(.*)"$/)?.[1]);
    }
  }
  return texts.filter((text) => text?.trim());
};
