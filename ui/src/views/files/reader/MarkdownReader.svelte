<script lang="ts">
  import type { Text } from '@codemirror/state';
  import { lexer } from 'marked';
  import { Virtualizer } from 'virtua/svelte';
  import { markdownBlocks } from '../text';
  import Markdown from './Markdown.svelte';

  /** Beyond this a block is shown as it stands, since parsing it could freeze the window. */
  const LONGEST_PARSED = 200_000;

  let { text, label }: { text: Text; label: string } = $props();

  const blocks = $derived(markdownBlocks(text.iterLines()));

  const fenceFrontMatter = (block: string) => block.replace(/^---(\n.*?\n)---$/ms, '~~~$1~~~');
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls, so the keyboard must reach it) -->
<div class="page fill scroll" role="document" aria-label={label} tabindex="0">
  <Virtualizer data={blocks}>
    {#snippet children(block, index)}
      <div class="block wrap">
        {#if block.length > LONGEST_PARSED}
          <pre>{block}</pre>
        {:else}
          {const hasFront = $derived(index === 0 && block.startsWith('---\n'))}
          <Markdown tokens={lexer(hasFront ? fenceFrontMatter(block) : block)} />
        {/if}
      </div>
    {/snippet}
  </Virtualizer>
</div>

<style>
  .page {
    contain: strict;
  }

  .block {
    display: flow-root;
    max-inline-size: 860px;
    padding-inline: 12px;
    line-height: 19px;
  }

  .block :global {
    :is(p, ul, ol, pre, table, blockquote) {
      margin: 8px 0;
    }

    :is(h1, h2, h3, h4, h5, h6) {
      margin: 14px 0 6px;
      color: var(--borderHighlight);
      font-size: 12px;
      font-weight: bold;
    }

    h1 {
      font-size: 17px;
    }

    h2 {
      font-size: 14px;
    }

    :is(ul, ol) {
      padding-inline-start: 24px;
      list-style: revert;
    }

    li :is(ul, ol) {
      margin: 0;
    }

    :is(pre, code) {
      background: var(--compareBack);
      font-family: var(--mono);
      font-size: 11px;
      white-space: pre-wrap;
    }

    pre {
      padding: 6px 8px;
    }

    blockquote {
      padding-inline-start: 10px;
      border-inline-start: 3px solid var(--borderMuted);
    }

    table {
      display: block;
      overflow: auto;
      border-collapse: collapse;
      overflow-wrap: normal;
    }

    :is(th, td, hr) {
      border: var(--rule);
    }

    :is(th, td) {
      padding: 2px 8px;
      text-align: start;
    }
  }
</style>
