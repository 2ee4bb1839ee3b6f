<!-- @component The diff behind "stale": from the block in the file to today's text. -->
<script lang="ts">
  import { staleContextDiff } from '../../../api/context';
  import type { ContextRow } from '../../../api/types';
  import { t } from '../../../lib/strings';
  import { Resource } from '../../../state/resource.svelte';
  import FileChange from '../../repair/FileChange.svelte';

  let { row }: { row: ContextRow } = $props();

  const diff = new Resource(() => staleContextDiff(row));
</script>

{#if diff.value}
  <FileChange file={t('context-diff-title')} diff={diff.value} />
{:else}
  <p class="small bad wrap" aria-busy={diff.value === undefined && !diff.error}>{diff.error}</p>
{/if}
