<!-- @component Tools against scopes. Up and Down choose a scope, Left and Right a tool. -->
<script lang="ts">
  import Icon from '../../../components/Icon.svelte';
  import List from '../../../components/List.svelte';
  import { inlineStep } from '../../../lib/keys';
  import { t } from '../../../lib/strings';
  import { context } from '../../../state/context.svelte';
  import { fleet } from '../../../state/fleet.svelte';
  import { place } from '../place.svelte';
  import { CELLS } from './cells';
  import { scopeName } from './injection.svelte';
  import type { Tool } from './table';

  const MIN_NAME = 150;
  const MAX_COLUMN = 130;
  /** A narrower column has an upright heading, and a shape without its word. */
  const ROOM_FOR_WORDS = 92;
  const SCROLL_BAR = 11;

  interface Props {
    roots: readonly (string | null)[];
    tools: readonly Tool[];
    onopen: () => void;
    onpointer: (inside: boolean) => void;
  }

  let { roots, tools, onopen, onpointer }: Props = $props();

  let list: List<{ root: string | null }> | undefined = $state();
  let width = $state(innerWidth);
  const items = $derived(roots.map((root) => ({ root })));
  const room = $derived(width - MIN_NAME - SCROLL_BAR);
  const column = $derived(Math.min(MAX_COLUMN, Math.floor(room / Math.max(1, tools.length))));
  const hasWords = $derived(column >= ROOM_FOR_WORDS);
  const name = $derived(Math.min(2 * MIN_NAME, MIN_NAME + room - column * tools.length));

  export function enter(event?: KeyboardEvent): void {
    list?.focus();
    if (event) list?.handleKey(event);
  }

  function onkeydown(event: KeyboardEvent) {
    const step = inlineStep(event);
    if (step === 0) return list?.handleKey(event);
    event.preventDefault();
    const index = tools.findIndex(({ id }) => id === place.tool) + step;
    place.tool = tools[Math.max(0, index)]?.id ?? place.tool;
  }

  function onclick({ target }: MouseEvent) {
    if (!(target instanceof Element) || !target.closest('[role=option]')) return;
    place.tool = target.closest<HTMLElement>('[data-tool]')?.dataset.tool ?? place.tool;
    onopen();
  }
</script>

<div
  class={['table stack fill', { 'has-words': hasWords }]}
  style:--name="{name}px"
  style:--column="{column}px"
  bind:clientWidth={width}
>
  <div class="heads cells small fixed" aria-hidden="true">
    <span class="scope quiet">{t('context-scope')}</span>
    {#each tools as { id, name, isDetected } (id)}
      <span
        class={['head cell', isDetected ? 'strong' : 'faint', { gold: id === place.tool }]}
        data-head={id}
        title={isDetected ? name : t('context-tool-not-detected', { tool: name })}
      >
        <span class="clip">{name}</span>
      </span>
    {/each}
  </div>
  <List
    bind:this={list}
    data-list="scopes"
    {items}
    key={({ root }) => root ?? ''}
    label={t('context-table')}
    active={place.root ?? ''}
    attributes={({ root }) => ({ 'data-scope': root ?? 'global' })}
    onselect={({ root }) => (place.root = root)}
    {onopen}
    {onpointer}
    {onkeydown}
    {onclick}
  >
    {#snippet row({ root })}
      {const scope = $derived(context.scopes.get(root))}
      <div class="row cells">
        <span class="scope line" title={root}>
          <span class={['scope-label clip', { strong: root === null }]}>{scopeName(root)}</span>
          {#if scope?.has_errors}
            {const label = t('context-has-errors')}
            <span class="errors line fixed bad" role="img" aria-label={label} title={label}>
              <Icon name="alert" size={11} />
            </span>
          {/if}
          <span class="qualifier small quiet clip">{root && fleet.qualifiers.get(root)}</span>
        </span>
        {#if scope?.failure}
          <span class="line fill small bad">
            <Icon name="alert" size={12} /><span class="clip">{scope.failure}</span>
          </span>
        {:else}
          {#each tools as tool (tool.id)}
            {const cell = $derived(scope?.cells[tool.id])}
            {const look = $derived(cell && CELLS[cell])}
            {const label = $derived(look && `${tool.name}: ${look.label}`)}
            <span
              class={['cell small', look?.tone, { chosen: tool.id === place.tool }]}
              data-tool={tool.id}
              data-cell={cell}
              role={look ? 'img' : undefined}
              aria-label={label}
              title={label}
            >
              {#if look}<Icon name={look.icon} size={12} />{/if}
              {#if look && hasWords}<span class="clip">{look.label}</span>{/if}
            </span>
          {/each}
        {/if}
      </div>
    {/snippet}
  </List>
  {#if !hasWords}
    <ul class="legend line fixed" aria-label={t('context-legend')}>
      {#each Object.values(CELLS) as { icon, label, tone } (icon)}
        <li class="line {tone}"><Icon name={icon} size={10} />{label}</li>
      {/each}
    </ul>
  {/if}
</div>

<style>
  .table {
    overflow: hidden;
  }

  .cells {
    display: flex;
  }

  .heads {
    align-items: end;
    padding-block: 4px;
    border-block-end: var(--rule);
  }

  .row {
    block-size: 24px;
    border-block-end: var(--hairline);
  }

  .scope {
    flex: none;
    inline-size: var(--name);
    padding-inline: 10px 4px;
  }

  .qualifier {
    flex: 0 1000 auto;
  }

  .cell {
    display: flex;
    flex: none;
    align-items: center;
    justify-content: center;
    gap: 4px;
    inline-size: var(--column);
  }

  .has-words .cell {
    justify-content: start;
    padding-inline: 4px 0;
  }

  .table:not(.has-words) .head > span {
    max-inline-size: 84px;
    rotate: 180deg;
    writing-mode: vertical-rl;
  }

  :global([aria-selected='true']) .scope-label {
    color: var(--borderHighlight);
  }

  :global([aria-selected='true']) .chosen {
    box-shadow: inset 0 0 0 1px var(--borderHighlight);
  }

  .legend {
    flex-wrap: wrap;
    gap: 0 9px;
    padding: 1px 10px;
    border-block-start: var(--rule);
    font-size: 10px;
  }

  li {
    gap: 2px;
  }
</style>
