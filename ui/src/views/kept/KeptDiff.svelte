<!-- @component What a worker changed in one file. -->
<script lang="ts">
  import { keptDiff } from '../../api/kept';
  import type { KeptWork } from '../../api/types';
  import InlineDiff from '../changes/InlineDiff.svelte';

  let { work, path }: { work: KeptWork; path: string } = $props();

  const { id, fingerprint } = $derived(work);

  function load(reveal: boolean) {
    void fingerprint;
    return keptDiff(id, path, reveal);
  }
</script>

<InlineDiff {path} {load} />
