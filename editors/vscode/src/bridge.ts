// One `muster bridge` process. Nothing here knows of VS Code.

import { spawn, type ChildProcessWithoutNullStreams } from 'node:child_process';
import {
  createMessageConnection,
  ResponseError,
  type CancellationToken,
  type MessageConnection,
} from 'vscode-jsonrpc/node';
import { Problem } from './problem.js';
import { CANCELLED, MAX_MESSAGE_BYTES, NEEDS_KEY } from './protocol.js';
import type { AgentEvent, Decision, Question } from './protocol.js';

/** For the fields around a prompt. */
const ENVELOPE_BYTES = 200;
const KEPT_STDERR = 1000;
/** For a request that broke off, until the process's end tells why. */
const EXIT_PATIENCE_MS = 2000;
/** It may be saving its memory, which takes up to a minute. */
const CLOSE_PATIENCE_MS = 90_000;

export interface Launch {
  program: string;
  folder: string;
  flags: string[];
}

export interface Listener {
  hear(event: AgentEvent): void;
  /** `withdrawn` is cancelled when the run no longer waits for the answer. */
  ask(question: Question, withdrawn: CancellationToken): Promise<Decision>;
  log(text: string): void;
}

export class Bridge {
  /** The last that a run told of. A later process can resume it. */
  sessionId: string | undefined;
  isAlive = true;

  readonly #child: ChildProcessWithoutNullStreams;
  readonly #rpc: MessageConnection;
  /** Says how the process ended. */
  readonly #ended: Promise<Problem>;

  constructor({ program, folder, flags }: Launch, listener: Listener) {
    const child = spawn(program, ['bridge', ...flags], { cwd: folder, windowsHide: true });
    let stderr = '';
    child.stderr.setEncoding('utf8').on('data', (text: string) => {
      stderr = (stderr + text).slice(-KEPT_STDERR);
      listener.log(text);
    });
    this.#child = child;
    this.#ended = new Promise<string>((resolve) => {
      child.on('error', (error) => resolve(`could not start in ${folder}: ${error.message}`));
      child.on('close', (code, signal) => {
        resolve(`stopped (${signal ?? `exit code ${code}`}). ${stderr}`.trim());
      });
    }).then((how) => {
      this.isAlive = false;
      this.#rpc.dispose();
      return new Problem(`${program} ${how}`, 'showLog');
    });

    this.#rpc = createMessageConnection(child.stdout, child.stdin);
    this.#rpc.onNotification('drover/event', (event: AgentEvent) => listener.hear(event));
    this.#rpc.onNotification('drover/warning', ({ message }: { message: string }) => {
      listener.hear({ type: 'warning', message });
    });
    this.#rpc.onRequest(
      'drover/permission',
      async (question: Question, token: CancellationToken) => {
        return { decision: await listener.ask(question, token) };
      },
    );
    this.#rpc.listen();
  }

  /** Throws a `Problem` if the run fails. */
  async execute(input: string, token: CancellationToken): Promise<'done' | 'cancelled'> {
    // The bridge's refusal could not name the request, which would then wait for ever.
    if (Buffer.byteLength(JSON.stringify(input)) > MAX_MESSAGE_BYTES - ENVELOPE_BYTES) {
      throw new Problem('The prompt is larger than 32 MiB.');
    }
    try {
      this.#noteSession(await this.#rpc.sendRequest('drover/execute', { input }, token));
      return 'done';
    } catch (error) {
      if (!(error instanceof ResponseError) || isFromConnection(error.code)) {
        throw await this.#end(EXIT_PATIENCE_MS);
      }
      this.#noteSession(error.data);
      if (error.code === CANCELLED) return 'cancelled';
      throw new Problem(error.message, error.code === NEEDS_KEY ? 'setKey' : undefined);
    }
  }

  /** The end of its stdin makes it cancel its run, end that run's commands, and exit. */
  async close(): Promise<void> {
    await this.#end(CLOSE_PATIENCE_MS);
  }

  async #end(patience: number): Promise<Problem> {
    this.#child.stdin.end();
    const timer = setTimeout(() => this.#child.kill('SIGKILL'), patience);
    return this.#ended.finally(() => clearTimeout(timer));
  }

  #noteSession(answer: unknown) {
    this.sessionId = (answer as { session_id?: string } | undefined)?.session_id ?? this.sessionId;
  }
}

/** The library's own codes, for a message that was not sent or not answered. */
function isFromConnection(code: number): boolean {
  return code >= -32099 && code <= -32096;
}
