<script lang="ts">
  import type { KnownWorker, TokenSource } from '../../api/types';
  import { removeWorker, testWorker } from '../../api/workers';
  import { t } from '../../lib/strings';
  import { notices } from '../../state/notices.svelte';
  import Entry from './Entry.svelte';
  import { Inquiry } from './inquiry.svelte';

  const TOKENS: Record<TokenSource, string> = {
    keychain: t('worker-token-keychain'),
    variable: t('worker-token-variable'),
    none: t('worker-token-none'),
  };

  /** `saves` stands in for the token, which cannot be read back. */
  let { worker, saves }: { worker: KnownWorker; saves: number } = $props();

  const test = new Inquiry(
    () => `${worker.token} ${saves}`,
    () => testWorker(worker.url),
  );
  const { value: answer, error, isBusy } = $derived(test.outcome);
  const sentences = $derived([
    error,
    answer && t('worker-answered', { version: answer.version }),
    answer?.busy,
    TOKENS[worker.token],
    worker.is_in_clear && t('worker-in-clear'),
  ]);
</script>

<Entry
  value={worker.url}
  problem={sentences.filter(Boolean).join(' ')}
  onremove={() => notices.attempt(removeWorker(worker.url))}
>
  <button class="button fixed" data-action="test-worker" aria-busy={isBusy} onclick={test.ask}>
    {isBusy ? t('model-testing') : t('worker-test')}
  </button>
</Entry>
