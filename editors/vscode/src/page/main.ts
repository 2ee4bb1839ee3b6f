// The page in the side bar. It keeps only the unsent prompt; the extension tells it the rest.

import type { Activity, FromPage, ToPage } from '../messages.js';
import { render } from './items.js';
import { build } from './tree.js';

declare function acquireVsCodeApi(): {
  postMessage(message: FromPage): void;
  getState(): string | undefined;
  setState(draft: string): void;
};

const ACTIVITIES = {
  idle: '',
  working: 'Working…',
  asking: 'Waiting for you',
  stopping: 'Stopping…',
};
/** This near to the end, in pixels, the reader is taken to be following it. */
const NEAR_END = 40;

const vscode = acquireVsCodeApi();
const send = (message: FromPage) => vscode.postMessage(message);
const element = <T extends HTMLElement>(id: string) => document.getElementById(id) as T;
const [items, prompt] = [element('items'), element<HTMLTextAreaElement>('prompt')];
/** Each item as it was drawn, so that one that has not changed keeps its selection and focus. */
const drawn: string[] = [];
let activity: Activity = 'idle';
let lastPrompt = '';

function update(message: Extract<ToPage, { type: 'update' }>) {
  const follows = items.scrollHeight - items.scrollTop - items.clientHeight < NEAR_END;
  const isNewQuestion = message.activity === 'asking' && activity !== 'asking';
  message.items.forEach((item, offset) => {
    const [index, json] = [message.from + offset, JSON.stringify(item)];
    if (drawn[index] === json) return;
    drawn[index] = json;
    const [old, node] = [items.children[index], build(render(item, send))];
    if (old instanceof HTMLDetailsElement && node instanceof HTMLDetailsElement)
      node.open = old.open;
    if (old?.contains(document.activeElement)) prompt.focus();
    if (old) old.replaceWith(node);
    else items.append(node);
    if (item.kind === 'prompt') lastPrompt = item.text;
  });
  drawn.length = message.from + message.items.length;
  while (items.children.length > drawn.length) items.lastChild?.remove();

  activity = message.activity;
  element('status').textContent = ACTIVITIES[activity] || message.status;
  element('welcome').hidden = drawn.length > 0;
  element('send').hidden = activity !== 'idle';
  element('stop').hidden = activity === 'idle';
  if (follows || isNewQuestion) items.scrollTop = items.scrollHeight;
}

function setPrompt(text: string) {
  prompt.value = text;
  vscode.setState(text);
}

function submit(event: Event) {
  event.preventDefault();
  if (activity !== 'idle' || !prompt.value.trim()) return;
  send({ type: 'prompt', text: prompt.value.trim() });
  setPrompt('');
  prompt.focus();
  items.scrollTop = items.scrollHeight;
}

window.addEventListener('message', ({ data }: MessageEvent<ToPage>) => {
  if (data.type === 'update') return update(data);
  setPrompt(prompt.value + (/(^|\s)$/.test(prompt.value) ? '' : '\n') + data.text);
  prompt.focus();
  prompt.scrollTop = prompt.scrollHeight;
});
window.addEventListener('keydown', ({ key, isComposing }) => {
  if (key === 'Escape' && !isComposing) send({ type: 'cancel' });
});
window.addEventListener('focus', () => document.activeElement === document.body && prompt.focus());
prompt.addEventListener('input', () => vscode.setState(prompt.value));
prompt.addEventListener('keydown', (event) => {
  if (event.key === 'Enter' && !event.shiftKey && !event.isComposing) submit(event);
  if (event.key === 'ArrowUp' && !prompt.value) {
    event.preventDefault();
    setPrompt(lastPrompt);
  }
});
element('composer').addEventListener('submit', submit);
element('stop').addEventListener('click', () => send({ type: 'cancel' }));

// Until now, what was typed could not have been sent.
prompt.disabled = false;
prompt.value = vscode.getState() ?? '';
if (document.hasFocus()) prompt.focus();
send({ type: 'ready' });
