<script lang="ts">
  import type { Text } from '@codemirror/state';
  import { Virtualizer } from 'virtua/svelte';
  import { markdownBlocks } from '../text';
  import MarkdownBlock from './MarkdownBlock.svelte';

  let { text, label }: { text: Text; label: string } = $props();

  const blocks = $derived(markdownBlocks(text.iterLines()));

  const fenceFrontMatter = (block: string) => block.replace(/^---(\n.*?\n)---$/ms, '~~~$1~~~');
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls, so the keyboard must reach it) -->
<div class="page fill scroll" role="document" aria-label={label} tabindex="0">
  <Virtualizer data={blocks}>
    {#snippet children(block, index)}
      {const hasFront = $derived(index === 0 && block.startsWith('---\n'))}
      <div class="margins"><MarkdownBlock text={hasFront ? fenceFrontMatter(block) : block} /></div>
    {/snippet}
  </Virtualizer>
</div>

<style>
  .page {
    contain: strict;
  }

  .margins {
    padding-inline: 12px;
  }
</style>
