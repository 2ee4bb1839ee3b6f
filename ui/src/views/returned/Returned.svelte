<!-- @component What a run changed on a remote worker, and the way to review it. -->
<script lang="ts">
  import { discardRunChanges, fetchRunChanges, runChanges } from '../../api/workers';
  import Confirm from '../../components/Confirm.svelte';
  import { t } from '../../lib/strings';
  import { Resource } from '../../state/resource.svelte';
  import { Submission } from '../../state/submission.svelte';
  import Review from './Review.svelte';

  let { id }: { id: string } = $props();

  let dialog: 'review' | 'discard' | null = $state(null);
  const submission = new Submission();
  // The project's files may have changed by the time a dialog opens.
  const changes = new Resource(() => {
    void dialog;
    return runChanges(id);
  });
  const files = $derived(changes.value?.files ?? []);
  const waiting = $derived(files.filter(({ standing }) => standing !== 'applied'));
  const problem = $derived(submission.refusal || changes.error);

  async function discard() {
    await discardRunChanges(id);
    dialog = null;
  }
</script>

{#if changes.value || problem}
  <div class="returned stack fixed small" data-returned>
    {#if changes.value}
      {const isFetched = $derived(changes.value.is_fetched)}
      <div class="line">
        <p class="wrap fill">
          {#if !isFetched}{t('returned-unfetched')}
          {:else if files.length === 0}{t('returned-none')}
          {:else}{t('returned-waiting', { count: waiting.length })}{/if}
        </p>
        {#if !isFetched}
          <button
            class="button primary"
            data-action="fetch"
            aria-busy={submission.isBusy}
            onclick={() => submission.send(() => fetchRunChanges(id).then(changes.retry))}
          >
            {t('returned-fetch')}
          </button>
        {:else if files.length > 0}
          <button
            class={['button', { primary: waiting.length > 0 }]}
            data-action="review-returned"
            onclick={() => (dialog = 'review')}
          >
            {t('returned-review')}
          </button>
        {/if}
        {#if !isFetched || waiting.length > 0}
          <button class="button" data-action="discard" onclick={() => (dialog = 'discard')}>
            {t('returned-discard')}
          </button>
        {/if}
      </div>
    {/if}
    {#if problem}<p class="bad wrap" role="alert">{problem}</p>{/if}
  </div>
{/if}
{#if dialog === 'review' && changes.value}
  <Review {id} changes={changes.value} onchange={changes.retry} onclose={() => (dialog = null)} />
{:else if dialog === 'discard'}
  <Confirm
    name="discard-returned"
    title={t('returned-discard-title')}
    verb={t('returned-discard')}
    refusal={submission.refusal}
    onconfirm={() => submission.send(discard)}
    onclose={() => (dialog = null)}
  >
    <p class="wrap">{t('returned-discard-text')}</p>
    <p class="mono wrap">{waiting.map(({ path }) => path).join(', ')}</p>
  </Confirm>
{/if}

<style>
  .returned {
    gap: 4px;
    padding: 4px 10px;
    border-block-end: var(--rule);
    background: var(--backgroundSoft);
  }
</style>
