<!-- @component One file's diff with its notes, for a change that is not in the working tree. -->
<script lang="ts">
  import type { ChangeDiff } from '../../api/types';
  import Loaded from '../../components/Loaded.svelte';
  import { t } from '../../lib/strings';
  import { Resource } from '../../state/resource.svelte';
  import DiffLines from './DiffLines.svelte';
  import { notesOn } from './notes';

  interface Props {
    path: string;
    load: (reveal: boolean) => Promise<ChangeDiff | null>;
    /** It takes the room that is left, instead of fitting its lines. */
    fills?: boolean;
  }

  let { path, load, fills = false }: Props = $props();

  let reveal = $state(false);
  const diff = new Resource(() => load(reveal));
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
        <div class={['diff stack', fills ? 'fill' : 'fitted']} style:--count={lines}>
          <DiffLines {path} hunks={loaded.hunks} />
        </div>
      {:else}
        <p class="small quiet">{t('changes-no-lines')}</p>
      {/if}
    {/if}
  {/snippet}
</Loaded>

<style>
  .fitted {
    block-size: min(var(--count) * 17px + 19px, 280px);
  }

  .diff {
    margin-block: 2px;
    border: var(--hairline);
  }
</style>
