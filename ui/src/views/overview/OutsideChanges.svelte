<!-- @component Offers to record edits that no journal accounts for. It sits below the overview, so that nothing moves when it comes. -->
<script lang="ts" module>
  import { SvelteMap } from 'svelte/reactivity';

  /** By root, the changes that were on show when the bar was closed. */
  const dismissed = new SvelteMap<string, string[]>();
</script>

<script lang="ts">
  import type { OutsideChange } from '../../api/types';
  import IconButton from '../../components/IconButton.svelte';
  import { shortPath } from '../../lib/state-text';
  import { t } from '../../lib/strings';
  import { writing } from '../../state/writing.svelte';

  let { root, changes }: { root: string; changes: OutsideChange[] } = $props();

  const keyOf = ({ file, modified }: OutsideChange) => `${file} ${modified}`;
  const shown = $derived(changes.filter((it) => !dismissed.get(root)?.includes(keyOf(it))));
  const files = $derived(shown.map(({ file }) => shortPath(file)).join(', '));

  function record() {
    writing.question = { step: { root, operation: { op: 'record', text: '' }, seen: null } };
  }
</script>

{#if shown.length > 0}
  <div class="outside-changes line fixed" role="status">
    <p class="small wrap fill">{t('outside-changes', { files })}</p>
    <span class="line">
      <button class="button" data-action="record" onclick={record}>{t('write-record')}</button>
      <IconButton
        flat
        icon="close"
        label={t('dismiss')}
        data-action="dismiss"
        onclick={() => dismissed.set(root, changes.map(keyOf))}
      />
    </span>
  </div>
{/if}

<style>
  div {
    flex-wrap: wrap;
    padding: 5px 10px;
    border-block-start: var(--rule);
    background: var(--surfaceSoft);
  }

  p {
    flex-basis: 140px;
  }
</style>
