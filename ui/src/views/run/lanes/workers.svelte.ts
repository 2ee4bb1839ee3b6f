import { transcriptPage } from '../../../api/agents';
import { notices } from '../../../state/notices.svelte';
import { withNews, type Worker } from './lanes';

const PAGE = 2000;

/** A run's workers. A console holds only a stretch of the transcript, and a lane needs all of it. */
export class Workers {
  all: readonly Worker[] = $state.raw([]);
  readonly #run: string;
  #next = 0;
  #isDue = false;
  #queue: Promise<void> = Promise.resolve();

  constructor(run: string) {
    this.#run = run;
  }

  readOn(): void {
    if (this.#isDue) return;
    this.#isDue = true;
    this.#queue = this.#queue.then(() => this.#catchUp()).catch(notices.report);
  }

  async #catchUp(): Promise<void> {
    this.#isDue = false;
    for (let isLast = false; !isLast;) {
      const page = await transcriptPage(this.#run, { span: 'from', at: this.#next, count: PAGE });
      [this.all, this.#next, isLast] = [withNews(this.all, page.entries), page.next, page.is_last];
    }
  }
}
