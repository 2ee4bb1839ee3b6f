<script lang="ts">
  import Dialog from '../../components/Dialog.svelte';
  import Empty from '../../components/Empty.svelte';
  import Finder from '../../components/Finder.svelte';
  import { t } from '../../lib/strings';
  import { fleet } from '../../state/fleet.svelte';

  let { onpick, onclose }: { onpick: (root: string) => void; onclose: () => void } = $props();

  let text = $state('');
  const items = $derived.by(() => {
    const wanted = text.trim().toLowerCase();
    const roots = fleet.byName.filter((root) => fleet.lookUp(root)?.lowerName.includes(wanted));
    return roots.map((key) => ({ key, name: fleet.lookUp(key)?.project.name }));
  });
  let active = $derived(items[0]?.key ?? null);

  function pick({ key }: { key: string }) {
    onpick(key);
    onclose();
  }
</script>

<Dialog name="pick-project" title={t('hooks-pick-title')} size="small" {onclose}>
  <Finder
    label={t('hooks-pick-filter')}
    status={t('project-count', { count: items.length })}
    {items}
    bind:text
    bind:active
    onopen={pick}
  >
    {#snippet row({ key, name })}
      <p class="line">
        <span class="strong clip fixed">{name}</span>
        <span class="small quiet clip fill">{key}</span>
      </p>
    {/snippet}
    {#snippet empty()}<Empty icon="search" title={t('hooks-pick-none')} />{/snippet}
  </Finder>
</Dialog>

<style>
  p {
    padding: 4px 10px;
  }

  .strong {
    max-inline-size: 60%;
  }
</style>
