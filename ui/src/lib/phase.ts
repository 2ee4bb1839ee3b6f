import type { Token } from './theme';

/** Each phase's colour, and its place in the smart sort. */
const PHASES = new Map<string | null, [Token, number]>([
  ['BLOCKED', ['dangerText', 0]],
  ['INIT', ['phase-init', 1]],
  ['PLAN', ['phase-plan', 1]],
  ['SCOUT', ['phase-scout', 1]],
  ['BUILD', ['goldStar', 1]],
  ['REVIEW', ['phase-translate', 1]],
  ['HUNT', ['phase-hunt', 1]],
  ['ADD', ['phase-add', 1]],
  ['CLEAN', ['phase-clean', 1]],
  ['TRANSLATE', ['phase-translate', 1]],
  ['VALIDATE', ['phase-validate', 1]],
  ['VERIFY', ['phase-validate', 2]],
  ['SHIP', ['warning', 2]],
  ['DONE', ['success', 3]],
  ['MARKHUNT', ['phase-hunt', 4]],
  ['PREPARE', ['phase-init', 4]],
]);

export function phaseColour(phase: string | null): string {
  return `var(--${PHASES.get(phase)?.[0] ?? 'textPrimary'})`;
}

export function phaseRank(phase: string | null): number {
  return PHASES.get(phase)?.[1] ?? 4;
}

export function isPhase(phase: string | null): phase is string {
  return PHASES.has(phase);
}
