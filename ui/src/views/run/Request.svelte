<!-- @component What an agent asks to do, with a diff in colour. -->
<script lang="ts">
  import { requestLines } from './request';

  interface Props {
    detail: string;
    /** Leaves out a diff's headings and unchanged lines, where there is room for only a few. */
    brief?: boolean;
  }

  let { detail, brief = false }: Props = $props();

  const all = $derived(requestLines(detail.trimEnd()));
  const changed = $derived(all.filter(({ kind }) => kind === 'added' || kind === 'removed'));
  const isOneDiff = $derived(all[0]?.kind === 'file' && all.findLastIndex(isFile) === 0);
  const lines = $derived(brief && isOneDiff ? changed : all);

  function isFile({ kind }: { kind: string }): boolean {
    return kind === 'file';
  }
</script>

{#each lines as { kind, text }, index (index)}<span class={kind}>{text + '\n'}</span>{/each}

<style>
  .added {
    color: var(--success);
  }

  .removed {
    color: var(--dangerText);
  }

  .file,
  .hunk {
    color: var(--quiet);
  }
</style>
