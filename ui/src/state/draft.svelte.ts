import type { Caps, EngineStatus, KeyChoice, Launch } from '../api/types';
import {
  defaultChoice,
  modeAfterSwitch,
  obstacleTo,
  type Choice,
  type Obstacle,
} from '../lib/choice';
import { engines } from './engines.svelte';
import { preferences } from './preferences.svelte';

/** A launch that is being prepared. What the user has not chosen follows the defaults. */
export class Draft {
  instruction = $state('');
  ticket: string | null = $state(null);
  coordinator = $state(false);
  /** The address of the remote worker to run on. */
  worker: string | null = $state(null);
  key: KeyChoice = $state('keep');
  #chosen: Partial<Choice> = $state.raw({});

  // Not `$derived`, which would keep the view that made this, and freeze once that is gone.
  get choice(): Choice {
    return { ...defaultChoice(engines.all, preferences.values), ...this.#chosen };
  }

  get engine(): EngineStatus | undefined {
    return engines.get(this.choice.engine);
  }

  get coordinates(): boolean {
    return this.coordinator && !this.worker && this.engine?.is_built_in === true;
  }

  get obstacle(): Obstacle | null {
    return obstacleTo(this.choice, this.engine, this.worker !== null);
  }

  get isReady(): boolean {
    return this.obstacle === null && !(this.engine?.is_shell && !this.instruction.trim());
  }

  choose(change: Partial<Choice>): void {
    const { engine } = change;
    const mode = engine && modeAfterSwitch(this.choice.mode, this.engine, engines.get(engine));
    this.#chosen = { ...this.#chosen, ...(mode && { mode }), ...change };
  }

  get launch(): Launch {
    const { choice, instruction, ticket, coordinates: coordinator } = this;
    const key = this.engine?.is_built_in ? this.key : 'keep';
    const worker = this.worker ? { url: this.worker, key } : undefined;
    return { ...choice, instruction, ticket, coordinator, worker, resume: null, size: null };
  }

  /** Clears what was launched, and keeps its choices for the next click. A shell's or a worker's are not. */
  launched(): void {
    const { engine, mode, access } = this.choice;
    if (!this.engine?.is_shell && !this.worker)
      preferences.change({ default_engine: engine, default_mode: mode, default_access: access });
    [this.instruction, this.ticket, this.coordinator, this.#chosen] = ['', null, false, {}];
    this.runOn(null);
  }

  /** Leave to send the key is given for one worker. */
  runOn(worker: string | null): void {
    [this.worker, this.key] = [worker, 'keep'];
  }
}

const drafts: Record<string, Draft> = {};

/** A project's draft outlives its form, so that a look at another tab loses nothing. */
export function draftFor(root: string): Draft {
  return (drafts[root] ??= new Draft());
}

export function chosenCaps(): Caps {
  const { autopilot_max_runs, autopilot_max_minutes, autopilot_max_cost_usd } = preferences.values;
  return {
    runs: autopilot_max_runs,
    minutes: autopilot_max_minutes,
    cost_usd: autopilot_max_cost_usd,
  };
}
