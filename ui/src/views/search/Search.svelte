<script lang="ts">
  import { untrack } from 'svelte';
  import { search } from '../../api/commands';
  import type { HitKind } from '../../api/types';
  import Dialog from '../../components/Dialog.svelte';
  import Empty from '../../components/Empty.svelte';
  import Failure from '../../components/Failure.svelte';
  import Finder from '../../components/Finder.svelte';
  import Highlight from '../../components/Highlight.svelte';
  import { matchRange } from '../../lib/match';
  import { t } from '../../lib/strings';
  import { navigation } from '../../state/navigation.svelte';
  import { Resource } from '../../state/resource.svelte';
  import { flatten, isMatch, type Result } from './results';

  const KINDS: Record<HitKind, string> = {
    ticket: t('hit-ticket'),
    outbox: t('outbox'),
    log: t('hit-log'),
  };

  // Each key searches at once, unless a search is under way: then only the latest text follows it.
  let query = $state(navigation.searchText.trim());
  let isSearching = $state(false);
  $effect(() => {
    if (!isSearching) query = navigation.searchText.trim();
  });
  const results = new Resource(() => {
    const text = query;
    if (!text) return undefined;
    isSearching = true;
    return search(text)
      .then((found) => ({ ...found, text }))
      .finally(() => (isSearching = false));
  });
  const items = $derived(flatten(results.value));
  const outdated = $derived(results.value?.text !== navigation.searchText.trim());
  const status = $derived.by(() => {
    if (!results.value) return t('search-keys');
    const { projects, more_projects: more } = results.value;
    const hits = items.filter(isMatch).length;
    return t('search-status', { hits, projects: projects.length, more });
  });

  // Reopening the search keeps its place. A new search starts from its first match.
  let answered = navigation.searchText.trim();
  $effect(() => {
    if (!results.value) return;
    const place = untrack(() => navigation.searchHit);
    const keeps = answered === results.value.text && items.some(({ key }) => key === place);
    if (!keeps) navigation.searchHit = items.find(isMatch)?.key ?? null;
    answered = results.value.text;
  });

  function open({ project: { root }, hit }: Result) {
    if (!hit) return navigation.openProject(root, 'overview');
    const { kind, file, line, sub_agent } = hit;
    if (sub_agent !== null) navigation.openLine({ root, file, line });
    else navigation.openProject(root, kind === 'ticket' ? 'board' : 'timeline', { file, line });
  }
</script>

<Dialog name="search" size="large" title={t('search')} onclose={() => (navigation.dialog = null)}>
  <Finder
    label={t('search-hint')}
    bind:text={navigation.searchText}
    bind:active={navigation.searchHit}
    {items}
    {status}
    {outdated}
    onopen={open}
  >
    {#snippet row({ project, hit })}
      {#if hit}
        <div class="hit">
          <span class="caption quiet clip">{KINDS[hit.kind]}</span>
          <span class="mono teal clip">{hit.id}</span>
          <span class="wrap small">
            {#if hit.sub_agent}<span class="tag quiet">{hit.sub_agent}</span>{/if}
            <Highlight text={hit.text} range={hit.highlight} />
          </span>
        </div>
      {:else}
        <div class="group line">
          <span class="name strong gold clip">
            <Highlight text={project.name} range={matchRange(project.name, query)} />
          </span>
          <span class="small faint clip fill">{project.root}</span>
          {#if project.truncated}
            <span class="small quiet fixed">{t('first-hits', { count: project.hits.length })}</span>
          {/if}
        </div>
      {/if}
    {/snippet}
    {#snippet empty()}
      {#if results.error !== undefined}
        <Failure title={t('load-failed')} cause={results.error} onretry={results.retry} />
      {:else}
        <Empty icon="search" title={results.value ? t('nothing-found') : t('search-scope')} />
      {/if}
    {/snippet}
  </Finder>
</Dialog>

<style>
  .group {
    gap: 10px;
    padding: 7px 10px 4px;
    border-block-start: var(--rule);
  }

  .hit {
    display: grid;
    grid-template-columns: 58px 64px minmax(0, 1fr);
    gap: 8px;
    padding-block: 3px;
    padding-inline: 22px 10px;
  }
</style>
