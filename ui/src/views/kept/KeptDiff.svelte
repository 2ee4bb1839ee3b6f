<!-- @component What a worker changed in one file. -->
<script lang="ts">
  import { keptDiff } from '../../api/kept';
  import type { KeptWork } from '../../api/types';
  import Loaded from '../../components/Loaded.svelte';
  import { t } from '../../lib/strings';
  import { Resource } from '../../state/resource.svelte';
  import DiffLines from '../changes/DiffLines.svelte';
  import { notesOn } from '../changes/notes';

  let { work, path }: { work: KeptWork; path: string } = $props();

  let reveal = $state(false);
  const { id, fingerprint } = $derived(work);
  const diff = new Resource(() => {
    void fingerprint;
    return keptDiff(id, path, reveal);
  });
</script>

<Loaded from={diff}>
  {#snippet children(loaded)}
    {#if loaded}
      {const lines = $derived(loaded.hunks.flat().length)}
      {#each notesOn({ path }, loaded) as note (note)}<p class="small quiet wrap">{note}</p>{/each}
      {#if loaded.has_secret}
        <button class="link small" data-action="reveal" onclick={() => (reveal = !reveal)}>
          {reveal ? t('changes-mask') : t('changes-reveal')}
        </button>
      {/if}
      {#if lines > 0}
        <div class="diff stack" style:--count={lines}>
          <DiffLines {path} hunks={loaded.hunks} />
        </div>
      {:else}
        <p class="small quiet">{t('changes-no-lines')}</p>
      {/if}
    {/if}
  {/snippet}
</Loaded>

<style>
  .diff {
    block-size: min(var(--count) * 17px + 19px, 280px);
    margin-block: 2px;
    border: var(--hairline);
  }
</style>
