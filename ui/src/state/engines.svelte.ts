import { engines as listEngines } from '../api/agents';
import type { EngineProbe, EngineStatus, Settings } from '../api/types';
import { notices } from './notices.svelte';

/** Which engines this machine has. */
class Engines {
  /** Empty until the first answer, which waits for the login shell. */
  all: readonly EngineStatus[] = $state.raw([]);
  isLooking = $state(false);
  #latest: Promise<void> | undefined;
  #overrides: string | undefined;
  /** Versions are asked for only once something shows them, since that runs every engine. */
  #probe: EngineProbe = 'paths';

  get = (id: string): EngineStatus | undefined => this.all.find((engine) => engine.id === id);
  nameOf = (id: string): string => this.get(id)?.name ?? id;

  /** Looks at first, and again whenever an override or the built-in agent's server changes. */
  follow({ engine_overrides, agent_provider, agent_base_url }: Settings): void {
    const overrides = JSON.stringify([engine_overrides, agent_provider, agent_base_url]);
    if (overrides !== this.#overrides) this.look(this.#probe);
    this.#overrides = overrides;
  }

  look(probe: EngineProbe): void {
    if (probe !== 'paths') this.#probe = 'versions';
    this.isLooking = true;
    const looking: Promise<void> = listEngines(probe)
      .then((all) => {
        if (this.#latest === looking || this.all.length === 0) this.all = all;
      }, notices.report)
      .finally(() => (this.isLooking = this.isLooking && this.#latest !== looking));
    this.#latest = looking;
  }

  async known(): Promise<void> {
    if (this.all.length === 0) await this.#latest;
  }
}

export const engines = new Engines();
