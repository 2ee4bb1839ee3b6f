<!-- @component The box that `text` gives, drawn by the code that draws it for an agent. -->
<script lang="ts">
  import { previewHookMessage, type MessageName } from '../../api/hooks';
  import { t } from '../../lib/strings';
  import { debounced } from '../../state/debounced.svelte';
  import { Resource } from '../../state/resource.svelte';

  let { name, text }: { name: MessageName; text: string } = $props();

  const settled = debounced(() => text, 60);
  const preview = new Resource(() => previewHookMessage(name, settled.current));
</script>

<section class="card stack" data-part="preview" aria-label={t('hooks-preview')}>
  <h2 class="caption gold">{t('hooks-preview')}</h2>
  {#if preview.value?.error}
    <p class="bad wrap" role="alert">{preview.value.error}</p>
    <p class="quiet wrap">{t('hooks-error-outcome')}</p>
  {:else if preview.value}
    {#each preview.value.unknown_variables as unknown (unknown)}
      <p class="warn wrap">{t('hooks-unknown-variable', { name: unknown })}</p>
    {/each}
    {#if preview.value.text}
      <p class="mono verbatim">{preview.value.text}</p>
    {:else}
      <p class="quiet wrap">{t('hooks-silent')}</p>
    {/if}
  {:else if preview.error}
    <p class="bad wrap" role="alert">{preview.error}</p>
  {/if}
</section>

<style>
  section {
    flex: 1 0 auto;
    gap: 4px;
  }

  /* Close enough for the sides of the box to join. */
  .mono {
    line-height: 13px;
  }
</style>
