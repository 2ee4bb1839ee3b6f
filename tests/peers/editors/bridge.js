import assert from 'node:assert/strict';
import { existsSync, readFileSync, rmSync, writeFileSync, mkdirSync } from 'node:fs';
import { resolve } from 'node:path';
import { test } from 'node:test';
import { CancellationTokenSource, createMessageConnection } from 'vscode-jsonrpc/node';
import { start, until, withoutKey } from './support.js';

const CANCELLED = { code: -32800 };

function connect(t, flags = [], env) {
  const { child, stop } = start(t, ['bridge', ...flags], env);
  const rpc = createMessageConnection(child.stdout, child.stdin);
  const ide = { rpc, stop, events: [], warnings: [], questions: [] };
  rpc.onNotification('drover/event', (event) => void ide.events.push(event));
  rpc.onNotification('drover/warning', ({ message }) => void ide.warnings.push(message));
  rpc.onRequest('drover/permission', (params, token) => {
    return new Promise((answer, fail) => ide.questions.push({ params, token, answer, fail }));
  });
  rpc.listen();
  ide.execute = (input, ...token) => rpc.sendRequest('drover/execute', { input }, ...token);
  ide.question = async () => (await until(() => ide.questions.length), ide.questions.shift());
  ide.stall = async (...token) => {
    const run = assert.rejects(ide.execute('stall', ...token), CANCELLED);
    ide.events = [];
    return { run, id: (await until(() => ide.events[0])).request_id };
  };
  return ide;
}

test('a prompt streams numbered events, and its answer is their text', async (t) => {
  const ide = connect(t);
  const { capabilities, serverInfo } = await ide.rpc.sendRequest('initialize');
  assert.ok(capabilities.execute && capabilities.streamTokens);
  assert.equal(serverInfo.name, 'muster');

  const { output, session_id } = await ide.execute('héllo 世界');
  assert.equal(output, 'You said: héllo 世界');
  assert.equal(ide.events.map((event) => event.text ?? '').join(''), output);
  ide.events.forEach((event, index) => assert.equal(event.seq, index + 1));
  assert.equal(ide.events.at(-1).type, 'complete');

  await assert.rejects(ide.execute(7), { code: -32602, message: /input must be a string/ });
  await assert.rejects(ide.execute(' '), { code: -32602, message: /input is empty/ });
  await assert.rejects(ide.execute('refuse'), { code: -32603, data: { session_id } });
  assert.equal((await ide.execute('stumble')).output, 'You said: stumble');
  assert.match((await ide.execute('leak')).output, /^\[REDACTED:\S+\]$/);
  assert.ok(!JSON.stringify(ide.events).includes(process.env.ANTHROPIC_API_KEY));

  await ide.stop();
  const resumed = connect(t, ['--resume', session_id]);
  assert.equal((await resumed.execute('recall')).output, '"héllo 世界"');
});

test('a write waits for permission, and only a clear yes gives it', async (t) => {
  const ide = connect(t);
  writeFileSync('note', 'old\n');
  for (const reply of [{ decision: 'deny' }, { decision: 'maybe' }, null, new Error('no screen')]) {
    const run = ide.execute('write note');
    const question = await ide.question();
    (reply instanceof Error ? question.fail : question.answer)(reply);
    await run;
    assert.equal(ide.events.findLast((event) => event.type === 'tool_result').is_denied, true);
  }
  const run = ide.execute('write note');
  const { params, answer } = await ide.question();
  assert.deepEqual([params.tool_name, params.summary], ['write_file', 'note']);
  const { diff, ...change } = params.calls[0].change;
  assert.deepEqual(change, { path: resolve('note'), before: 'old\n', after: 'new\n' });
  assert.match(diff, /^-old\n\+new$/m);
  assert.equal(await ide.rpc.sendRequest('ping'), 'pong');
  assert.equal(readFileSync('note', 'utf8'), 'old\n');
  answer({ decision: 'allow' });
  assert.equal((await run).output, 'Writing.\n\nDone.');
  assert.equal(readFileSync('note', 'utf8'), 'new\n');

  const first = ide.execute('run echo a >> log');
  (await ide.question()).answer({ decision: 'always' });
  await first;
  await ide.execute('run echo a >> log');
  assert.equal(readFileSync('log', 'utf8'), 'a\na\n');
});

test('a question about several calls names them all, and warnings are passed on', async (t) => {
  mkdirSync('.claude');
  t.after(() => rmSync('.claude', { recursive: true }));
  writeFileSync('.claude/settings.json', '{"permissionMode": "plan", "allowedTools": ["bash"]}');
  const ide = connect(t);
  const run = ide.execute('both planned');
  const { params, answer } = await ide.question();
  assert.equal(params.summary, 'write_file: planned\nbash: echo both');
  answer({ decision: 'deny' });
  await run;
  assert.match(ide.warnings.join(), /allowedTools/);
});

test('a run is cancelled in each of three ways, and the next prompt waits its turn', async (t) => {
  const ide = connect(t);
  const cancel = (params) => ide.rpc.sendRequest('drover/cancel', params);
  assert.deepEqual(await cancel({}), { cancelled: false });

  const { run, id } = await ide.stall();
  const next = ide.execute('next');
  assert.deepEqual(await cancel({ id: 'another' }), { cancelled: false });
  assert.deepEqual(await cancel({ id }), { cancelled: true });
  await run;
  assert.equal((await next).output, 'You said: next');

  const source = new CancellationTokenSource();
  const withdrawn = await ide.stall(source.token);
  source.cancel();
  await withdrawn.run;

  const asking = assert.rejects(ide.execute('write never'), CANCELLED);
  const waiting = assert.rejects(ide.execute('waiting'), CANCELLED);
  const question = await ide.question();
  assert.deepEqual(await ide.rpc.sendRequest('drover/cancel'), { cancelled: true });
  await Promise.all([asking, waiting, until(() => question.token.isCancellationRequested)]);
  question.answer({ decision: 'allow' });
  assert.equal((await ide.execute('after')).output, 'You said: after');
  assert.ok(!existsSync('never'));
});

test('without a key it says how to supply one, and goes on serving', async (t) => {
  const ide = connect(t, [], withoutKey());
  await assert.rejects(ide.execute('hi'), { code: -32000, message: /muster agent key set/ });
  assert.equal(await ide.rpc.sendRequest('ping'), 'pong');
});
