import { expect, test } from 'vitest';
import type { InjectChange, ScopePlan, ScopeSummary } from '../src/api/types';
import { noteworthy, shortfall } from '../src/views/context/status/plans';
import { sharesOf } from '../src/views/context/status/shares';
import { isTroubled, toolsOf } from '../src/views/context/status/table';

const scope = (cells: ScopeSummary['cells'], rest: Partial<ScopeSummary>): ScopeSummary => ({
  root: '/shop',
  cells,
  detected: [],
  in_use: [],
  has_errors: false,
  failure: null,
  revision: 1,
  ...rest,
});

const change = (file: string, rest: Partial<InjectChange> = {}): InjectChange => ({
  file,
  targets: [],
  effect: 'updated',
  diff: '',
  warnings: [],
  error: null,
  ...rest,
});
const refused = (file: string) =>
  change(file, { effect: 'refused', error: { path: file, message: 'is read-only' } });
const risky = (file: string) =>
  change(file, { warnings: [{ code: 'hides_rules', message: '', needs_consent: true }] });

const plan = (...changes: InjectChange[]) =>
  ({ refusal: null, plan: { changes, errors: [], warnings: [] } }) as unknown as ScopePlan;
const files = (plans: ScopePlan[]) => plans.map(({ plan }) => plan.changes.map(({ file }) => file));

test("the machine's tools lead, and a tool that is not in use is no trouble", () => {
  const scopes = [
    scope({ a: 'not_loaded', c: 'current' }, { detected: ['c'], in_use: ['c'] }),
    scope({ b: 'stale' }, { in_use: ['b'] }),
    scope({ d: 'not_found' }, { root: null, detected: ['d'], in_use: ['d'] }),
    scope({}, { has_errors: true }),
  ];
  const tools = toolsOf(scopes, { a: 'A', b: 'B' }).map((it) => `${it.name} ${it.isInUse}`);
  expect(tools).toEqual(['d true', 'c true', 'B true', 'A false']);
  expect(scopes.map(isTroubled)).toEqual([false, true, false, true]);
});

test('shares add up a tool, leave out the empty, and never exceed the whole', () => {
  const other_sections = [
    { name: 'cursor', tokens: 10 },
    { name: 'unclosed', tokens: 0 },
    { name: 'cursor', tokens: 20 },
  ];
  const percents = (file_token_est: number) =>
    sharesOf({ file_token_est, sap_devs_tokens: 50, other_sections }).map(
      ({ kind, percent }) => `${kind} ${percent}`,
    );
  expect(percents(200)).toEqual(['own 25', 'other 15', 'rest 60']);
  expect(percents(60)).toEqual(['own 62', 'other 37']);
});

test('a preview leads with failures and warnings, and omits what does not change', () => {
  const same = change('same', { effect: 'unchanged' });
  const plans = [plan(change('a')), plan(same), plan(change('b'), risky('c')), plan(refused('d'))];
  expect(files(noteworthy(plans))).toEqual([['d'], ['c', 'b'], ['a']]);
});

test('only a write that was promised can fall short', () => {
  const previewed = [plan(change('a'), risky('b'), refused('c'))];
  const done = [plan(refused('a'), refused('b'), refused('c'))];
  expect(files(shortfall(previewed, done, false))).toEqual([['a']]);
  expect(files(shortfall(previewed, done, true))).toEqual([['a', 'b']]);
});
