/** The same for each spelling of a Windows path. SAIPENVIEW stored them in lower case. */
export function rootKey(root: string): string {
  if (!/^([a-z]:[\\/]|\\\\)/i.test(root)) return root;
  return root
    .toLowerCase()
    .replaceAll('/', '\\')
    .replace(/^\\\\\?\\unc\\/, '\\\\')
    .replace(/^\\\\\?\\|\\$/g, '');
}

/** Projects' roots, in whichever spelling the settings hold them. */
export class RootSet {
  readonly #keys: ReadonlySet<string>;

  constructor(roots: readonly string[] = []) {
    this.#keys = new Set(roots.map(rootKey));
  }

  get size(): number {
    return this.#keys.size;
  }

  has(root: string): boolean {
    return this.#keys.has(rootKey(root));
  }
}
