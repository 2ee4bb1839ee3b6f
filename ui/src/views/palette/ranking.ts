/** Those that hold every word of the query: the closer to the label's own words, the sooner. */
export function rank<T extends { label: string; detail?: string }>(
  choices: readonly T[],
  query: string,
): T[] {
  const phrase = query.trim().toLowerCase();
  const words = phrase.split(/\s+/);
  const holdsAll = (text: string) => words.every((word) => text.includes(word));
  const tiers: [T[], T[], T[], T[]] = [[], [], [], []];
  for (const choice of choices) {
    const label = choice.label.toLowerCase();
    if (label.startsWith(phrase)) tiers[0].push(choice);
    else if (label.includes(phrase)) tiers[1].push(choice);
    else if (holdsAll(label)) tiers[2].push(choice);
    else if (holdsAll(`${label} ${choice.detail?.toLowerCase() ?? ''}`)) tiers[3].push(choice);
  }
  return tiers.flat();
}
