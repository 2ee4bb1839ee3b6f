import { projectBoards } from '../api/commands';
import { approveEngine } from '../api/engine';
import type { Operation, Remedy, WriteResult } from '../api/types';
import { perform } from '../api/writing';
import { needsWords, withAnyWords, type Known } from '../views/write/forms';
import { navigation } from './navigation.svelte';
import { notices } from './notices.svelte';

export interface Step {
  root: string;
  operation: Operation;
  /** The snapshot that was on screen, or null for a step that holds whatever is there. */
  seen: string | null;
  /** What the project said, to which the step replies. */
  about?: string;
}

/** What the write dialog shows: a step that needs words, or one that was refused. */
export interface Question {
  step: Step;
  known?: Known;
  refusal?: WriteResult;
}

/** How long a board may take to show a write before its old snapshot is believed again. */
const CATCH_UP = 1500;

/** Carries out the window's writes, and brings up the dialog when one cannot simply be made. */
class Writing {
  question: Question | null = $state.raw(null);
  /** The last success, for the status line. */
  done = $state('');
  #spent = { seen: '', until: 0 };

  /** Makes the write now if it can, and otherwise asks. */
  start = (step: Step): void => notices.attempt(this.#start(step));

  /** For a control that has no snapshot at hand. An answer must not land on a newer question. */
  startAsShown(step: Omit<Step, 'seen'>): void {
    const isBound = needsWords(step.operation);
    notices.attempt(this.rebind({ ...step, seen: isBound ? '' : null }).then(this.start));
  }

  async #start(step: Step): Promise<void> {
    const { root, operation, seen } = step;
    // A held key outruns the board, and must not be answered with a stale refusal.
    if (seen && seen === this.#spent.seen && Date.now() < this.#spent.until) return;
    if (needsWords(operation)) {
      // Nobody should have to type a reason for a move that is going to be refused.
      const trial = await perform(root, withAnyWords(operation), { seen, dry_run: true });
      const isIllegal = !trial.ok && trial.remedy?.kind !== 'approve_engine';
      this.question = { step, refusal: isIllegal ? trial : undefined };
      return;
    }
    const result = await this.commit(step);
    if (result.ok) return;
    const offered = result.remedy?.kind === 'operation' ? result.remedy.operation : undefined;
    if (operation.op === 'finish' && offered?.op === 'complete') {
      await this.#start({ ...step, operation: offered });
    } else {
      this.question = { step, refusal: result };
    }
  }

  async commit({ root, operation, seen }: Step): Promise<WriteResult> {
    const spend = (time: number) => (this.#spent = { seen: seen ?? '', until: Date.now() + time });
    spend(CATCH_UP);
    const result = await perform(root, operation, { seen, dry_run: false }).finally(() => spend(0));
    if (result.changed_files.length > 0) spend(CATCH_UP);
    if (result.ok) this.report(result);
    return result;
  }

  report({ message, notes }: WriteResult): void {
    this.done = message;
    for (const note of notes) notices.inform(note);
  }

  /** The same step, bound to the project as it is shown now. */
  async rebind(step: Step): Promise<Step> {
    if (step.seen === null) return step;
    const [board] = await projectBoards([step.root]);
    return { ...step, seen: board?.snapshot ?? step.seen };
  }

  /** `again` repeats what was refused, for a remedy that only clears its way. */
  async follow(root: string, remedy: Remedy, again: () => void): Promise<void> {
    if (remedy.kind === 'approve_engine') {
      await approveEngine(root, remedy.home);
      return again();
    }
    const seen = this.question?.step.seen ?? null;
    this.question = null;
    if (remedy.kind === 'repair') navigation.openProject(root, 'findings', { rule: remedy.rule });
    else await this.#start({ root, operation: remedy.operation, seen });
  }
}

export const writing = new Writing();
