<!-- @component The server's own list of models, to choose from. -->
<script lang="ts">
  import { listModels } from '../../api/model';
  import Icon from '../../components/Icon.svelte';
  import Select from '../../components/Select.svelte';
  import { t } from '../../lib/strings';
  import { preferences } from '../../state/preferences.svelte';
  import { Inquiry } from './inquiry.svelte';

  let { server }: { server: string } = $props();

  const listing = new Inquiry(() => server, listModels);
  const { value: models, error, isBusy } = $derived(listing.outcome);
  const options = $derived(models?.map(({ id }) => ({ value: id, label: id })) ?? []);
  const chosen = $derived(options.find(({ value }) => value === preferences.values.agent_model));
</script>

<div class="line" data-part="models">
  <span class="field-name fixed"></span>
  <button class="button" data-action="list-models" aria-busy={isBusy} onclick={listing.ask}>
    <Icon name="refresh" />{isBusy ? t('model-listing') : t('model-list')}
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
{#if error}<p class="bad small wrap" role="alert">{error}</p>{/if}
