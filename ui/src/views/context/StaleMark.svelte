<!-- @component On a project's row, says that its context is stale, and leads to it. -->
<script lang="ts">
  import Icon from '../../components/Icon.svelte';
  import { t } from '../../lib/strings';
  import { context } from '../../state/context.svelte';
  import { place } from './place.svelte';

  let { root, isBrief }: { root: string; isBrief: boolean } = $props();

  const stale = $derived(context.staleIn(root));
  const label = $derived(
    t('context-stale-for', { tools: stale.map((id) => context.names[id] ?? id).join(', ') }),
  );
</script>

{#if stale.length > 0}
  <span class={['line', isBrief ? 'spare fill' : 'fixed']}>
    <button
      class="stale-context tag warn"
      tabindex="-1"
      title={label}
      aria-label={label}
      onclick={() => place.openProject(root, stale[0])}
    >
      <Icon name="layers" size={10} />
      {#if !isBrief}<span class="word">{t('context-stale-mark')}</span>{/if}
    </button>
  </span>
{/if}

<style>
  /* Beside the name it takes only room that is left over, and otherwise wraps out of sight. */
  .spare {
    flex-wrap: wrap;
    justify-content: end;
    gap: 0;
    block-size: 15px;
    overflow: hidden;
  }

  .spare::before {
    content: '';
    block-size: 100%;
  }

  @container (width < 340px) {
    .word {
      display: none;
    }
  }
</style>
