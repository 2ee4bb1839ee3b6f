<!-- @component The server's own list of models, to choose from. -->
<script lang="ts">
  import { listModels } from '../../api/model';
  import type { ModelInfo } from '../../api/types';
  import Icon from '../../components/Icon.svelte';
  import Select from '../../components/Select.svelte';
  import { t } from '../../lib/strings';
  import { preferences } from '../../state/preferences.svelte';
  import { Submission } from '../../state/submission.svelte';

  const listing = new Submission();
  let models: ModelInfo[] | undefined = $state.raw();

  const options = $derived(models?.map(({ id }) => ({ value: id, label: id })) ?? []);
  const chosen = $derived(options.find(({ value }) => value === preferences.values.agent_model));

  async function list() {
    await preferences.settled();
    models = await listModels();
  }
</script>

<div class="line" data-part="models">
  <span class="field-name fixed"></span>
  <button
    class="button"
    data-action="list-models"
    aria-busy={listing.isBusy}
    onclick={() => listing.send(list)}
  >
    <Icon name="refresh" />{listing.isBusy ? t('model-listing') : t('model-list')}
  </button>
  {#if options.length > 0}
    <Select
      label={t('model-offered')}
      value={chosen?.value ?? t('model-choose', { count: options.length })}
      {options}
      onchange={(agent_model) => preferences.change({ agent_model })}
    />
  {:else if models}
    <span class="small quiet" role="status">{t('model-list-empty')}</span>
  {/if}
</div>
{#if listing.refusal}<p class="bad small wrap" role="alert">{listing.refusal}</p>{/if}
