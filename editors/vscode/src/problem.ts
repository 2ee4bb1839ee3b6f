/** What the user can do about a problem. Each is a command after `muster.`. */
export const REMEDIES = {
  setKey: 'Set API key',
  openSettings: 'Open settings',
  showLog: 'Show log',
} as const;

export type Remedy = keyof typeof REMEDIES;

/** A failure whose message is written for the user. */
export class Problem extends Error {
  constructor(
    message: string,
    readonly remedy?: Remedy,
  ) {
    super(message);
  }
}

export function describe(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
