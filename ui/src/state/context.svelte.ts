import { SvelteMap } from 'svelte/reactivity';
import { followContext, refreshUnwatchedContext } from '../api/context';
import type { ContextUpdate, ScopeSummary } from '../api/types';
import { keepEqual } from '../lib/equal';
import { notices } from './notices.svelte';

/** Every scope's instruction files, in brief. A root of `null` is the global scope. */
class Context {
  readonly scopes = new SvelteMap<string | null, ScopeSummary>();
  names: ContextUpdate['names'] = $state.raw({});
  packsRevision = $state(0);
  /** How many scopes have yet to be read. */
  waiting = $state(0);
  unwatched: string | null = $state(null);
  #isFollowing = false;

  /** Called once the project list is complete, or sooner if the user opens the view. */
  follow(): void {
    if (!this.#isFollowing) notices.attempt(followContext());
    this.#isFollowing = true;
  }

  refreshUnwatched = (): void => notices.attempt(refreshUnwatchedContext());

  merge({ changed, removed, names, packs_revision, waiting, unwatched }: ContextUpdate): void {
    for (const root of removed) this.scopes.delete(root);
    for (const scope of changed) this.scopes.set(scope.root, scope);
    this.names = keepEqual(this.names, names);
    [this.packsRevision, this.waiting, this.unwatched] = [packs_revision, waiting, unwatched];
  }

  /** The tools whose block is stale there. */
  staleIn(root: string | null): string[] {
    const scope = this.scopes.get(root);
    return scope?.in_use.filter((id) => scope.cells[id] === 'stale') ?? [];
  }
}

export const context = new Context();
