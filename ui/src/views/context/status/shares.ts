import type { ContextRow } from '../../../api/types';

export interface Share {
  kind: 'own' | 'other' | 'rest';
  /** Of another tool's blocks. */
  name: string;
  tokens: number;
  /** Rounded down, as on the command line. */
  percent: number;
}

type Counts = Pick<ContextRow, 'file_token_est' | 'sap_devs_tokens' | 'other_sections'>;

/** Who takes a file's tokens. Another tool's blocks are added up, and nobody has an empty share. */
export function sharesOf({ file_token_est, sap_devs_tokens, other_sections }: Counts): Share[] {
  const others = new Map<string, number>();
  for (const { name, tokens } of other_sections) others.set(name, (others.get(name) ?? 0) + tokens);
  const blocks = [
    { kind: 'own' as const, name: '', tokens: sap_devs_tokens },
    ...[...others].map(([name, tokens]) => ({ kind: 'other' as const, name, tokens })),
  ];
  const inBlocks = blocks.reduce((sum, { tokens }) => sum + tokens, 0);
  // A block inside another is counted twice.
  const total = Math.max(file_token_est, inBlocks);
  return [...blocks, { kind: 'rest' as const, name: '', tokens: total - inBlocks }]
    .filter(({ tokens }) => tokens > 0)
    .map((share) => ({ ...share, percent: Math.floor((100 * share.tokens) / total) }));
}
