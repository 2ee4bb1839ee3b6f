import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { resolve } from 'node:path';
import { Readable, Writable } from 'node:stream';
import { test } from 'node:test';
import { pathToFileURL } from 'node:url';
import * as acp from '@agentclientprotocol/sdk';
import { checked } from './acp-schema.js';
import { start, until, withoutKey } from './support.js';

const { initialize, authenticate, session } = acp.methods.agent;
const HERE = { cwd: process.cwd(), mcpServers: [] };
const text = (text) => ({ type: 'text', text });
const selected = (optionId) => ({ outcome: { outcome: 'selected', optionId } });

async function connect(t, { flags = [], env, clientCapabilities = {} } = {}) {
  const { child, stop } = start(t, ['acp', ...flags], env);
  const [faults, questions] = [[], []];
  t.after(() => assert.deepEqual(faults, []));
  const editor = { stop, updates: [] };
  const stream = acp.ndJsonStream(Writable.toWeb(child.stdin), Readable.toWeb(child.stdout));
  const { agent } = acp
    .client({ name: 'test' })
    .onNotification(acp.methods.client.session.update, ({ params }) => {
      editor.updates.push(params.update);
    })
    .onRequest(acp.methods.client.session.requestPermission, ({ params, signal }) => {
      return new Promise((answer) => questions.push({ params, signal, answer }));
    })
    .connect(checked(stream, faults));
  editor.agent = agent;
  editor.question = async () => (await until(() => questions.length), questions.shift());
  editor.all = (kind) => editor.updates.filter((update) => update.sessionUpdate === kind);
  editor.update = (kind) => until(() => editor.all(kind).at(-1));
  editor.said = () =>
    editor.all('agent_message_chunk').reduce((all, it) => all + it.content.text, '');
  editor.open = async () => Object.assign(editor, await agent.request(session.new, HERE));
  editor.ask = (method, params, options) =>
    agent.request(method, { sessionId: editor.sessionId, ...params }, options);
  editor.prompt = async (blocks, options) => {
    editor.updates = [];
    const prompt = typeof blocks === 'string' ? [text(blocks)] : blocks;
    const { stopReason } = await editor.ask(session.prompt, { prompt }, options);
    await editor.update('usage_update');
    return stopReason;
  };
  const protocolVersion = acp.PROTOCOL_VERSION;
  editor.greeting = await agent.request(initialize, { protocolVersion, clientCapabilities });
  return editor;
}

test('a turn streams, asks with a diff, and does as it is answered', async (t) => {
  const editor = await (await connect(t)).open();
  assert.equal(editor.greeting.protocolVersion, acp.PROTOCOL_VERSION);
  writeFileSync('note', 'old\n');
  for (const [kind, status, contents] of [
    ['reject_once', 'failed', 'old\n'],
    ['allow_once', 'completed', 'new\n'],
  ]) {
    const turn = editor.prompt('write note');
    const { params, answer } = await editor.question();
    assert.equal(params.toolCall.title, 'Write note');
    assert.deepEqual(params.toolCall.content, [
      { type: 'diff', path: resolve('note'), oldText: 'old\n', newText: 'new\n' },
    ]);
    answer(selected(params.options.find((option) => option.kind === kind).optionId));
    assert.equal(await turn, 'end_turn');
    const result = await editor.update('tool_call_update');
    assert.deepEqual([result.toolCallId, result.status], [params.toolCall.toolCallId, status]);
    assert.equal('content' in result, status === 'failed', 'only a failure replaces the diff');
    assert.equal(readFileSync('note', 'utf8'), contents);
    assert.equal(editor.said(), 'Writing.Done.');
  }
  const { used, size } = await editor.update('usage_update');
  assert.ok(0 < used && used < size);
});

