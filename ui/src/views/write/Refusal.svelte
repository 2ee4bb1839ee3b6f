<!-- @component Why a write was refused, and the step that clears the way. -->
<script lang="ts">
  import type { Remedy, WriteResult } from '../../api/types';
  import Icon from '../../components/Icon.svelte';
  import Prose from '../../components/Prose.svelte';
  import { t } from '../../lib/strings';
  import { notices } from '../../state/notices.svelte';
  import { writing } from '../../state/writing.svelte';
  import { titleOf } from './forms';

  interface Props {
    root: string;
    refusal: WriteResult;
    /** Repeats the write, once a remedy has made it possible. */
    again: () => void;
  }

  let { root, refusal, again }: Props = $props();

  function labelOf(remedy: Remedy): string {
    switch (remedy.kind) {
      case 'operation':
        return titleOf(remedy.operation);
      case 'repair':
        return t('remedy-repair');
      case 'approve_engine':
        return t('remedy-approve');
    }
  }
</script>

<div class="refusal stack fixed" role="alert" data-code={refusal.code}>
  <p class="wrap"><Prose text={refusal.message} /></p>
  {#if refusal.remedy}
    {const remedy = $derived(refusal.remedy)}
    <button
      type="button"
      class="remedy button primary"
      data-first={remedy.kind === 'approve_engine' ? undefined : ''}
      onclick={() => notices.attempt(writing.follow(root, remedy, again))}
    >
      <Icon name="arrow" />{labelOf(remedy)}
    </button>
  {/if}
</div>

<style>
  .refusal {
    align-items: start;
    gap: 8px;
    padding: 8px 10px;
    border-inline-start: 3px solid var(--dangerText);
    background: var(--surfaceSoft);
  }
</style>
