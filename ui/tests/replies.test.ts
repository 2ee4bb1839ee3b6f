import { expect, test, vi } from 'vitest';
import type { Settings, TimelinePage } from '../src/api/types';
import { notices } from '../src/state/notices.svelte';
import { preferences } from '../src/state/preferences.svelte';
import { PagedLog } from '../src/views/timeline/paged-log.svelte';

/** Replies that the test gives by hand, in any order. */
const backend = vi.hoisted(() => {
  const calls: {
    request: unknown;
    reply: (value: never) => void;
    refuse: (error: unknown) => void;
  }[] = [];
  const ask = <T>(request: unknown) =>
    new Promise<T>((reply, refuse) => calls.push({ request, reply, refuse }));
  const next = async () => {
    await new Promise((done) => setTimeout(done));
    return calls.splice(0);
  };
  return { ask, next };
});
vi.mock('../src/api/commands', () => ({ changeSettings: backend.ask, settings: backend.ask }));

const saved = (search_query: string) => ({ search_query }) as Settings;

test('an older reply does not undo a newer change, and a refusal is taken back', async () => {
  preferences.receive(saved(''));
  preferences.change({ search_query: 'a' });
  preferences.change({ search_query: 'ab' });

  const [first, ...atOnce] = await backend.next();
  expect(atOnce).toEqual([]);
  first?.reply(saved('a') as never);
  preferences.receive(saved('a'));
  const [second] = await backend.next();
  expect(preferences.values.search_query).toBe('ab');

  second?.refuse({ code: 'IO', message: 'the disk is full' });
  await backend.next();
  expect(preferences.values.search_query).toBe('a');
  expect(notices.all.map(({ detail }) => detail)).toEqual(['the disk is full']);
});

test('an event that a reply has overtaken does not take back what was typed', async () => {
  preferences.receive(saved(''));
  preferences.change({ search_query: 'ap' });
  (await backend.next())[0]?.reply(saved('ap') as never);
  await backend.next();

  void preferences.hear(saved('ap'));
  expect(await backend.next()).toEqual([]);
  void preferences.hear(saved(''));
  const [question] = await backend.next();
  expect(preferences.values.search_query).toBe('ap');

  question?.reply(saved('set elsewhere') as never);
  await backend.next();
  expect(preferences.values.search_query).toBe('set elsewhere');
});

test('a log is fetched a page at a time, and a page from before a reload is dropped', async () => {
  const page = (total: number, text: string) =>
    ({ total, entries: [{ text }], located: null, tickets: [] }) as unknown as never;
  const log = new PagedLog(backend.ask<TimelinePage>);
  log.reload();
  (await backend.next())[0]?.reply(page(250, 'newest'));
  await backend.next();

  for (const position of [249, 150, 49, 0]) log.need(position);
  const late = await backend.next();
  expect(late.map(({ request }) => request)).toEqual([{ offset: 200, limit: 100 }]);

  log.reload();
  (await backend.next())[0]?.reply(page(251, 'newer still'));
  late[0]?.reply(page(250, 'late'));
  await backend.next();
  expect(log.total).toBe(251);
  expect([...log.entries].map(([position, { text }]) => [position, text])).toEqual([
    [249, 'newest'],
    [250, 'newer still'],
  ]);
});
