<script lang="ts">
  import { tick } from 'svelte';
  import Empty from '../../../components/Empty.svelte';
  import Icon from '../../../components/Icon.svelte';
  import Panel from '../../../components/Panel.svelte';
  import { t } from '../../../lib/strings';
  import { context } from '../../../state/context.svelte';
  import { fleet } from '../../../state/fleet.svelte';
  import { preferences } from '../../../state/preferences.svelte';
  import { place } from '../place.svelte';
  import InjectDialog from './InjectDialog.svelte';
  import { injection, scopeName } from './injection.svelte';
  import ScopePane from './ScopePane.svelte';
  import { isTroubled, needsUpdate, toolsOf } from './table';
  import Table from './Table.svelte';

  const ROOM_FOR_BOTH = 1000;

  let table: Table | undefined = $state();
  let pane: HTMLElement | undefined = $state();
  let width = $state(innerWidth);
  let pointerInside = $state(false);

  const isNarrow = $derived(width < ROOM_FOR_BOTH);
  const hidesTable = $derived(isNarrow && place.isScopeOpen);
  const listed = $derived([null, ...fleet.byName.filter((root) => !preferences.hidden.has(root))]);
  const scopes = $derived(listed.flatMap((root) => context.scopes.get(root) ?? []));
  const stale = $derived(scopes.filter((scope) => needsUpdate(scope)));
  const troubled = $derived(new Set(scopes.filter(isTroubled).map(({ root }) => root)));
  const known = $derived(toolsOf(context.scopes.values(), context.names));
  const inUse = $derived(known.filter(({ isInUse }) => isInUse));
  const tools = $derived(place.showsAllTools || inUse.length === 0 ? known : inUse);

  const choice = $derived(`${place.onlyTroubled} ${place.filter}`);
  let shown: { choice: string; roots: (string | null)[] } | undefined;
  const roots = $derived.by(() => {
    const text = place.filter.trim().toLowerCase();
    const fresh = listed
      .filter((root) => !place.onlyTroubled || troubled.has(root))
      .filter((root) => `${scopeName(root)}\n${root ?? ''}`.toLowerCase().includes(text));
    // What the user asks for happens at once. News from outside waits for the pointer to go.
    if (!pointerInside || shown?.choice !== choice) shown = { choice, roots: fresh };
    return shown.roots;
  });

  $effect(() => {
    const isGone = place.root !== null && !fleet.byName.includes(place.root);
    if (isGone) [place.root, place.isScopeOpen] = [null, false];
  });
  $effect(() => injection.close);

  async function open() {
    place.isScopeOpen = true;
    await tick();
    if (isNarrow) pane?.querySelector<HTMLElement>('[data-back]')?.focus();
  }

  async function back() {
    place.isScopeOpen = false;
    await tick();
    table?.enter();
  }

  function onFilterKey(event: KeyboardEvent) {
    if (event.key === 'ArrowDown') table?.enter(event);
    if (event.key === 'Escape') place.filter = '';
  }

  function onWindowKey({ key, target, defaultPrevented }: KeyboardEvent) {
    const isTaken = defaultPrevented || (target instanceof Element && target.closest('dialog'));
    if (key === 'Escape' && hidesTable && !isTaken) void back();
  }

  function updateAll() {
    const requests = stale.map(({ root }) => ({ root, action: 'update' as const, migrate: true }));
    table?.enter();
    injection.ask(t('context-update'), requests);
  }
</script>

<svelte:window onkeydown={onWindowKey} />

<div class="panes fill" bind:clientWidth={width}>
  {#if !hidesTable}
    <section class="stack fill" aria-label={t('context-table')}>
      <div class="toolbar line">
        <input
          class="field fill"
          name="scope-filter"
          placeholder={t('filter-projects')}
          aria-label={t('filter-projects')}
          spellcheck="false"
          bind:value={place.filter}
          onkeydown={onFilterKey}
        />
        <button
          class="button"
          data-action="troubled"
          aria-pressed={place.onlyTroubled}
          onclick={() => (place.onlyTroubled = !place.onlyTroubled)}
        >
          {t('context-troubled', { count: troubled.size })}
        </button>
        <button
          class="button"
          data-action="all-tools"
          aria-pressed={tools === known}
          disabled={inUse.length === 0}
          onclick={() => (place.showsAllTools = !place.showsAllTools)}
        >
          {t('context-all-tools')}
        </button>
        <button
          class={['button', { primary: stale.length > 0 }]}
          data-action="update-all"
          aria-haspopup="dialog"
          disabled={stale.length === 0}
          onclick={updateAll}
        >
          <Icon name="refresh" size={12} />{t('context-update-all', { count: stale.length })}
        </button>
      </div>
      {#if context.unwatched}
        <p class="unwatched toolbar small warn wrap">
          {t('context-unwatched', { cause: context.unwatched })}
        </p>
      {/if}
      {#if roots.length > 0}
        {#key choice}<Table
            bind:this={table}
            {roots}
            {tools}
            onopen={() => void open()}
            onpointer={(inside) => (pointerInside = inside)}
          />{/key}
      {:else}
        <Empty icon="search" title={place.filter ? t('no-project-matches') : t('context-all-well')}>
          <button class="button" onclick={() => ([place.filter, place.onlyTroubled] = ['', false])}>
            {t('clear-filters')}
          </button>
        </Empty>
      {/if}
      {#if context.waiting > 0 || context.scopes.size === 0}
        <p class="reading small quiet fixed" aria-busy="true">
          {t('context-reading', { count: context.waiting })}
        </p>
      {/if}
    </section>
  {/if}
  {#if !isNarrow || hidesTable}
    <section
      bind:this={pane}
      class={['scope-pane stack fill', { beside: !isNarrow }]}
      aria-label={scopeName(place.root)}
    >
      {#key place.root}
        <Panel>
          <ScopePane root={place.root} {tools} onback={isNarrow ? () => void back() : undefined} />
        </Panel>
      {/key}
    </section>
  {/if}
</div>
{#key injection.question}
  {#if injection.question}<InjectDialog question={injection.question} />{/if}
{/key}

<style>
  .panes {
    display: flex;
  }

  .beside {
    flex: none;
    inline-size: clamp(440px, 42%, 900px);
    border-inline-start: var(--rule);
  }

  .unwatched {
    min-block-size: 0;
  }

  .reading {
    padding: 1px 10px;
    border-block-start: var(--rule);
  }
</style>
