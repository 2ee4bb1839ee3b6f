import { expect, test } from 'vitest';
import { ageText, flashStrength, heat, instant } from '../src/lib/age';

const HOUR = 3_600_000;

test.each([
  [-60_000, 'clock ahead'],
  [-1000, 'just now'],
  [4999, 'just now'],
  [5000, '<1m'],
  [119_999, '1m'],
  [HOUR - 1, '59m'],
  [24 * HOUR - 1, '23h'],
  [71 * HOUR, '2d'],
])('%i ms ago reads %s', (elapsed, text) => {
  expect(ageText(elapsed)).toBe(text);
});

test('only a stamp with a zone is an instant', () => {
  expect(instant('1970-01-01T01:00:01+01:00')).toBe(1000);
  expect(instant('1970-01-01T00:00:00.5Z')).toBe(500);
  for (const stamp of ['2026-08-07T10:00:00', '2026-13-45T10:00:00Z', 'soon', '', null]) {
    expect(instant(stamp)).toBeNull();
  }
});

test('heat fades across a day, and a stamp from the future has none', () => {
  expect([0, 12, 24, 99, -1].map((hours) => heat(hours * HOUR))).toEqual([100, 50, 0, 0, 0]);
});

test('a flash fades across twenty seconds', () => {
  expect([0, 5000, 20_000].map((now) => flashStrength(0, now))).toEqual([100, 75, 0]);
  expect(flashStrength(null, 0)).toBe(0);
});
