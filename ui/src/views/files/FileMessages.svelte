<script lang="ts">
  import IconButton from '../../components/IconButton.svelte';
  import { t } from '../../lib/strings';
  import type { Buffer } from './buffer.svelte';

  let { buffer }: { buffer: Buffer } = $props();
</script>

<div class="file-messages small fixed scroll">
  {#if buffer.message}
    {const { tone, title, lines } = $derived(buffer.message)}
    <div class="message line" role="alert">
      <div class="wrap fill {tone}">
        {#if title}<p class="strong">{title}</p>{/if}
        {#each lines as line, index (index)}<p>{line}</p>{/each}
      </div>
      <IconButton
        flat
        icon="close"
        label={t('files-dismiss')}
        onclick={() => (buffer.message = undefined)}
      />
    </div>
  {/if}
  {#if buffer.error}
    <p class="message bad wrap" role="alert">{buffer.error}</p>
  {:else if buffer.isStale}
    <div class="message line" role="alert">
      <p class="warn wrap fill">{t('files-changed')}</p>
      <button class="button" onclick={buffer.compare}>{t('files-compare')}</button>
    </div>
  {/if}
  {#if buffer.form?.read_only}<p class="message quiet wrap">{buffer.form.read_only}</p>{/if}
</div>

<style>
  .file-messages {
    max-block-size: 35%;
  }

  .message {
    padding: 4px 10px;
    border-block-end: var(--rule);
    background: var(--surfaceSoft);
  }
</style>
