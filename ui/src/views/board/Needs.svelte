<script lang="ts">
  import type { Need } from '../../api/types';
  import Icon from '../../components/Icon.svelte';
  import { t } from '../../lib/strings';

  let { needs }: { needs: Need[] } = $props();
</script>

{#each needs as { id, section }, index (index)}
  {const status = $derived(section?.toLowerCase() ?? 'missing')}
  {const tone = $derived(section === 'DONE' ? 'good' : section ? 'warn' : 'bad')}
  <span
    class="need tag {tone}"
    role="img"
    aria-label={t('need', { id, status })}
    title={t('need', { id, status })}
  >
    <Icon name={section === 'DONE' ? 'check' : section ? 'clock' : 'alert'} size={9} />
    <span class="clip">{id}</span>
  </span>
{/each}

<style>
  .need {
    max-inline-size: 100%;
  }
</style>
