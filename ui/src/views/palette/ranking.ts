/** Those that hold every word of the query: a label's start first, then the label, then the rest. */
export function rank<T extends { label: string; detail?: string }>(
  choices: readonly T[],
  query: string,
): T[] {
  const phrase = query.trim().toLowerCase();
  const words = phrase.split(/\s+/);
  const holdsAll = (text: string) => words.every((word) => text.includes(word));
  const tiers: [T[], T[], T[]] = [[], [], []];
  for (const choice of choices) {
    const label = choice.label.toLowerCase();
    if (label.startsWith(phrase)) tiers[0].push(choice);
    else if (holdsAll(label)) tiers[1].push(choice);
    else if (holdsAll(`${label} ${choice.detail?.toLowerCase() ?? ''}`)) tiers[2].push(choice);
  }
  return tiers.flat();
}
