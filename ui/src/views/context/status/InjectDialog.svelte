<!-- @component Previews a write to instruction files, and makes exactly that write. -->
<script lang="ts">
  import { applyInjections, previewInjections } from '../../../api/context';
  import type { ScopePlan } from '../../../api/types';
  import Confirm from '../../../components/Confirm.svelte';
  import Loaded from '../../../components/Loaded.svelte';
  import { t } from '../../../lib/strings';
  import { Resource } from '../../../state/resource.svelte';
  import { Submission } from '../../../state/submission.svelte';
  import Problems from '../Problems.svelte';
  import { injection, scopeName, type Question } from './injection.svelte';
  import PlannedChange from './PlannedChange.svelte';
  import { changesOf, needsConsent, noteworthy, problemsOf, shortfall, writes } from './plans';

  const STEP = 20;

  let { question }: { question: Question } = $props();

  const { verb, requests } = $derived(question);
  const preview = new Resource(() => previewInjections(requests));
  const submission = new Submission();
  /** Consent, and a write, each belong to the one preview that the user saw. */
  let agreedTo: ScopePlan[] | undefined = $state.raw();
  let applied: ScopePlan[] | undefined = $state.raw();
  let failures: ScopePlan[] = $state.raw([]);
  let shown = $state(STEP);

  const consent = $derived(agreedTo !== undefined && agreedTo === preview.value);
  const plans = $derived(noteworthy(preview.value ?? []));
  const changes = $derived(changesOf(plans).filter(writes));
  const risky = $derived(changes.filter(needsConsent).length);
  const count = $derived(consent ? changes.length : changes.length - risky);
  const place = $derived(
    requests.length === 1
      ? scopeName(requests[0]?.root ?? null)
      : t('context-scope-count', { count: requests.length }),
  );

  async function apply() {
    const [previewed, agreed, seen] = [plans, consent, preview.value];
    const approved = previewed
      .filter(({ plan }) => plan.changes.some(writes))
      .map(({ request, plan }) => ({
        request: { ...request, consent: agreed },
        fingerprint: plan.fingerprint,
      }));
    failures = shortfall(previewed, await applyInjections(approved), agreed);
    applied = seen;
    if (failures.length === 0) injection.close();
    else preview.retry();
  }
</script>

<Confirm
  name="inject"
  title={t('context-dialog-title', { verb, place })}
  verb={t('context-confirm', { verb, count })}
  disabled={count === 0 || submission.isBusy || applied === preview.value}
  refusal={submission.refusal}
  onconfirm={() => void submission.send(apply)}
  onclose={injection.close}
>
  {#if failures.length > 0}
    <div class="failures card stack fixed" role="alert">
      <p class="strong bad">{t('context-not-written')}</p>
      {#each failures as { request, refusal, plan } (request.root)}
        {#if refusal}<p class="small bad wrap">{scopeName(request.root)}: {refusal.message}</p>{/if}
        <Problems problems={plan.changes.flatMap(({ error }) => error ?? [])} />
      {/each}
      <p class="small quiet">{t('context-previewed-again')}</p>
    </div>
  {/if}
  <Loaded from={preview}>
    <Problems problems={problemsOf(preview.value ?? [])} />
    {#if risky > 0}
      <label class="card line fixed warn">
        <input
          type="checkbox"
          name="consent"
          bind:checked={() => consent, (agrees) => (agreedTo = agrees ? preview.value : undefined)}
        />
        {t('context-consent', { count: risky })}
      </label>
    {/if}
    {#each plans.slice(0, shown) as { request, refusal, plan } (request.root)}
      <section class="stack fixed">
        {#if requests.length > 1}
          <h3 class="strong gold clip" title={request.root}>{scopeName(request.root)}</h3>
        {/if}
        {#if refusal}<p class="small bad wrap">{refusal.message}</p>{/if}
        {#each plan.warnings as text, index (index)}<p class="small warn wrap">{text}</p>{/each}
        {#each plan.changes as change (change.file)}
          <PlannedChange {change} isOpen={changes.length === 1} />
        {/each}
      </section>
    {/each}
    {#if plans.length > shown}
      <button class="link fixed" onclick={() => (shown *= 5)}>
        {t('context-more-scopes', { count: plans.length - shown })}
      </button>
    {/if}
    {#if changes.length === 0}<p class="quiet fixed">{t('context-nothing-to-write')}</p>{/if}
  </Loaded>
</Confirm>

<style>
  section,
  .failures {
    gap: 6px;
  }
</style>
