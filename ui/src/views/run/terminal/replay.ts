import type { Terminal } from '@xterm/xterm';
import { transcriptPage } from '../../../api/agents';
import type { TranscriptEntry } from '../../../api/types';

const PAGE = 2000;
/** More than this is not played: the scrollback would drop it, and the text view has it all. */
const FAR_BEHIND = 4 << 20;

/** Plays a transcript into a terminal, and then whatever is added to it. */
export class Replay {
  readonly #run: string;
  readonly #terminal: Terminal;
  readonly #onskip: () => void;
  #next = 0;
  #isDue = false;
  #isClosed = false;
  #playing: Promise<void> | undefined;

  constructor(run: string, terminal: Terminal, onskip: () => void) {
    [this.#run, this.#terminal, this.#onskip] = [run, terminal, onskip];
  }

  /** Resolves once the terminal shows all that there is. */
  playOn(): Promise<void> {
    this.#isDue = true;
    return (this.#playing ??= this.#play().finally(() => (this.#playing = undefined)));
  }

  close(): void {
    this.#isClosed = true;
  }

  async #play(): Promise<void> {
    while (this.#isDue && !this.#isClosed) {
      this.#isDue = false;
      let page = await transcriptPage(this.#run, { span: 'from', at: this.#next, count: PAGE });
      await this.#show(page.entries);
      if (page.length - page.next > FAR_BEHIND) {
        this.#onskip();
        page = await transcriptPage(this.#run, { span: 'last', count: PAGE });
        await this.#show(page.entries);
      }
      this.#next = page.next;
      this.#isDue ||= !page.is_last;
    }
  }

  async #show(entries: TranscriptEntry[]): Promise<void> {
    let data = '';
    for (const { content } of entries) {
      if (content.kind === 'screen') data += content.data;
      if (content.kind === 'cut') this.#onskip();
      if (content.kind !== 'resize') continue;
      // What came before was drawn for the old size.
      await this.#write(data);
      data = '';
      if (!this.#isClosed) this.#terminal.resize(content.columns, content.rows);
    }
    await this.#write(data);
  }

  async #write(data: string): Promise<void> {
    if (data && !this.#isClosed)
      await new Promise<void>((done) => this.#terminal.write(data, done));
  }
}
