<!-- @component Leads to the built-in agent's settings, for as long as it has no model to ask. -->
<script lang="ts">
  import { modelSetup } from '../../api/model';
  import { t } from '../../lib/strings';
  import { engines } from '../../state/engines.svelte';
  import { navigation } from '../../state/navigation.svelte';
  import { Resource } from '../../state/resource.svelte';

  /** Whether the user has picked the built-in agent. Until then the keychain is left alone. */
  let { isChosen }: { isChosen: boolean } = $props();

  const isInDoubt = $derived(engines.all.some((it) => it.is_built_in && !it.is_set_up));
  const setup = new Resource(() => (isInDoubt && isChosen ? modelSetup() : undefined));
</script>

{#if isInDoubt && (!isChosen || setup.value?.is_key_stored === false)}
  <p class="model-needed small warn wrap">
    {t('model-text')}
    <button type="button" class="link" onclick={() => navigation.openSettings('built-in')}>
      {t('model-set-up')}
    </button>
  </p>
{/if}
