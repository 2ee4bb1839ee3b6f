<script lang="ts">
  import { addWorker, knownWorkers } from '../../api/workers';
  import { t } from '../../lib/strings';
  import { preferences } from '../../state/preferences.svelte';
  import { Resource } from '../../state/resource.svelte';
  import { Submission } from '../../state/submission.svelte';
  import WorkerEntry from './WorkerEntry.svelte';

  const submission = new Submission();
  let url = $state('');
  let token = $state('');
  let saves = $state(0);

  // Derived, so that a change to another setting does not ask the keychain again.
  const saved = $derived(preferences.values.workers.join(' '));
  const workers = new Resource(() => (saved ? knownWorkers() : undefined));

  async function add() {
    await addWorker(url, token);
    saves += 1;
    url = token = '';
    workers.retry();
  }
</script>

<p class="quiet small wrap">{t('workers-purpose')}</p>
{#if workers.value}
  <ul>
    {#each workers.value as worker (worker.url)}<WorkerEntry {worker} {saves} />{/each}
  </ul>
{/if}
<form
  class="line"
  onsubmit={(event) => {
    event.preventDefault();
    void submission.send(add);
  }}
>
  <input
    class="field fill"
    name="worker_url"
    placeholder={t('worker-address')}
    aria-label={t('worker-address')}
    spellcheck="false"
    bind:value={url}
  />
  <input
    class="field fill"
    type="password"
    name="worker_token"
    autocomplete="off"
    placeholder={t('worker-token')}
    aria-label={t('worker-token')}
    bind:value={token}
  />
  <button class="button" type="submit" disabled={!url.trim()} aria-busy={submission.isBusy}>
    {t('add')}
  </button>
</form>
{#if submission.refusal}<p class="bad small wrap" role="alert">{submission.refusal}</p>{/if}
