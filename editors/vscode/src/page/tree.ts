// Elements as data. A string in a tree can only ever become a text node.

export interface Tag {
  name: keyof HTMLElementTagNameMap;
  attributes: Record<string, string>;
  children: Tree[];
  onClick?: () => void;
}

export type Tree = string | Tag;

export function tag(name: Tag['name'], attributes: Tag['attributes'], ...children: Tree[]): Tag {
  return { name, attributes, children };
}

/** For a list that may be too long to spread. */
export function list(name: Tag['name'], attributes: Tag['attributes'], children: Tree[]): Tag {
  return { name, attributes, children };
}

export function build(tree: Tree): Node {
  if (typeof tree === 'string') return document.createTextNode(tree);
  const element = document.createElement(tree.name);
  for (const [name, value] of Object.entries(tree.attributes)) element.setAttribute(name, value);
  for (const child of tree.children) element.append(build(child));
  if (tree.onClick) element.addEventListener('click', tree.onClick);
  return element;
}