test('a turn is cancelled while it streams and while it asks, and the session goes on', async (t) => {
  const editor = await (await connect(t)).open();
  const cancel = () => editor.agent.notify(session.cancel, { sessionId: editor.sessionId });
  let turn = editor.prompt('stall');
  await editor.update('agent_message_chunk');
  const second = editor.ask(session.prompt, { prompt: [text('too soon')] });
  await assert.rejects(second, { message: /in the middle of a turn/ });
  await cancel();
  assert.equal(await turn, 'cancelled');

  const controller = new AbortController();
  turn = editor.prompt('stall', { cancellationSignal: controller.signal });
  await editor.update('agent_message_chunk');
  controller.abort();
  assert.equal(await turn, 'cancelled');

  turn = editor.prompt('write never');
  const question = await editor.question();
  await cancel();
  assert.equal(await turn, 'cancelled');
  await until(() => question.signal.aborted);
  question.answer({ outcome: { outcome: 'cancelled' } });
  assert.equal(await editor.prompt('after'), 'end_turn');
  assert.ok(!existsSync('never'));

  turn = editor.prompt('stall');
  await editor.update('agent_message_chunk');
  await editor.ask(session.close);
  assert.equal(await turn, 'cancelled');
  await assert.rejects(editor.prompt('closed'), { code: -32602, message: /No session/ });
});

test('the mode and the model can be picked, unless a flag has fixed the mode', async (t) => {
  const editor = await (await connect(t)).open();
  // A session opens without the list of models if that is slow to come.
  const isListed = () => editor.configOptions[1].options.some(({ value }) => value === 'scripted');
  for (let tries = 0; tries < 10 && !isListed(); tries++) await editor.open();
  assert.equal(editor.modes.currentModeId, 'default');
  await editor.ask(session.setMode, { modeId: 'edit' });
  assert.equal((await editor.update('config_option_update')).configOptions[0].currentValue, 'edit');
  await editor.prompt('write unasked');
  await editor.prompt('edit unasked');
  assert.equal(readFileSync('unasked', 'utf8'), 'newer\n');
  const { locations, content } = await editor.update('tool_call');
  assert.deepEqual([locations[0].path, content[0].newText], [resolve('unasked'), 'newer']);

  const choose = (configId, value) => editor.ask(session.setConfigOption, { configId, value });
  await choose('mode', 'all');
  await editor.prompt("run echo '```'");
  assert.match((await editor.update('tool_call_update')).content[0].content.text, /^````\n/);
  await choose('mode', 'read');
  const turn = editor.prompt('write asked');
  (await editor.question()).answer({ outcome: { outcome: 'cancelled' } });
  await turn;
  assert.ok(!existsSync('asked'));

  await choose('model', editor.configOptions[1].options.at(-1).value);
  await editor.prompt('model');
  assert.equal(editor.said(), 'scripted');
  await assert.rejects(choose('model', 'other'), { code: -32602, message: /no model other/ });
  await assert.rejects(choose('mode', 'other'), { code: -32602, message: /no mode other/ });

  const fixed = await (await connect(t, { flags: ['--preset', 'readonly'] })).open();
  assert.equal(fixed.modes, null);
  await assert.rejects(fixed.ask(session.setMode, { modeId: 'all' }), { message: /fixed by/ });
});

test('links, attached files and commands reach the model, and an image is refused', async (t) => {
  mkdirSync(`${homedir()}/.drover/commands`, { recursive: true });
  writeFileSync(`${homedir()}/.drover/commands/greet.md`, 'Greet $1');
  const editor = await (await connect(t)).open();
  const { availableCommands } = await editor.update('available_commands_update');
  assert.equal(availableCommands.map(({ name }) => name).join(), 'compact,greet');
  await editor.prompt('/greet Ann');
  assert.equal(editor.said(), 'You said: Greet Ann');
  await assert.rejects(editor.prompt('/compact'), { message: /not enough history/ });

  await editor.prompt([
    text('Compare '),
    { type: 'resource_link', name: 'a', uri: `${pathToFileURL('src/a é.rs')}#L2:4` },
    text(', with'),
    { type: 'resource', resource: { uri: `${pathToFileURL('b.rs')}`, text: 'unsaved' } },
  ]);
  assert.equal(
    editor.said(),
    'You said: Compare src/a é.rs (L2:4), with b.rs\n\nb.rs, as it is in the editor:\n```\nunsaved\n```',
  );
  const image = { type: 'image', data: '', mimeType: 'image/png' };
  await assert.rejects(editor.prompt([image]), { code: -32602, message: /no image/ });
  await assert.rejects(editor.prompt([]), { code: -32602, message: /empty/ });
});

