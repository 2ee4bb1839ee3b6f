import { tick } from 'svelte';
import type { TranscriptEntry, TranscriptPage, TranscriptSpan } from '../../../api/types';
import { messageOf } from '../../../lib/errors';

const LARGEST_PAGE = 400;
/** A writer this far ahead is not chased line by line. */
const FAR_AHEAD = 128 << 10;
/** Between two looks at a flood. Nobody can read it, and the page has other work. */
const FLOOD_PAUSE = 120;

type Read = (span: TranscriptSpan) => Promise<TranscriptPage>;

/** An unbroken stretch of a transcript, of bounded length, that can slide either way. */
export class Transcript {
  entries: readonly TranscriptEntry[] = $state.raw([]);
  /** Whether the last change was at the start, where the list must make up for it. */
  changedAtStart = $state(false);
  /** Whether the stretch keeps to the end as the transcript grows. */
  isFollowing = $state(true);
  isLoaded = $state(false);
  error: string | undefined = $state();
  #start = 0;
  #next = 0;
  /** The greatest length heard of, and the length that the stretch is known to reach. */
  #length = 0;
  #reached = -1;
  readonly #read: Read;
  readonly #capacity: number;
  readonly #count: number;
  readonly #due: Record<string, true> = {};
  #queue: Promise<void> = Promise.resolve();

  constructor(read: Read, capacity: number) {
    [this.#read, this.#capacity] = [read, capacity];
    this.#count = Math.min(LARGEST_PAGE, Math.floor(capacity / 2));
  }

  get reachesEnd(): boolean {
    return this.#reached >= this.#length;
  }

  /** Reads on. Without a `length`, it asks the file whether there is more. */
  grew(length?: number): Promise<void> {
    if (length === undefined) this.#reached = -1;
    else this.#length = Math.max(this.#length, length);
    return this.#enqueue(length === undefined ? 'look' : 'grow', async () => {
      if (length !== undefined && this.reachesEnd) return;
      if (this.isFollowing) await this.#catchUp();
      // What the user is reading is never dropped to make room.
      else if (this.entries.length + this.#count <= this.#capacity) await this.#readOn();
    });
  }

  follow(): Promise<void> {
    this.isFollowing = true;
    return this.grew();
  }

  loadLater(): Promise<void> {
    return this.#enqueue('later', async () => {
      if (!this.reachesEnd) await this.#readOn();
    });
  }

  loadEarlier(): Promise<void> {
    return this.#enqueue('earlier', () => this.#readBack());
  }

  /** Makes the stretch hold the entry at this offset. */
  goTo(at: number): Promise<void> {
    this.isFollowing = false;
    return this.#enqueue(`go ${at}`, async () => {
      if (this.entries.some((entry) => entry.at === at)) return;
      this.#replace(await this.#read({ span: 'from', at, count: this.#count }));
      await this.#readBack();
    });
  }

  async #catchUp(): Promise<void> {
    const isFirst = !this.isLoaded;
    if (!isFirst && this.#length - this.#next < FAR_AHEAD) {
      if (await this.#readOn()) return;
    }
    const page = await this.#read({ span: 'last', count: this.#count });
    if (this.isFollowing || isFirst) this.#replace(page);
    if (!isFirst) await new Promise((done) => setTimeout(done, FLOOD_PAUSE));
  }

  /** Gives whether that reached the end. */
  async #readOn(): Promise<boolean> {
    const at = this.#next;
    const page = await this.#read({ span: 'from', at, count: this.#count });
    // A line that was still growing has come again.
    await this.#show([...this.entries.filter((entry) => entry.at < at), ...page.entries], false);
    this.#endsWith(page);
    if (this.entries.length > this.#capacity) {
      this.#start = this.entries.at(-this.#capacity)!.at;
      await this.#show(this.entries.slice(-this.#capacity), !this.isFollowing);
    }
    return page.is_last;
  }

  async #readBack(): Promise<void> {
    if (this.#start === 0) return;
    const page = await this.#read({ span: 'before', at: this.#start, count: this.#count });
    this.#start = page.start;
    await this.#show([...page.entries, ...this.entries], true);
    const dropped = this.entries[this.#capacity];
    if (!dropped) return;
    [this.#next, this.#reached] = [dropped.at, -1];
    await this.#show(this.entries.slice(0, this.#capacity), false);
  }

  #replace(page: TranscriptPage): void {
    [this.entries, this.changedAtStart, this.#start] = [page.entries, false, page.start];
    this.isLoaded = true;
    this.#endsWith(page);
  }

  #endsWith({ next, length, is_last }: TranscriptPage): void {
    this.#length = Math.max(this.#length, length);
    [this.#next, this.#reached] = [next, is_last ? length : -1];
  }

  /** The list can make up for a change at one end at a time, so each is drawn before the next. */
  async #show(entries: TranscriptEntry[], atStart: boolean): Promise<void> {
    [this.entries, this.changedAtStart] = [entries, atStart];
    await tick();
  }

  /** One read at a time. A request that is already waiting is not made twice. */
  #enqueue(name: string, work: () => Promise<void>): Promise<void> {
    if (this.#due[name]) return this.#queue;
    this.#due[name] = true;
    const run = async () => {
      delete this.#due[name];
      await work();
      this.error = undefined;
    };
    this.#queue = this.#queue.then(run).catch((error) => void (this.error = messageOf(error)));
    return this.#queue;
  }
}
