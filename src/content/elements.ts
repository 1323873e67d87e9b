/** The element or document itself, then every open shadow tree under it. */
export function treesUnder(root: Document | Element): ParentNode[] {
  const trees: ParentNode[] = [root];
  if (root instanceof Element && root.shadowRoot) trees.push(root.shadowRoot);
  for (const tree of trees) {
    for (const { shadowRoot } of tree.querySelectorAll('*')) if (shadowRoot) trees.push(shadowRoot);
  }
  return trees;
}

export function findIn(trees: readonly ParentNode[], selector: string): Element[] {
  return trees.flatMap((tree) => [...tree.querySelectorAll(selector)]);
}
