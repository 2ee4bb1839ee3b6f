<!-- @component A log of any length. Only the pages in view are parsed. -->
<script lang="ts">
  import type { Text } from '@codemirror/state';
  import { untrack } from 'svelte';
  import { SvelteMap } from 'svelte/reactivity';
  import { readerRows } from '../../../api/files';
  import type { ReaderContent } from '../../../api/types';
  import List from '../../../components/List.svelte';
  import { notices } from '../../../state/notices.svelte';
  import Row from './Row.svelte';

  const PAGE = 200;

  let { text, label, onopen }: { text: Text; label: string; onopen: (line: number) => void } =
    $props();

  const lines = $derived.by(() => {
    const filled = [];
    let number = 0;
    for (const line of text.iterLines()) {
      number += 1;
      if (line.trim()) filled.push(number);
    }
    return filled;
  });
  /** By line. Old rows stay up until those of a newer text arrive. */
  const rows = new SvelteMap<number, ReaderContent>();
  /** The text that each page was last asked from. */
  const asked: Text[] = [];
  let list: List<number> | undefined = $state();
  let active: string | null = $state(null);

  async function need(line: number, from: Text) {
    const page = Math.floor((line - 1) / PAGE);
    if (asked[page] === from) return;
    asked[page] = from;
    const [before, last] = [page * PAGE, Math.min((page + 1) * PAGE, from.lines)];
    const found = await readerRows('log', [...from.iterLines(before + 1, last + 1)].join('\n'));
    if (asked[page] !== from) return;
    const showsActive = list?.itemsInView().includes(Number(active));
    for (const row of found) rows.set(before + row.line, row.content);
    // Rows grow as they are filled, which would push the chosen one out of view.
    if (showsActive) await list?.reveal();
  }

  const fetching = (line: number, from: Text) => () =>
    untrack(() => notices.attempt(need(line, from)));
</script>

<List bind:this={list} bind:active items={lines} key={String} {label} {onopen}>
  {#snippet row(line)}
    {const content = $derived(rows.get(line))}
    <div class="slot" {@attach fetching(line, text)}>
      {#if content}<Row {content} />{/if}
    </div>
  {/snippet}
</List>

<style>
  .slot {
    min-block-size: 26px;
  }
</style>
