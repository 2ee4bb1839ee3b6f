// The agent's events, as the items that the page shows.

import type { Item, Note, Tool } from './messages.js';
import type { AgentEvent } from './protocol.js';

export class Transcript {
  readonly items: Item[] = [];
  tokens = 0;

  #changedFrom = 0;
  /** Where the reply in progress begins. */
  #replyFrom = 0;

  constructor(private readonly onChange: () => void) {}

  add(item: Item) {
    this.#changed(this.items.push(item) - 1);
    if (item.kind === 'prompt') this.#replyFrom = this.items.length;
  }

  note(level: Note['level'], text: string, remedy?: Note['remedy']) {
    this.add({ kind: 'note', level, text, remedy });
  }

  edit<T extends Item>(item: T, changes: Partial<T>) {
    this.#changed(this.items.lastIndexOf(Object.assign(item, changes)));
  }

  /** The index of the first item that differs since the last call. */
  takeChange(): number {
    const from = this.#changedFrom;
    this.#changedFrom = this.items.length;
    return from;
  }

  hear(event: AgentEvent): void {
    switch (event.type) {
      case 'text':
      case 'thinking': {
        const last = this.items.length > this.#replyFrom ? this.items.at(-1) : undefined;
        if (last?.kind === event.type) return this.edit(last, { text: last.text + event.text });
        return this.add({ kind: event.type, text: event.text });
      }
      case 'tool_call': {
        const { id, name, input_summary: summary } = event;
        return this.add({ kind: 'tool', id, name, summary, status: 'running', output: '' });
      }
      case 'tool_result': {
        const call = this.#running().find((call) => call.id === event.id);
        const status = event.is_denied ? 'denied' : event.is_error ? 'failed' : 'done';
        return call && this.edit(call, { status, output: event.output });
      }
      case 'usage':
        this.tokens = event.total_input_tokens + event.total_output_tokens;
        this.#replyFrom = this.items.length;
        return this.onChange();
      case 'retry': {
        const reply = this.items.splice(this.#replyFrom);
        this.items.push(...reply.filter(({ kind }) => kind !== 'text' && kind !== 'thinking'));
        this.#changed(this.#replyFrom);
        const { message, attempt, max_attempts: most } = event;
        return this.note('info', `${message} Trying again (attempt ${attempt} of ${most}).`);
      }
      case 'compaction_done':
        return event.error ? undefined : this.note('info', 'Earlier messages were summarised.');
      case 'worker_status': {
        const { worker, status, detail, task } = event;
        return this.note('info', `Worker ${worker} (${status}): ${detail || task}`);
      }
      case 'worker_event':
        // The words of several workers would run together, and the last reply sums them up.
        if (/^(tool_|warning)/.test(event.event.type)) this.hear(event.event);
        return;
      case 'warning':
        return this.note('warning', event.message);
      default:
    }
  }

  /** For a run that broke off, whose calls will get no result. */
  abandonCalls() {
    for (const call of this.#running()) this.edit(call, { status: 'failed' });
  }

  #running(): Tool[] {
    return this.items.filter(
      (item): item is Tool => item.kind === 'tool' && item.status === 'running',
    );
  }

  #changed(index: number) {
    this.#changedFrom = Math.min(this.#changedFrom, index);
    this.onChange();
  }
}
