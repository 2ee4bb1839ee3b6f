<!-- @component A field above the list that it steers: the focus stays put while keys walk. -->
<script lang="ts" generics="T extends { key: string }">
  import { tick, type Snippet } from 'svelte';
  import Icon from './Icon.svelte';
  import List from './List.svelte';

  interface Props {
    label: string;
    text: string;
    items: readonly T[];
    active: string | null;
    status: string;
    /** While true, Enter waits, since the list answers an earlier text. */
    outdated?: boolean;
    onopen: (item: T) => void;
    row: Snippet<[T]>;
    empty: Snippet;
  }

  const listId = $props.id();
  let {
    label,
    text = $bindable(),
    items,
    active = $bindable(),
    status,
    outdated = false,
    onopen,
    row,
    empty,
  }: Props = $props();

  let list: List<T> | undefined = $state();
  let activeId: string | undefined = $state();
  let waitingEnter: KeyboardEvent | null = $state.raw(null);

  function onkeydown(event: KeyboardEvent) {
    waitingEnter = outdated && event.key === 'Enter' ? event : null;
    if (!waitingEnter) list?.handleKey(event);
  }

  $effect(() => {
    if (outdated || !waitingEnter) return;
    const event = waitingEnter;
    waitingEnter = null;
    void tick().then(() => list?.handleKey(event));
  });
</script>

<div class="toolbar line">
  <Icon name="search" />
  <input
    class="field fill"
    role="combobox"
    placeholder={label}
    aria-label={label}
    aria-expanded={items.length > 0}
    aria-controls={listId}
    aria-activedescendant={list && activeId}
    spellcheck="false"
    bind:value={text}
    onfocus={(event) => event.currentTarget.select()}
    {onkeydown}
  />
</div>
{#if items.length > 0}
  <List
    bind:this={list}
    id={listId}
    tabindex={-1}
    {items}
    key={(item) => item.key}
    {label}
    bind:active
    bind:activeId
    {onopen}
    {row}
  />
{:else}
  {@render empty()}
{/if}
<p class="status bar small clip fixed" role="status">{status}</p>

<style>
  .toolbar {
    gap: 8px;
    padding-block: 8px;
  }

  input {
    block-size: 28px;
  }

  .status {
    padding: 3px 10px;
  }
</style>
