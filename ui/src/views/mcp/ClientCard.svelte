<script lang="ts">
  import type { McpClient } from '../../api/types';
  import { t } from '../../lib/strings';
  import type { Question } from './question';

  const TONES = {
    registered: 'good',
    outdated: 'warn',
    disabled: 'warn',
    absent: 'quiet',
    unusable: 'bad',
  };

  let { client, onask }: { client: McpClient; onask: (question: Question) => void } = $props();

  const { id, name, path, problem } = $derived(client);
  const standing = $derived(client.state ?? 'unusable');
</script>

{#snippet action(kind: string, verb: string)}
  <button
    class="button fixed"
    data-action={kind}
    aria-label={t('mcp-dialog-title', { verb, name })}
    aria-haspopup="dialog"
    onclick={() => onask({ client, verb, uninstall: kind === 'remove' })}
  >
    {verb}
  </button>
{/snippet}

<li class="card line" data-client={id} data-state={standing}>
  <div class="stack fill">
    <p class="line">
      <span class="strong fixed">{name}</span>
      <span class="tag {TONES[standing]}">{t('mcp-state', { state: standing })}</span>
    </p>
    {#if problem}
      <p class="small bad wrap">{problem}</p>
    {:else}
      <p class="mono quiet clip" title={path}>{path}</p>
    {/if}
    {#if standing === 'outdated'}<p class="small warn wrap">{t('mcp-outdated')}</p>{/if}
    {#if standing === 'disabled'}<p class="small warn wrap">{t('mcp-disabled', { name })}</p>{/if}
  </div>
  {#if standing === 'absent'}
    {@render action('register', t('mcp-register'))}
  {:else if standing !== 'unusable'}
    {#if standing === 'outdated'}{@render action('update', t('mcp-update'))}{/if}
    {@render action('remove', t('mcp-remove'))}
  {/if}
</li>

<style>
  .stack {
    gap: 3px;
  }
</style>
