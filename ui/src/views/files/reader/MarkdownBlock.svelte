<script lang="ts">
  import { lexer } from 'marked';
  import Markdown from './Markdown.svelte';

  /** Beyond this a block is shown as it stands, since parsing it could freeze the window. */
  const LONGEST_PARSED = 200_000;

  let { text }: { text: string } = $props();

  // Derived, so that the same text given again is not parsed again.
  const source = $derived(text);
</script>

<div class="block wrap">
  {#if source.length > LONGEST_PARSED}
    <pre>{source}</pre>
  {:else}
    <Markdown tokens={lexer(source)} />
  {/if}
</div>

<style>
  .block {
    display: flow-root;
    max-inline-size: 860px;
    line-height: 19px;
  }

  .block:global([data-latin]) {
    text-align: start;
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
