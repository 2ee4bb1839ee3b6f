<script lang="ts">
  import { sourceLines } from '../../api/commands';
  import Dialog from '../../components/Dialog.svelte';
  import Loaded from '../../components/Loaded.svelte';
  import Prose from '../../components/Prose.svelte';
  import { t } from '../../lib/strings';
  import { fleet } from '../../state/fleet.svelte';
  import { navigation, type FilePlace } from '../../state/navigation.svelte';
  import { Resource } from '../../state/resource.svelte';

  let { root, file, line = null, note }: FilePlace = $props();

  /** The line to bring into view. The backend sends those around it. */
  let around = $derived(line);
  const row = $derived(fleet.row(root));
  const revision = $derived(row?.revision);
  const source = new Resource(() => {
    void revision;
    return sourceLines(root, file, around);
  });

  const reveal = (element: Element) => {
    const frame = requestAnimationFrame(() => element.scrollIntoView({ block: 'center' }));
    return () => cancelAnimationFrame(frame);
  };
</script>

<Dialog
  name="file"
  size="large"
  title={t('file-title', { project: row?.project.name ?? root, file })}
  onclose={() => (navigation.file = null)}
>
  {#if note}<p class="note toolbar wrap"><Prose text={note} /></p>{/if}
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls, so the keyboard must reach it) -->
  <div class="source stack fill scroll" role="document" aria-label={file} tabindex="0">
    <Loaded from={source}>
      {#snippet children({ first_line, lines })}
        {#each lines as text, index (first_line + index)}
          {const number = $derived(first_line + index)}
          <div
            class="source-line mono fixed"
            aria-current={number === line}
            {@attach number === around && reveal}
          >
            <span class="number" aria-hidden="true">{number}</span>
            <span class="text wrap">{text}</span>
          </div>
        {/each}
      {/snippet}
    </Loaded>
  </div>
  {#if source.value}
    {const { first_line: first, lines, total_lines: total, encoding } = $derived(source.value)}
    {const last = $derived(first + lines.length - 1)}
    <footer class="bar line small fixed">
      <span class="clip fill">{t('file-extent', { first, last, total, encoding })}</span>
      {#if lines.length < total}
        <button class="button" disabled={first === 1} onclick={() => (around = first)}>
          {t('file-earlier')}
        </button>
        <button class="button" disabled={last === total} onclick={() => (around = last)}>
          {t('file-later')}
        </button>
      {/if}
    </footer>
  {/if}
</Dialog>

<style>
  .note {
    max-block-size: 30%;
    overflow: auto;
    padding-block: 8px;
  }

  .source {
    padding-block: 4px;
    background: var(--compareBack);
    outline: none;
  }

  .source-line {
    display: flex;
    gap: 12px;
    padding-inline-end: 10px;
    border-inline-start: 3px solid transparent;
  }

  .number {
    flex: none;
    min-inline-size: 6ch;
    color: var(--faint);
    text-align: end;
    -webkit-user-select: none;
    user-select: none;
  }

  .text {
    white-space: pre-wrap;
  }

  [aria-current='true'] {
    --faint: var(--borderHighlight);
    border-color: var(--borderHighlight);
    background: var(--selection);
  }

  footer {
    padding: 4px 10px;
  }
</style>
