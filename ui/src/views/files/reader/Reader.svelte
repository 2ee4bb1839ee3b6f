<script lang="ts">
  import type { Buffer } from '../buffer.svelte';
  import JsonReader from './JsonReader.svelte';
  import LogReader from './LogReader.svelte';
  import MarkdownReader from './MarkdownReader.svelte';
  import RowReader from './RowReader.svelte';

  let { buffer }: { buffer: Buffer } = $props();

  const { kind, text, file } = $derived(buffer);

  function edit(line: number) {
    buffer.change({ selection: { anchor: text.line(Math.min(line, text.lines)).from } });
    buffer.mode = 'source';
  }
</script>

<div class="stack fill" data-reader={kind}>
  {#if kind === 'json'}
    {#key text}<JsonReader {text} label={file.path} />{/key}
  {:else if kind === 'markdown'}
    <MarkdownReader {text} label={file.path} />
  {:else if kind === 'log'}
    <LogReader {text} label={file.path} onopen={edit} />
  {:else}
    <RowReader {kind} {text} label={file.path} onopen={edit} />
  {/if}
</div>
