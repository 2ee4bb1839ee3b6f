<!-- @component Where a launch runs, once a remote worker is known. -->
<script lang="ts">
  import { knownWorkers } from '../../api/workers';
  import Select from '../../components/Select.svelte';
  import { t } from '../../lib/strings';
  import type { Draft } from '../../state/draft.svelte';
  import { preferences } from '../../state/preferences.svelte';
  import { Resource } from '../../state/resource.svelte';

  let { draft }: { draft: Draft } = $props();

  const urls = $derived([...new Set(preferences.values.workers)]);
  const known = new Resource(() => (draft.worker ? knownWorkers() : undefined));
  const isInClear = $derived(known.value?.find(({ url }) => url === draft.worker)?.is_in_clear);

  function send(isOn: boolean) {
    const sent = isInClear ? 'send_in_clear' : 'send';
    draft.key = isOn ? sent : 'keep';
  }
</script>

{#if urls.length > 0 || draft.worker}
  <span class="label quiet">{t('launch-where')}</span>
  <div class="worker stack" data-field="worker">
    <div class="choice line">
      <Select
        label={t('launch-where')}
        value={draft.worker ?? ''}
        options={[
          { value: '', label: t('launch-here') },
          ...urls.map((url) => ({ value: url, label: url })),
        ]}
        onchange={(url) => draft.runOn(url || null)}
      />
    </div>
    {#if draft.worker}
      <p class="small quiet wrap">{t('launch-worker-text')}</p>
      {#if draft.choice.mode === 'terminal'}<p class="small warn wrap">
          {t('launch-worker-terminal')}
        </p>{/if}
      {#if draft.engine?.is_built_in}
        <label class="line">
          <input type="checkbox" name="send-key" bind:checked={() => draft.key !== 'keep', send} />
          {t('launch-send-key')}
        </label>
      {/if}
      {#if isInClear}
        <p class="small warn wrap">
          {t('worker-in-clear')}
          {#if draft.engine?.is_built_in}{t('launch-key-in-clear')}{/if}
        </p>
      {/if}
    {/if}
  </div>
{/if}

<style>
  .label {
    line-height: 24px;
  }

  .choice {
    max-inline-size: 260px;
  }

  .worker {
    gap: 2px;
  }
</style>
