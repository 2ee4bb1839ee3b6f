<script lang="ts">
  import { untrack } from 'svelte';
  import Empty from '../../components/Empty.svelte';
  import Loaded from '../../components/Loaded.svelte';
  import { t } from '../../lib/strings';
  import { runs } from '../../state/runs.svelte';
  import type { Question } from './actions';
  import ChangeList from './ChangeList.svelte';
  import ChangeMessages from './ChangeMessages.svelte';
  import ChangesToolbar from './ChangesToolbar.svelte';
  import CommitBox from './CommitBox.svelte';
  import Confirmation from './Confirmation.svelte';
  import DiffPane from './DiffPane.svelte';
  import { reviewOf } from './reviews';

  /** Below this the list and the diff take turns. */
  const SIDE_BY_SIDE = 600;

  let { root, revision }: { root: string; revision: number } = $props();

  const review = untrack(() => reviewOf(root));
  let question: Question | undefined = $state.raw();
  let width = $state(0);
  let isReading = $state(false);

  const isWide = $derived(width >= SIDE_BY_SIDE);
  const file = $derived(review.files.find(({ path }) => path === review.shown));
  const showsDiff = $derived(isWide || (isReading && file !== undefined));
  const ask = (asked: Question) => (question = asked);

  // A run that only edits source files of a dirty project leaves its revision as it was.
  const runEnded = $derived(runs.latestIn(root)?.ended);
  $effect(() => {
    void [revision, runEnded];
    review.retry();
  });

  $effect(() => {
    review.shown ??= review.files[0]?.path ?? null;
  });
</script>

<svelte:window onfocus={review.retry} />

<div class="changes stack fill" bind:clientWidth={width}>
  <Loaded from={review}>
    {#snippet children(changes)}
      {#if changes === null}
        <Empty icon="branch" title={t('changes-no-repository')} text={t('changes-how-to-init')} />
      {:else}
        <ChangesToolbar {review} {changes} {ask} />
        {#if changes.files.length === 0}
          <Empty
            icon="check"
            title={changes.is_ignored ? t('changes-ignored') : t('changes-none')}
          />
        {:else}
          <div class="sides fill">
            {#if isWide || !showsDiff}
              <div class={['stack', isWide ? 'beside' : 'fill']}>
                <ChangeList {review} onopen={() => (isReading = true)} />
              </div>
            {/if}
            {#if showsDiff && file}
              {#key file.path}
                <DiffPane {review} {file} onback={isWide ? undefined : () => (isReading = false)} />
              {/key}
            {/if}
          </div>
        {/if}
        <ChangeMessages {review} {changes} />
        {#if changes.files.length > 0 || review.message}<CommitBox {review} {ask} />{/if}
      {/if}
    {/snippet}
  </Loaded>
</div>
{#if question}<Confirmation {question} onclose={() => (question = undefined)} />{/if}

<style>
  .changes {
    container: changes / inline-size;
  }

  .sides {
    display: flex;
  }

  .beside {
    flex: none;
    inline-size: clamp(220px, 30%, 360px);
    border-inline-end: var(--rule);
  }
</style>
