<!-- @component What would happen to one file, and what to know first. -->
<script lang="ts">
  import type { InjectChange } from '../../../api/types';
  import Icon from '../../../components/Icon.svelte';
  import { t } from '../../../lib/strings';
  import FileChange from '../../repair/FileChange.svelte';
  import Problems from '../Problems.svelte';
  import Sentence from '../Sentence.svelte';

  let { change, isOpen }: { change: InjectChange; isOpen: boolean } = $props();

  const { file, targets, effect, diff, warnings, error } = $derived(change);
  const tools = $derived([...new Set(targets.map(({ name }) => name))].join(', '));
</script>

<div class="change stack fixed" data-effect={effect}>
  <p class="line">
    <span class="tag {error ? 'bad' : 'gold'}">{t('context-effect', { effect })}</span>
    <span class="mono clip">{targets[0]?.path ?? file}</span>
    <span class="small quiet clip fill">{tools}</span>
  </p>
  <Problems problems={error ? [error] : []} />
  {#each warnings as { code, message }, index (index)}
    <p class="warning line small warn" data-warning={code}>
      <Icon name="alert" size={11} /><span class="wrap"><Sentence text={message} /></span>
    </p>
  {/each}
  {#if diff}
    <button class="link line small" aria-expanded={isOpen} onclick={() => (isOpen = !isOpen)}>
      <Icon name={isOpen ? 'down' : 'forward'} size={10} />{t('context-show-changes')}
    </button>
    {#if isOpen}<FileChange {file} {diff} />{/if}
  {/if}
</div>

<style>
  .change,
  .link {
    gap: 3px;
  }

  .warning {
    align-items: baseline;
  }

  .link {
    align-self: start;
  }
</style>
