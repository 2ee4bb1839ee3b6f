// How each item of the transcript looks.

import type { Asked, FromPage, Item, Note, Tool } from '../messages.js';
import { REMEDIES } from '../problem.js';
import type { Decision } from '../protocol.js';
import { markdown } from './markdown.js';
import { list, tag, type Tree } from './tree.js';

type Send = (message: FromPage) => void;

const STATUSES = { running: '…', done: '✓', failed: '✕', denied: '⊘' };
const ANSWERS = {
  allow: 'Allowed',
  always: 'Always allowed',
  deny: 'Denied',
  withdrawn: 'Not answered',
};
const VERBS: Record<string, string> = {
  bash: 'Run',
  read_file: 'Read',
  write_file: 'Write',
  edit_file: 'Edit',
  list_directory: 'List',
  glob: 'Find',
  grep: 'Search',
  web_fetch: 'Fetch',
};

export function render(item: Item, send: Send): Tree {
  switch (item.kind) {
    case 'prompt':
      return tag('div', { class: 'prompt' }, item.text);
    case 'text':
      return list('div', { class: 'reply' }, markdown(item.text));
    case 'thinking':
      return tag(
        'details',
        { class: 'quiet' },
        tag('summary', {}, 'Thinking'),
        tag('pre', {}, item.text),
      );
    case 'tool':
      return tool(item);
    case 'question':
      return item.answer ? answered(item, item.answer) : question(item, send);
    case 'note':
      return note(item, send);
  }
}

function tool({ name, summary, status, output }: Tool): Tree {
  const mark = tag(
    'span',
    { class: `mark ${status}`, role: 'img', 'aria-label': status },
    STATUSES[status],
  );
  const line = tag('summary', { title: summary }, mark, `${verb(name)} `, tag('code', {}, summary));
  return tag('details', { class: 'tool' }, line, tag('pre', {}, output || 'No result.'));
}

function question({ id, calls, always }: Asked, send: Send): Tree {
  const answer = (label: string, decision: Decision, look: string) =>
    button(label, look, () => send({ type: 'answer', question: id, decision }));
  const parts = calls.flatMap((asked, call) => {
    const open = button('Open diff', 'link', () => send({ type: 'diff', question: id, call }));
    const title = tag(
      'strong',
      {},
      asked.tool === 'bash'
        ? 'Run this command?'
        : `${verb(asked.tool)}${asked.isDiff ? ` ${asked.summary}` : ''}?`,
    );
    return [tag('div', { class: 'row' }, title, asked.isDiff ? open : ''), ...effect(asked)];
  });
  const buttons = [answer(calls.length > 1 ? 'Allow all' : 'Allow', 'allow', '')];
  if (always) buttons.push(answer('Always allow', 'always', 'secondary'));
  buttons.push(answer('Deny', 'deny', 'secondary'));
  const scope = always ? tag('p', { class: 'quiet' }, `Always allow covers ${always}.`) : '';
  const attributes = { class: 'question', role: 'group', 'aria-label': 'Request for permission' };
  return list('section', attributes, [...parts, list('div', { class: 'buttons' }, buttons), scope]);
}

function answered({ calls }: Asked, answer: keyof typeof ANSWERS): Tree {
  const line = tag('summary', {}, tag('span', { class: 'mark' }), ANSWERS[answer]);
  return list('details', { class: 'quiet answered' }, [line, ...calls.flatMap(effect)]);
}

/** Whole, however long: it is what the user approves. */
function effect({ summary, details, isDiff }: Asked['calls'][number]): Tree[] {
  if (!isDiff) return [summary, details].filter(Boolean).map((text) => tag('pre', {}, text));
  const looks: Record<string, string> = { '+': 'added', '-': 'removed', '@': 'quiet' };
  // Only the opening lines name the file. A later line like them is the file's own.
  const lines = details
    .replace(/^--- .*\n\+\+\+ .*\n/, '')
    .replace(/\n$/, '')
    .split('\n');
  const rows = lines.map((line) =>
    tag('span', { class: looks[line.charAt(0)] ?? '' }, `${line}\n`),
  );
  return [list('pre', { class: 'diff' }, rows)];
}

function note({ level, text, remedy }: Note, send: Send): Tree {
  const help = remedy ? button(REMEDIES[remedy], '', () => send({ type: 'remedy', remedy })) : '';
  return tag('div', { class: `note ${level}` }, tag('p', {}, text), help);
}

function button(label: string, look: string, onClick: () => void): Tree {
  return { ...tag('button', { class: look }, label), onClick };
}

function verb(tool: string): string {
  return Object.hasOwn(VERBS, tool) ? (VERBS[tool] ?? tool) : tool;
}
