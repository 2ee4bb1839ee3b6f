// The extension's code, from the unpacked .vsix in EXTENSION, so it can use nothing that was left out.

import assert from 'node:assert/strict';
import { existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { dirname, join, relative } from 'node:path';
import { test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { until, withoutKey } from './support.js';

const { EXTENSION, MUSTER_PROGRAM, VERSION } = process.env;
const load = (name) => import(pathToFileURL(join(EXTENSION, 'out', name)));
const modules = await Promise.all(['chat.js', 'program.js', 'html.js', 'page/items.js'].map(load));
const [{ Chat }, { findProgram, saveKey }, { html }, { render }] = modules;

function open(t, changes = {}) {
  const launch = { program: MUSTER_PROGRAM, folder: process.cwd(), flags: [], ...changes };
  const chat = new Chat({ launch: async () => ({ ...launch }), onChange() {}, log() {} });
  t.after(() => chat.close());
  const { items } = chat.transcript;
  const question = async () => (await until(() => chat.activity === 'asking'), items.at(-1));
  return { chat, items, launch, question };
}

test('the package has what its manifest and page name, and no workspace can set anything', () => {
  const { version, main, contributes, capabilities } = JSON.parse(
    readFileSync(join(EXTENSION, 'package.json')),
  );
  const named = [main, contributes.viewsContainers.activitybar[0].icon];
  assert.match(
    html('self', (path) => (named.push(path), path)),
    /default-src 'none'/,
  );
  named.forEach((path) => assert.ok(existsSync(join(EXTENSION, path)), path));
  assert.deepEqual(readdirSync(join(EXTENSION, 'node_modules')), ['marked', 'vscode-jsonrpc']);
  assert.equal(version, VERSION);
  assert.equal(capabilities.untrustedWorkspaces.supported, false);
  Object.values(contributes.configuration.properties).forEach(({ scope }) =>
    assert.equal(scope, 'machine'),
  );
});

test('a chat streams, is denied and allowed, is stopped, and outlives its process', async (t) => {
  const { chat, items, launch, question } = open(t);
  await chat.prompt('stumble');
  assert.deepEqual(
    items.map(({ kind }) => kind),
    ['prompt', 'note', 'text'],
  );
  assert.equal(items[2].text, 'You said: stumble');

  writeFileSync('note', 'old\n');
  for (const [decision, status, contents] of [
    ['deny', 'denied', 'old\n'],
    ['allow', 'done', 'new\n'],
  ]) {
    const run = chat.prompt('write note');
    const { id, calls } = await question();
    assert.match(calls[0].details, /^-old\n\+new$/m);
    assert.equal(chat.change(id, 0).after, 'new\n');
    chat.answer(id, decision);
    await run;
    assert.equal(items.findLast(({ kind }) => kind === 'tool').status, status);
    assert.equal(readFileSync('note', 'utf8'), contents);
  }

  const run = chat.prompt('write never');
  const asked = await question();
  chat.cancel();
  await run;
  chat.answer(asked.id, 'allow');
  assert.deepEqual([asked.answer, items.at(-1).text], ['withdrawn', 'Stopped.']);
  assert.ok(!existsSync('never'));

  launch.flags = ['--access=all'];
  await chat.prompt('run kill -KILL $PPID');
  assert.match(items.at(-1).text, /stopped \(SIGKILL\)/);
  await chat.prompt('recall');
  assert.equal(items.at(-1).text, '"stumble"');
});

test('a chat goes on when its session cannot be resumed', async (t) => {
  const { chat, items } = open(t);
  await chat.prompt('first');
  await chat.close();
  const data = process.env.MUSTER_HOME;
  const saved = readdirSync(data, { recursive: true }).filter((name) => name.endsWith('.jsonl'));
  saved.forEach((name) => rmSync(join(data, name)));
  await chat.prompt('second');
  assert.match(items.at(-2).text, /no session with the id/);
  assert.match(items.at(-1).text, /starts a new session/);
  await chat.prompt('third');
  assert.equal(items.at(-1).text, 'You said: third');
});

test('a missing program, a bad flag and a missing key each say what to do', async (t) => {
  const failure = async (changes) => {
    const { chat, items } = open(t, changes);
    await chat.prompt('hi');
    return `${items.at(-1).remedy}: ${items.at(-1).text}`;
  };
  assert.match(await failure({ program: join(homedir(), 'gone') }), /could not start.*ENOENT/);
  assert.match(await failure({ flags: ['--access=most'] }), /^showLog: .*exit code 2.*most/s);
  const { env } = process;
  t.after(() => (process.env = env));
  process.env = withoutKey();
  assert.match(await failure(), /^setKey: There is no API key/);
  await assert.rejects(saveKey(MUSTER_PROGRAM, homedir(), 'a b'), /not saved.*holds a space/);
});

test('the program is never looked for in the workspace', () => {
  const [folder, home] = [dirname(MUSTER_PROGRAM), homedir()];
  assert.equal(findProgram('', folder, home), MUSTER_PROGRAM);
  assert.equal(findProgram(` "${folder}" `, '', home), MUSTER_PROGRAM);
  assert.equal(findProgram('~/muster', '', folder), MUSTER_PROGRAM);
  assert.throws(() => findProgram('', relative('.', folder), home), /not on PATH/);
  assert.throws(() => findProgram(relative('.', MUSTER_PROGRAM), '', home), /must be a full path/);
  assert.throws(() => findProgram(home, '', home), /no program there/);
});

test('HTML, images and command links in a reply stay text', () => {
  const text =
    '<script>a()</script>\n\n**b** <img src=x onerror=c()> ![d](https://example.invalid/d) [e](command:quit) [f](https://example.invalid/f)';
  const all = (tree) => (typeof tree === 'string' ? [tree] : [tree, ...tree.children.flatMap(all)]);
  const nodes = all(render({ kind: 'text', text }));
  const tags = nodes.filter((node) => typeof node !== 'string');
  assert.deepEqual(
    tags.map(({ name }) => name),
    ['div', 'pre', 'p', 'strong', 'a'],
  );
  assert.equal(tags.at(-1).attributes.href, 'https://example.invalid/f');
  assert.ok(nodes.includes('<script>a()</script>') && nodes.includes('<img src=x onerror=c()>'));
});
