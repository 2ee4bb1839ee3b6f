<!-- @component Where the built-in agent's model is. The server is asked only at a click. -->
<script lang="ts">
  import { modelSetup, setModelAddress } from '../../api/model';
  import Segments from '../../components/Segments.svelte';
  import { t } from '../../lib/strings';
  import { preferences } from '../../state/preferences.svelte';
  import { Resource } from '../../state/resource.svelte';
  import ModelKey from './ModelKey.svelte';
  import ModelList from './ModelList.svelte';
  import ModelTest from './ModelTest.svelte';
  import TextField from './TextField.svelte';

  const PROVIDERS = [
    { value: 'anthropic', label: t('model-anthropic') },
    { value: 'openai', label: t('model-openai') },
  ] as const;

  const provider = $derived(preferences.values.agent_provider);
  const address = $derived(preferences.values.agent_base_url);
  const model = $derived(preferences.values.agent_model);
  let keyChanges = $state(0);
  const server = $derived(JSON.stringify([provider, address, keyChanges]));
  const choice = $derived(JSON.stringify([server, model]));

  const setup = new Resource(() => {
    void choice;
    return preferences.settled().then(modelSetup);
  });

  const saveAddress = (agent_base_url: string | null) =>
    preferences.save({ agent_base_url }, () => setModelAddress(agent_base_url));
</script>

<p class="small quiet wrap">{t('model-text')}</p>
<div class="line">
  <span class="field-name fixed">{t('model-provider')}</span>
  <Segments
    name="agent_provider"
    label={t('model-provider')}
    value={provider}
    options={PROVIDERS}
    onchange={(agent_provider) => preferences.change({ agent_provider })}
  />
</div>
<TextField
  name="agent_base_url"
  label={t('model-address')}
  placeholder={setup.value?.base_url ?? ''}
  value={address}
  onsave={saveAddress}
/>
<TextField
  name="agent_model"
  label={t('model-name')}
  placeholder={setup.value?.model ?? t('model-name-needed')}
  value={model}
  onsave={(agent_model) => preferences.save({ agent_model })}
/>
<ModelList {server} />
{#if setup.error}
  <p class="bad small wrap" role="alert">{setup.error}</p>
{:else if setup.value}
  {#if setup.value.overriding.length > 0}
    <p class="overridden small warn wrap">
      {t('model-overridden', {
        variables: setup.value.overriding.join(', '),
        address: setup.value.base_url,
        model: setup.value.model ?? t('model-none'),
      })}
    </p>
  {/if}
  <ModelKey setup={setup.value} onchange={() => (keyChanges += 1)} />
{/if}
<ModelTest {choice} />
