import { expect, test } from 'vitest';
import type { Access, EngineStatus } from '../src/api/types';
import { defaultChoice, modeAfterSwitch, obstacleTo } from '../src/lib/choice';
import { bytesText, costText, durationText, tokensText } from '../src/lib/run-text';
import { overrideText, parseOverride } from '../src/views/settings/override-text';

function engine(id: string, installed: boolean, ...levels: Access[]): EngineStatus {
  const modes = [
    { mode: 'headless' as const, levels: levels.map((access) => ({ access, meaning: '' })) },
  ];
  const unknown = { path: null, version: null, problem: null, install_hint: '' };
  const kind = { is_shell: id === 'shell', is_built_in: id === 'muster', is_set_up: true };
  return { id, name: id, installed, ...kind, modes, ...unknown };
}

test('another agent stands in for a missing one, but never the shell or a higher level', () => {
  const defaults = {
    default_engine: 'a',
    default_mode: 'headless',
    default_access: 'edit',
  } as const;
  const [missing, shell] = [engine('a', false, 'edit'), engine('shell', true, 'all')];
  const bold = engine('bold', true, 'all');
  const choice = defaultChoice([missing, shell, bold], defaults);
  expect(choice).toEqual({ engine: 'bold', mode: 'headless', access: 'edit' });
  expect(obstacleTo(choice, bold)).toBe('access');
  expect(obstacleTo({ ...choice, mode: 'acp' }, bold)).toBe('mode');
  expect(obstacleTo({ ...choice, access: 'all' }, bold)).toBeNull();
  expect(defaultChoice([missing, shell], defaults).engine).toBe('a');
  expect(obstacleTo(choice, missing)).toBe('missing');
});

test('the built-in agent stands in only once it has a model, and then asks', () => {
  const defaults = {
    default_engine: 'a',
    default_mode: 'headless',
    default_access: 'edit',
  } as const;
  const own = engine('muster', true, 'edit');
  expect(defaultChoice([own], defaults)).toEqual({ engine: 'muster', mode: 'acp', access: 'edit' });
  expect(defaultChoice([{ ...own, is_set_up: false }], defaults).engine).toBe('a');
});

test("the built-in agent's mode does not follow a change of engine, and any other does", () => {
  const [own, a, b] = ['muster', 'a', 'b'].map((id) => engine(id, true, 'edit'));
  expect(modeAfterSwitch('headless', a, own)).toBe('acp');
  expect(modeAfterSwitch('acp', own, a)).toBe('headless');
  expect(modeAfterSwitch('acp', a, b)).toBe('acp');
  expect(modeAfterSwitch('terminal', own, a)).toBe('terminal');
});

test('what is unknown or small never reads as zero', () => {
  const costs = [null, 0, 0.004, 1.239].map(costText);
  expect(costs).toEqual(['cost unknown', '$0.00', '<$0.01', '$1.24']);
  const usage = { input_tokens: null, output_tokens: null, cost_usd: null };
  expect(tokensText(usage)).toBeNull();
  expect(tokensText({ ...usage, input_tokens: 12_345 })).toBe('12.3K in, ? out');
});

test('times and sizes', () => {
  expect([-5, 7999, 3_723_000].map(durationText)).toEqual(['0:00', '0:07', '1:02:03']);
  expect([12, 1536, 5_000_000].map(bytesText)).toEqual(['12 B', '1.5 KiB', '4.77 MiB']);
});

test('an override survives being typed out, and a blank one is none', () => {
  const override = { path: '/a b/c', extra_args: ['--model', 'two words'], env: { A: 'b=c' } };
  expect(parseOverride(overrideText(override))).toEqual(override);
  expect(parseOverride({ path: ' ', args: '\n', env: '' })).toBeNull();
  expect(() => parseOverride({ path: '', args: '', env: 'A=1\nB' })).toThrow('Variable 2');
});
