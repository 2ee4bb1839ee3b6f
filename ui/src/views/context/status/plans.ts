// Reading the plans of any number of scopes as one.

import type { ContextProblem, InjectChange, ScopePlan } from '../../../api/types';

export const needsConsent = ({ warnings }: InjectChange): boolean =>
  warnings.some(({ needs_consent }) => needs_consent);

export const writes = ({ effect }: InjectChange): boolean =>
  !['unchanged', 'not_found', 'refused'].includes(effect);

export const changesOf = (plans: readonly ScopePlan[]): InjectChange[] =>
  plans.flatMap(({ plan }) => plan.changes);

/** A pack that does not load is named once, however many scopes miss it. */
export function problemsOf(plans: readonly ScopePlan[]): ContextProblem[] {
  const all = plans.flatMap(({ plan }) => plan.errors);
  return [...new Map(all.map((it) => [`${it.path} ${it.message}`, it])).values()];
}

/** Only what is worth a look. Failures and warnings come first, so that no long list hides them. */
export function noteworthy(plans: readonly ScopePlan[]): ScopePlan[] {
  const rank = ({ error, warnings }: InjectChange) => (error ? 2 : Number(warnings.length > 0));
  const rankOf = ({ refusal, plan }: ScopePlan) =>
    Math.max(refusal ? 2 : 0, ...plan.changes.map(rank));
  return plans
    .map((scope) => {
      const changes = scope.plan.changes.filter((it) => writes(it) || rank(it) > 0);
      return {
        ...scope,
        plan: { ...scope.plan, changes: changes.sort((a, b) => rank(b) - rank(a)) },
      };
    })
    .filter((scope) => rankOf(scope) + scope.plan.changes.length + scope.plan.warnings.length > 0)
    .sort((a, b) => rankOf(b) - rankOf(a));
}

/** What the preview promised and `done` did not deliver. */
export function shortfall(
  previewed: readonly ScopePlan[],
  done: readonly ScopePlan[],
  consent: boolean,
): ScopePlan[] {
  const promised = changesOf(previewed).filter(
    (it) => writes(it) && (consent || !needsConsent(it)),
  );
  const files = new Set(promised.map(({ file }) => file));
  return done
    .map((scope) => {
      const changes = scope.plan.changes.filter(({ error, file }) => error && files.has(file));
      return { ...scope, plan: { ...scope.plan, changes } };
    })
    .filter(({ refusal, plan }) => refusal !== null || plan.changes.length > 0);
}
