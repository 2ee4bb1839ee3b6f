// The words for a run, its figures and autopilot's reasons.

import type { Access, Halt, HaltKind, Outcome, Run, RunMode, Usage } from '../api/types';
import type { IconName } from '../components/icons';
import { t, translated } from './strings';

export interface Status {
  label: string;
  icon: IconName;
  tone: string;
}

export const MODES: Record<RunMode, { label: string; text: string }> = translated(() => ({
  headless: { label: t('mode-headless'), text: t('mode-headless-text') },
  terminal: { label: t('mode-terminal'), text: t('mode-terminal-text') },
  acp: { label: t('mode-acp'), text: t('mode-acp-text') },
}));

export const LEVELS: Record<Access, { label: string; phrase: string; text: string }> = translated(
  () => ({
    read: { label: t('access-read'), phrase: t('access-read-phrase'), text: t('access-read-text') },
    edit: { label: t('access-edit'), phrase: t('access-edit-phrase'), text: t('access-edit-text') },
    all: { label: t('access-all'), phrase: t('access-all-phrase'), text: t('access-all-text') },
  }),
);

const OUTCOMES: Record<Outcome, Status> = translated(() => ({
  running: { label: t('run-running'), icon: 'play', tone: 'teal' },
  done: { label: t('run-done'), icon: 'check', tone: 'good' },
  denied: { label: t('run-denied'), icon: 'blocked', tone: 'warn' },
  failed: { label: t('run-failed'), icon: 'alert', tone: 'bad' },
  killed: { label: t('run-killed'), icon: 'stop', tone: 'quiet' },
  interrupted: { label: t('run-interrupted'), icon: 'alert', tone: 'warn' },
}));

export function statusOf({ outcome, questions }: Run): Status {
  const asks = questions.length > 0;
  return asks ? { label: t('run-asks'), icon: 'bell', tone: 'warn' } : OUTCOMES[outcome];
}

export function haltText({ kind, detail }: Halt): string {
  const texts: Record<HaltKind, string> = {
    wait: t('halt-wait', { detail }),
    blocked: t('halt-blocked', { detail }),
    no_work: t('halt-no-work', { detail }),
    new_failure: t('halt-new-failure', { detail }),
    no_progress: t('halt-no-progress', { detail }),
    max_runs: t('halt-max-runs', { detail }),
    max_time: t('halt-max-time', { detail }),
    max_cost: t('halt-max-cost', { detail }),
    stopped: t('halt-stopped'),
    cannot_start: t('halt-cannot-start', { detail }),
  };
  return texts[kind].trim();
}

/** As a stopwatch shows it: `0:07`, `1:02:03`. */
export function durationText(milliseconds: number): string {
  const seconds = Math.max(0, Math.floor(milliseconds / 1000));
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
  const two = (count: number) => String(count).padStart(2, '0');
  return `${hours > 0 ? `${hours}:${two(minutes)}` : minutes}:${two(seconds % 60)}`;
}

const FORMATS = translated((tag) => ({
  figure: new Intl.NumberFormat(tag, { maximumSignificantDigits: 3 }),
  compact: new Intl.NumberFormat(tag, { notation: 'compact', maximumSignificantDigits: 3 }),
  money: new Intl.NumberFormat(tag, { minimumFractionDigits: 2, maximumFractionDigits: 2 }),
}));

export function bytesText(bytes: number): string {
  const size = (power: number) => ({ size: FORMATS.figure.format(bytes / 1024 ** power) });
  if (bytes < 1024) return t('bytes-plain', { count: bytes });
  if (bytes < 1024 ** 2) return t('bytes-kib', size(1));
  return bytes < 1024 ** 3 ? t('bytes-mib', size(2)) : t('bytes-gib', size(3));
}

export function tokensText({ input_tokens, output_tokens }: Usage): string | null {
  if (input_tokens === null && output_tokens === null) return null;
  const figure = (count: number | null) => (count === null ? '?' : FORMATS.compact.format(count));
  return t('run-tokens', { input: figure(input_tokens), output: figure(output_tokens) });
}

/** Neither an unknown cost nor a very small one reads as zero. */
export function costText(dollars: number | null): string {
  if (dollars === null) return t('cost-unknown');
  return dollars > 0 && dollars < 0.01
    ? t('cost-tiny')
    : t('cost', { sum: FORMATS.money.format(dollars) });
}
