import { SvelteMap, SvelteSet } from 'svelte/reactivity';
import { stopRun } from '../api/agents';
import type { Load, Pilot, Pulse, Run } from '../api/types';
import { notices } from './notices.svelte';

export const isLive = (run: Run): boolean => run.outcome === 'running';

export const newestFirst = (a: Run, b: Run): number =>
  Date.parse(b.started) - Date.parse(a.started);

/** Of the runs that have ended and been seen. Views fetch older ones from the history. */
const PAST_RUNS_KEPT = 200;

/** The latest runs that the backend has announced, and autopilot. */
class Runs {
  pilots: readonly Pilot[] = $state.raw([]);
  /** Rises when the history gains or loses a run. */
  revision = $state(0);
  // Each by run, so that a busy run disturbs only what shows that run.
  readonly lengths = new SvelteMap<string, number>();
  readonly loads = new SvelteMap<string, Load>();
  readonly stopping = new SvelteSet<string>();
  readonly #heard = new SvelteMap<string, Run>();

  readonly #all = $derived([...this.#heard.values()].sort(newestFirst));
  readonly live: readonly Run[] = $derived(this.#all.filter(isLive));
  readonly flying: readonly Pilot[] = $derived(
    this.pilots.filter(({ state }) => state.state !== 'halted'),
  );

  get = (id: string): Run | undefined => this.#heard.get(id);
  liveIn = (root: string): Run | undefined => this.live.find((run) => run.root === root);
  latestIn = (root: string): Run | undefined => this.#all.find((run) => run.root === root);
  pilotOf = (root: string): Pilot | undefined => this.pilots.find((it) => it.root === root);

  merge(changed: readonly Run[], removed: readonly string[]): void {
    const hasNew = changed.some(({ id }) => !this.#heard.has(id));
    for (const run of changed) this.#heard.set(run.id, run);
    for (const id of removed) this.#heard.delete(id);
    const ended = [...changed.filter((run) => !isLive(run)).map(({ id }) => id), ...removed];
    for (const id of ended) for (const map of [this.lengths, this.loads]) map.delete(id);
    const past = [...this.#heard.values()].filter((run) => !isLive(run) && run.seen);
    for (const { id } of past.slice(0, -PAST_RUNS_KEPT)) this.#heard.delete(id);
    if (hasNew || ended.length > 0) this.revision += 1;
  }

  /** For a run from a reply, which an event may have overtaken. */
  learn(run: Run): void {
    if (!this.#heard.has(run.id)) this.merge([run], []);
  }

  feel(pulses: readonly Pulse[]): void {
    for (const { id, length, load } of pulses) {
      if (this.#heard.get(id)?.ended) continue;
      this.lengths.set(id, length);
      if (load && JSON.stringify(load) !== JSON.stringify(this.loads.get(id)))
        this.loads.set(id, load);
    }
  }

  stop = (id: string): void => {
    if (this.stopping.has(id)) return;
    this.stopping.add(id);
    notices.attempt(stopRun(id).finally(() => this.stopping.delete(id)));
  };
}

export const runs = new Runs();
