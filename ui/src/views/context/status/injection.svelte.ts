import type { InjectRequest } from '../../../api/types';
import { t } from '../../../lib/strings';
import { fleet } from '../../../state/fleet.svelte';

export interface Question {
  /** The verb on the button that was pressed, and on the one that confirms. */
  verb: string;
  requests: InjectRequest[];
}

const DEFAULTS: InjectRequest = {
  root: null,
  tool: null,
  action: 'inject',
  verbosity: null,
  move_up: false,
  migrate: false,
  consent: false,
};

/** The write that is being previewed. Nothing is written without one. */
class Injection {
  question: Question | null = $state.raw(null);

  ask(verb: string, requests: Partial<InjectRequest>[]): void {
    this.question = { verb, requests: requests.map((request) => ({ ...DEFAULTS, ...request })) };
  }

  close = (): void => {
    this.question = null;
  };
}

export const injection = new Injection();

export function scopeName(root: string | null): string {
  return root === null ? t('context-global') : (fleet.lookUp(root)?.project.name ?? root);
}
