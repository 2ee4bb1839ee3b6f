<script lang="ts">
  import { chordOf } from '../../lib/keys';
  import { t } from '../../lib/strings';
  import { commit, type Question } from './actions';
  import type { Review } from './review.svelte';

  const MAX_ROWS = 4;

  let { review, ask }: { review: Review; ask: (question: Question) => void } = $props();

  const count = $derived(review.ticked.length);
  const isReady = $derived(
    count > 0 && review.message.trim() !== '' && !review.isBusy && !review.value?.unfinished,
  );

  function submit(event: Event) {
    event.preventDefault();
    if (isReady) commit(review, ask);
  }
</script>

{#if count === 0 && review.message.trim() !== ''}
  <p class="unticked small warn fixed" role="status">{t('changes-tick-first')}</p>
{/if}
<form class="line fixed" aria-busy={review.isBusy} onsubmit={submit}>
  <textarea
    class="field fill"
    name="commit-message"
    dir="auto"
    rows={Math.min(review.message.split('\n').length, MAX_ROWS)}
    placeholder={t('changes-message')}
    aria-label={t('changes-message')}
    bind:value={review.message}
    onkeydown={(event) => chordOf(event) === 'ctrl+enter' && submit(event)}></textarea>
  <button
    class="button primary"
    type="submit"
    data-action="commit"
    title={t('changes-commit-hint')}
    disabled={!isReady}
  >
    {review.isBusy ? t('changes-working') : t('changes-commit', { count })}
  </button>
</form>

<style>
  .unticked {
    padding: 2px 10px;
  }

  form {
    align-items: end;
    padding: 5px 10px;
    border-block-start: var(--rule);
    background: var(--backgroundSoft);
  }

  textarea {
    block-size: auto;
    min-block-size: 24px;
    margin: 0;
    padding-block: 3px;
    border: 0;
    border-radius: 0;
    color: inherit;
    font: inherit;
    resize: none;
  }
</style>
