// One conversation: its bridge, its transcript and its open questions. Nothing here knows of VS Code.

import { isDeepStrictEqual } from 'node:util';
import { CancellationTokenSource, type CancellationToken } from 'vscode-jsonrpc/node';
import { Bridge, type Launch } from './bridge.js';
import type { Activity, Asked } from './messages.js';
import { describe, Problem } from './problem.js';
import type { AskedCall, Change, Decision, Question } from './protocol.js';
import { Transcript } from './transcript.js';

export interface Surroundings {
  /** Asked for each prompt, so that a change of settings takes effect. May throw a `Problem`. */
  launch(): Promise<Launch>;
  onChange(): void;
  log(text: string): void;
}

interface Open {
  question: Question;
  settle(answer: NonNullable<Asked['answer']>): void;
}

let lastQuestion = 0;

export class Chat {
  readonly transcript: Transcript;

  #bridge: Bridge | undefined;
  /** What the bridge was started with, unless it is to start anew. */
  #launch: Launch | undefined;
  #sessionId: string | undefined;
  #run: CancellationTokenSource | undefined;
  readonly #open = new Map<number, Open>();

  constructor(private readonly surroundings: Surroundings) {
    this.transcript = new Transcript(() => surroundings.onChange());
  }

  get activity(): Activity {
    if (!this.#run) return 'idle';
    if (this.#run.token.isCancellationRequested) return 'stopping';
    return this.#open.size > 0 ? 'asking' : 'working';
  }

  /** Never throws: a failure is an item of the transcript. */
  async prompt(text: string): Promise<void> {
    if (this.#run) return this.transcript.note('info', 'Wait for this run to end, or stop it.');
    const { token } = (this.#run = new CancellationTokenSource());
    this.transcript.add({ kind: 'prompt', text });
    try {
      const bridge = await this.#connect(token);
      const outcome = await bridge?.execute(text, token);
      if (outcome !== 'done') this.transcript.note('info', 'Stopped.');
    } catch (error) {
      const remedy = error instanceof Problem ? error.remedy : undefined;
      this.transcript.note('error', describe(error), remedy);
      if (this.#isNotResumable(describe(error))) {
        this.#sessionId = undefined;
        this.restart();
        this.transcript.note('info', 'The next prompt starts a new session.');
      }
    }
    this.#sessionId = this.#bridge?.sessionId ?? this.#sessionId;
    this.#open.forEach((open) => open.settle('withdrawn'));
    this.transcript.abandonCalls();
    this.#run = undefined;
    this.surroundings.onChange();
  }

  cancel() {
    this.#run?.cancel();
    this.surroundings.onChange();
  }

  answer(question: number, decision: Decision) {
    this.#open.get(question)?.settle(decision);
  }

  isOpen(question: number): boolean {
    return this.#open.has(question);
  }

  change(question: number, call: number): Change | undefined {
    return this.#open.get(question)?.question.calls[call]?.change ?? undefined;
  }

  /** The next prompt continues in a new process, which reads the key and the settings again. */
  restart() {
    this.#launch = undefined;
  }

  async close(): Promise<void> {
    this.cancel();
    await this.#bridge?.close();
  }

  /** The bridge has no code for this, and any other failure must not cost the session. */
  #isNotResumable(failure: string): boolean {
    const id = this.#sessionId;
    const starts = [`There is no session with the id ${id}`, `Session ${id} cannot be resumed`];
    return starts.some((start) => failure.startsWith(start));
  }

  /** Gives nothing if the run was stopped meanwhile. */
  async #connect(token: CancellationToken): Promise<Bridge | undefined> {
    const launch = await this.surroundings.launch();
    if (!this.#bridge?.isAlive || !isDeepStrictEqual(launch, this.#launch)) {
      // It holds the session's lock until it has gone.
      await this.#bridge?.close();
      if (token.isCancellationRequested) return undefined;
      const resume = this.#sessionId ? [`--resume=${this.#sessionId}`] : [];
      this.#launch = launch;
      this.#bridge = new Bridge(
        { ...launch, flags: [...launch.flags, ...resume] },
        {
          hear: (event) => this.transcript.hear(event),
          ask: (question, withdrawn) => this.#ask(question, withdrawn),
          log: (text) => this.surroundings.log(text),
        },
      );
    }
    return token.isCancellationRequested ? undefined : this.#bridge;
  }

  #ask(question: Question, withdrawn: CancellationToken): Promise<Decision> {
    const [id, { calls, always }] = [++lastQuestion, question];
    const item: Asked = { kind: 'question', id, calls: calls.map(shown), always };
    return new Promise((resolve) => {
      this.#open.set(id, {
        question,
        settle: (answer) => {
          this.#open.delete(id);
          this.transcript.edit(item, { answer });
          resolve(answer === 'withdrawn' ? 'deny' : answer);
        },
      });
      this.transcript.add(item);
      withdrawn.onCancellationRequested(() => this.#open.get(id)?.settle('withdrawn'));
    });
  }
}

/** All that the user needs to judge a call: its diff, or whatever of its input the summary omits. */
function shown({ tool_name: tool, summary, input, change }: AskedCall): Asked['calls'][number] {
  if (change) return { tool, summary, details: change.diff, isDiff: true };
  const fields = Object.entries(input ?? {}).filter(([, value]) => value !== summary);
  const details = fields.map(([name, value]) => `${name}: ${JSON.stringify(value)}`).join('\n');
  return { tool, summary, details, isDiff: false };
}
