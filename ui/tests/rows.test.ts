import { expect, test } from 'vitest';
import type { Project } from '../src/api/types';
import { keepEqual } from '../src/lib/equal';
import { mergeRows, qualifiers, type Row } from '../src/lib/rows';
import { project, row } from './samples';

const clean = { branch: 'main', dirty: false };
const dirty = { branch: 'main', dirty: true };

test('an event replaces only the rows that it names', () => {
  const rows = new Map<string, Row>();
  expect(mergeRows(rows, [project('a'), project('b'), project('c')], [], 1)).toBe(false);
  const untouched = rows.get('/work/a');
  mergeRows(rows, [project('b'), project('d')], ['/work/c', '/work/unknown'], 2);
  expect([...rows.keys()]).toEqual(['/work/a', '/work/b', '/work/d']);
  expect(rows.get('/work/a')).toBe(untouched);
  expect(rows.get('/work/b')).toMatchObject({ revision: 2, changedAt: null });
});

test.each<[Partial<Project>, Partial<Project>, boolean]>([
  [{}, { phase: 'VERIFY' }, true],
  [{}, { task: 'T-2' }, true],
  [{}, { updated: '2026-01-06T00:00:00Z' }, true],
  [{ git: clean }, { git: dirty }, true],
  [{ git: null }, { git: dirty }, false],
  [{}, { log_events: 9 }, false],
])('from %o to %o flashes: %s', (before, after, flashes) => {
  const rows = new Map([['/work/a', row('a', before)]]);
  expect(mergeRows(rows, [project('a', after)], [], 50)).toBe(flashes);
  // Reading the same files again neither restarts the flash nor ends it.
  expect(mergeRows(rows, [project('a', after)], [], 60)).toBe(false);
  expect(rows.get('/work/a')?.changedAt).toBe(flashes ? 50 : null);
});

test('projects with one name get the nearest folders that differ', () => {
  const roots = ['/a/src/app', '/b/src/app', '/c/web/app', 'D:\\old\\app', '/app', '/c/web/App'];
  const rows = [row('alone'), ...roots.map((root) => row('app', { root }))];
  expect(Object.fromEntries(qualifiers(rows))).toEqual({
    '/a/src/app': 'a/src',
    '/b/src/app': 'b/src',
    '/c/web/app': '/c/web',
    '/c/web/App': '/c/web',
    'D:\\old\\app': 'old',
    '/app': '/',
  });
});

test('settings that did not change keep their identity', () => {
  const before = { pins: ['a'], hidden: ['b'] };
  const after = keepEqual(before, { pins: ['a'], hidden: [] as string[] });
  expect(after.pins).toBe(before.pins);
  expect(after.hidden).toEqual([]);
});
