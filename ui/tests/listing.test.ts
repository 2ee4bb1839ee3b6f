import { expect, test } from 'vitest';
import type { Attention } from '../src/api/types';
import type { Row } from '../src/lib/rows';
import { holdPlaces, Listing, toEntry, type Criteria } from '../src/views/projects/listing';
import { row } from './samples';

function listing(criteria: Partial<Criteria> = {}): Listing {
  const none = new Set<string>();
  const all = { filter: 'ALL', sort: 'smart', query: '', showHidden: false, folds: {} };
  return new Listing({ ...all, pinned: none, hidden: none, ...criteria });
}

function names(rows: Row[], criteria: Partial<Criteria> = {}): string[] {
  return listing(criteria)
    .update(rows)
    .map(({ row }) => row.project.name);
}

const counts = (fails: number, history = 0) => ({ fails, warns: 0, fixable: 0, history });
const on = (day: number) => `2026-02-0${day}T00:00:00Z`;

test('the smart sort goes by pin, failure, phase, dirt, time and name', () => {
  const expected = [
    row('pinned', { phase: 'DONE' }),
    row('failing', { phase: 'DONE', finding_counts: counts(1) }),
    row('blocked', { phase: 'BLOCKED' }),
    row('dirty', { git: { branch: 'main', dirty: true } }),
    row('newer', { phase: 'HUNT', modified: on(1) }),
    row('alike'),
    row('Also alike'),
    row('verify', { phase: 'VERIFY' }),
    row('history', { phase: 'DONE', verdict: 'fail', finding_counts: counts(0, 9) }),
    row('unknown', { phase: 'constructor' }),
  ];
  const sorted = names(expected.toReversed(), { pinned: new Set(['/work/pinned']) });
  expect(sorted).toEqual(expected.map(({ project }) => project.name));
});

test.each([
  ['recent', ['pin', 'a', 'c', 'B']],
  ['oldest', ['pin', 'B', 'c', 'a']],
  ['name_asc', ['pin', 'a', 'B', 'c']],
  ['name_desc', ['pin', 'c', 'B', 'a']],
])('the sort %s keeps pins first', (sort, expected) => {
  const days = { c: 2, B: 1, pin: 3, a: 4 };
  const rows = Object.entries(days).map(([name, day]) => row(name, { modified: on(day) }));
  expect(names(rows, { sort, pinned: new Set(['/work/pin']) })).toEqual(expected);
});

const attention = (kind: Attention['kind']): Attention[] => [
  { kind, subject: null, text: '', since: null, file: '', line: null },
];
const FLEET = [
  row('blocked', { phase: 'BLOCKED' }),
  row('done', { phase: 'DONE' }),
  row('failing', { finding_counts: counts(2) }),
  row('history', { verdict: 'fail', finding_counts: counts(0, 4) }),
  row('outbox', { phase: 'PLAN', needs_you: attention('outbox') }),
  row('ticket', { tickets: { DOING: 0, TODO: 0, DONE: 0, BLOCKED: 1 } }),
  row('waiting', { needs_you: attention('wait') }),
];

test.each<[Partial<Criteria>, string[]]>([
  [{ filter: 'ACTIVE' }, ['blocked', 'failing', 'history', 'outbox', 'ticket', 'waiting']],
  [{ filter: 'DONE' }, ['done']],
  [{ filter: 'BLOCKED' }, ['blocked', 'failing', 'ticket', 'waiting']],
  [{ filter: 'PLAN' }, ['outbox']],
  [{ query: ' ING ' }, ['failing', 'waiting']],
  [{ query: 'work/d' }, ['done']],
  [{ query: 'ing', hidden: new Set(['/work/failing']) }, ['waiting']],
  [{ filter: 'DONE', hidden: new Set(['/work/ticket']), showHidden: true }, ['ticket']],
])('%o lists %o', (criteria, expected) => {
  expect(names(FLEET, { sort: 'name_asc', ...criteria })).toEqual(expected);
});

test('held rows keep their place and shape, and take new contents', () => {
  const held = [row('a'), row('gone'), row('b')].map((it) => toEntry(it, undefined));
  const now = [row('new'), row('b', { phase: 'BLOCKED', has_blocker: true }), row('a')];
  const fresh = now.map((it) => toEntry(it, undefined));
  const entries = holdPlaces(held, fresh, (root) => now.find((it) => it.root === root));
  expect(entries.map(({ row }) => row.project.name)).toEqual(['a', 'gone', 'b', 'new']);
  expect(entries[2]).toMatchObject({ blockerLine: false, row: { project: { phase: 'BLOCKED' } } });
  expect(fresh[1]?.blockerLine).toBe(true);
});

test('a run of updates gives the same list as sorting afresh', () => {
  const criteria = { filter: 'ACTIVE', pinned: new Set(['/work/p3']) };
  const [running, rows] = [listing(criteria), new Map<string, Row>()];
  let seed = 7;
  const below = (limit: number) => (seed = (seed * 48271) % 2147483647) % limit;
  for (let step = 0; step < 500; step += 1) {
    const name = `p${below(20)}`;
    const phase = ['BUILD', 'BLOCKED', 'DONE', 'SHIP'][below(5)];
    if (phase) rows.set(name, row(name, { phase, modified: on(1 + below(9)) }));
    else rows.delete(name);
    const now = [...rows.values()];
    expect(running.update(now)).toEqual(listing(criteria).update(now));
  }
});
