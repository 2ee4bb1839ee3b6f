import { t, translated } from './strings';

const SECOND = 1000;
const MINUTE = 60 * SECOND;
const HOUR = 60 * MINUTE;
const DAY = 24 * HOUR;
const JUST_NOW = 5 * SECOND;

export const FLASH_DURATION = 20 * SECOND;

/** Milliseconds since 1970, or null for a stamp that is invalid or names no zone. */
export function instant(stamp: string | null): number | null {
  const time = stamp && /(Z|[+-]\d\d:\d\d)$/.test(stamp) ? Date.parse(stamp) : NaN;
  return Number.isNaN(time) ? null : time;
}

/** Rounded down. Seconds are not counted, since the clock does not tick that often. */
export function ageText(elapsed: number): string {
  if (elapsed <= -JUST_NOW) return t('age-ahead');
  if (elapsed < JUST_NOW) return t('age-now');
  if (elapsed < MINUTE) return t('age-under-a-minute');
  if (elapsed < HOUR) return t('age-minutes', { count: Math.floor(elapsed / MINUTE) });
  if (elapsed < DAY) return t('age-hours', { count: Math.floor(elapsed / HOUR) });
  return t('age-days', { count: Math.floor(elapsed / DAY) });
}

/** From 100 for now down to 0 after a day. */
export function heat(elapsed: number): number {
  return elapsed <= -JUST_NOW ? 0 : remaining(elapsed, DAY);
}

/** From 100 at a change down to 0 after twenty seconds. */
export function flashStrength(changedAt: number | null, now: number): number {
  return changedAt === null ? 0 : remaining(now - changedAt, FLASH_DURATION);
}

function remaining(elapsed: number, span: number): number {
  return Math.round(100 * Math.max(0, Math.min(1, 1 - elapsed / span)));
}

// Day before month, and 24 hours, is the English that nobody misreads.
const FORMATS = translated((tag) => ({
  date: new Intl.DateTimeFormat(tag.startsWith('en') ? 'en-GB' : tag, {
    dateStyle: 'medium',
    timeStyle: 'short',
  }),
}));

export function dateText(time: number): string {
  return FORMATS.date.format(time);
}
