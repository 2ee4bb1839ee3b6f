<script lang="ts">
  import { listFiles } from '../../api/files';
  import List from '../../components/List.svelte';
  import Loaded from '../../components/Loaded.svelte';
  import { t } from '../../lib/strings';
  import { debounced } from '../../state/debounced.svelte';
  import { Resource } from '../../state/resource.svelte';
  import { unsaved } from '../../state/unsaved.svelte';
  import { splitPath } from './text';

  interface Props {
    root: string;
    revision: number;
    current: string;
    isChoosing: boolean;
    onopen: (path: string) => void;
    oncancel: () => void;
  }

  /** A busy agent changes the project far more often than it is worth walking. */
  const SETTLE = 1000;
  /** Left out of a row, which would have no room for the sub-agent's name after it. */
  const SUB_AGENTS = /^\.saipen\/extensions\/subs\/(?=.)/;
  const STEERING_KEYS = ['ArrowDown', 'ArrowUp', 'PageDown', 'PageUp', 'Enter'];

  let { root, revision, current, isChoosing, onopen, oncancel }: Props = $props();

  const settled = debounced(() => revision, SETTLE);
  const listing = new Resource(() => {
    void settled.current;
    return listFiles(root);
  });
  let filter = $state('');
  let field: HTMLInputElement | undefined = $state();
  let list: List<string> | undefined = $state();
  let activeId: string | undefined = $state();

  const edited = $derived(unsaved.in(root));
  const shown = $derived.by(() => {
    const words = filter.toLowerCase().split(/\s+/);
    // Unsaved text must stay within reach when its file has gone.
    const all = [...new Set([...(listing.value?.files ?? []), ...edited])];
    return all.filter((path) => words.every((word) => path.toLowerCase().includes(word)));
  });
  const first = $derived(shown.includes(current) ? current : (shown[0] ?? null));
  let active = $derived(first);

  $effect(() => {
    if (isChoosing) field?.select();
  });

  function onkeydown(event: KeyboardEvent) {
    if (STEERING_KEYS.includes(event.key)) list?.handleKey(event);
    else if (event.key === 'Escape' && filter) filter = '';
    else if (event.key === 'Escape') oncancel();
  }
</script>

<svelte:window onfocus={listing.retry} />

<div class="toolbar line">
  <input
    bind:this={field}
    bind:value={filter}
    class="field fill"
    name="file-filter"
    placeholder={t('files-filter')}
    aria-label={t('files-filter')}
    aria-activedescendant={activeId}
    {onkeydown}
  />
</div>
<Loaded from={listing}>
  {#snippet children({ files, is_cut })}
    {#if shown.length === 0}<p class="remark quiet">{t('files-none')}</p>{/if}
    <List
      bind:this={list}
      bind:active
      bind:activeId
      data-list="files"
      items={shown}
      key={String}
      label={t('tab-files')}
      attributes={(path) => ({ title: path })}
      {onopen}
    >
      {#snippet row(path)}
        {const [folder, name] = $derived(splitPath(path))}
        <div class="file line">
          <span class={['name clip', { gold: path === current }]}>{name}</span>
          <span class="small faint clip fill">{folder.replace(SUB_AGENTS, '')}</span>
          {#if edited.includes(path)}<span class="tag warn">{t('files-unsaved')}</span>{/if}
        </div>
      {/snippet}
    </List>
    {#if is_cut}<p class="remark small warn">{t('files-cut', { count: files.length })}</p>{/if}
  {/snippet}
</Loaded>

<style>
  .file,
  .remark {
    padding: 3px 10px;
  }
</style>