test('a session is listed, and loaded with its history, in this process or the next', async (t) => {
  const first = await (await connect(t)).open();
  const { sessionId } = first;
  await first.prompt('Remember me');
  const load = async (editor) => {
    editor.updates = [];
    await editor.ask(session.load, { ...HERE, sessionId });
    await editor.update('available_commands_update');
    assert.equal(editor.all('user_message_chunk')[0].content.text, 'Remember me');
    assert.equal(editor.said(), 'You said: Remember me');
  };
  await load(first);
  await first.stop();

  const editor = Object.assign(await connect(t), { sessionId });
  const list = async (cwd) => (await editor.agent.request(session.list, { cwd })).sessions;
  const listed = (await list(HERE.cwd)).find((it) => it.sessionId === sessionId);
  assert.deepEqual([listed.title, listed.cwd], ['Remember me', HERE.cwd]);
  assert.deepEqual(await list(homedir()), []);
  await load(editor);
  await editor.prompt('recall');
  assert.equal(editor.said(), '"Remember me"');

  const open = (params) => editor.ask(session.load, { ...HERE, ...params });
  await assert.rejects(open({ sessionId: 'other' }), { message: /no session with the id other/ });
  await assert.rejects(open({ cwd: homedir() }), { message: /cannot be resumed/ });
  await assert.rejects(open({ cwd: '.' }), { code: -32602, message: /absolute/ });
  await assert.rejects(open({ cwd: resolve('gone') }), {
    code: -32602,
    message: /cannot be opened/,
  });
});

test('a cap or a refusal is a stop reason, with a notice or words that say more', async (t) => {
  const clientCapabilities = { session: { notices: {} } };
  const editor = await (await connect(t, { clientCapabilities })).open();
  assert.equal(await editor.prompt('refuse'), 'refusal');
  assert.equal(await editor.prompt('ramble'), 'max_tokens');
  assert.match((await editor.update('notice')).title, /Raise maxTokens/);

  const flags = ['--max-turns', '1', '--unattended'];
  const capped = await (await connect(t, { flags })).open();
  assert.equal(await capped.prompt('write capped'), 'max_turn_requests');
  assert.match(capped.said(), /> The run reached its cap of 1 turns/);
});

test('without a key it asks the editor to authenticate, and offers ways to', async (t) => {
  const [env, clientCapabilities] = [withoutKey(), { auth: { terminal: true } }];
  const keyless = await connect(t, { env, clientCapabilities });
  const [inTerminal, { id: methodId }] = keyless.greeting.authMethods;
  const needsKey = { code: -32000, message: /muster agent key set/ };
  await assert.rejects(keyless.open(), needsKey);
  await assert.rejects(keyless.agent.request(authenticate, { methodId }), needsKey);
  const args = ['acp', ...inTerminal.args];
  const { status, stderr } = spawnSync(process.env.MUSTER_PROGRAM, args, { env, input: 'a b' });
  assert.equal(status, 2);
  assert.match(`${stderr}`, /the key: it holds a space/);

  const editor = await connect(t);
  assert.ok(editor.greeting.authMethods.every(({ type }) => type !== 'terminal'));
  assert.deepEqual(await editor.agent.request(authenticate, { methodId }), {});
});
