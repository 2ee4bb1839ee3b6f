<!-- @component A virtual list. The active item is held by key, so a refresh does not move it. -->
<script lang="ts" module>
  const ROW_ROLES = { listbox: 'option', grid: 'row', tree: 'treeitem' } as const;
</script>

<script lang="ts" generics="T">
  import { tick, untrack, type Snippet } from 'svelte';
  import type { HTMLAttributes } from 'svelte/elements';
  import { Virtualizer } from 'virtua/svelte';
  import { chordOf, walk } from '../lib/keys';

  interface Props extends Omit<HTMLAttributes<HTMLDivElement>, 'children' | 'onselect'> {
    items: readonly T[];
    key: (item: T) => string;
    label: string;
    /** Rows that hold controls need a grid, since a screen reader takes an option as plain text. */
    role?: keyof typeof ROW_ROLES;
    active?: string | null;
    /** The id of the active row, for a field that steers the list. */
    activeId?: string;
    attributes?: (item: T) => HTMLAttributes<HTMLDivElement>;
    onselect?: (item: T) => void;
    /** Called on Enter, and on a click unless `onselect` is given. */
    onopen?: (item: T) => void;
    /** New items arrive at the top, and must not push away what the user has scrolled to. */
    growsAtStart?: boolean;
    /** Says when the pointer is on the list, so that its owner can hold the items still. */
    onpointer?: (inside: boolean) => void;
    row: Snippet<[T]>;
  }

  const uid = $props.id();
  let {
    items,
    key,
    label,
    role = 'listbox',
    active = $bindable(null),
    activeId = $bindable(),
    attributes,
    onselect,
    onopen,
    onpointer,
    growsAtStart = false,
    row,
    ...rest
  }: Props = $props();

  let element: HTMLElement | undefined = $state();
  let virtualizer: Virtualizer<T> | undefined = $state();
  let scrolled = $state(false);
  const activeIndex = $derived(active === null ? -1 : items.findIndex((it) => key(it) === active));
  const hasActive = $derived(activeIndex >= 0);

  $effect(() => {
    const id = hasActive ? `${uid}-${activeIndex}` : undefined;
    if (id !== activeId) activeId = id;
  });

  // Derived, so that only a new choice scrolls the list, and a refresh does not.
  const chosen = $derived(hasActive ? active : null);
  $effect(() => {
    if (chosen !== null) untrack(reveal);
  });

  export async function reveal(): Promise<void> {
    await tick();
    const isDrawn = document.getElementById(`${uid}-${activeIndex}`) !== null;
    const align = isDrawn ? 'nearest' : 'center';
    if (hasActive) virtualizer?.scrollToIndex(activeIndex, { align });
  }

  export function focus(): void {
    element?.focus();
  }

  export function itemsInView(): T[] {
    if (!virtualizer) return [];
    const top = virtualizer.getScrollOffset();
    const last = virtualizer.findItemIndex(top + virtualizer.getViewportSize());
    return items.slice(virtualizer.findItemIndex(top), last + 1);
  }

  export function handleKey(event: KeyboardEvent): void {
    if (event.isComposing) return;
    const chord = chordOf(event);
    const [current, next] = [
      items[activeIndex],
      items[walk(chord, activeIndex, items.length) ?? -1],
    ];
    if (next !== undefined) select(next);
    else if (chord === 'enter' && current !== undefined && onopen) onopen(current);
    else return;
    event.preventDefault();
  }

  const position = (index: number) =>
    role === 'grid'
      ? { 'aria-rowindex': index + 1 }
      : { 'aria-posinset': index + 1, 'aria-setsize': items.length };

  const release = () => onpointer?.(false);
  $effect(() => () => queueMicrotask(release));

  function select(item: T) {
    if (onselect) onselect(item);
    else active = key(item);
  }

  function click(event: MouseEvent, item: T) {
    if (event.target instanceof Element && event.target.closest('button')) return;
    select(item);
    if (!onselect) onopen?.(item);
  }
</script>

<!-- No `pointerleave` comes once the control under the pointer has been removed. -->
<svelte:window
  onblur={release}
  onpointerover={({ target }) => element?.contains(target as Node) || release()}
/>

<!-- Each of the roles is interactive, which the compiler cannot see. -->
<!-- svelte-ignore a11y_no_noninteractive_tabindex -->
<div
  bind:this={element}
  class={['list fill', { 'has-active': hasActive }]}
  {role}
  tabindex="0"
  aria-label={label}
  aria-rowcount={role === 'grid' ? items.length : undefined}
  aria-activedescendant={activeId}
  onkeydown={(event) => event.target === element && handleKey(event)}
  onpointermove={() => onpointer?.(true)}
  onpointerleave={release}
  {...rest}
>
  <Virtualizer
    bind:this={virtualizer}
    data={items}
    getKey={key}
    shift={growsAtStart && scrolled}
    onscroll={(offset) => (scrolled = offset > 0)}
  >
    {#snippet children(item, index)}
      <div
        id="{uid}-{index}"
        class="item"
        role={ROW_ROLES[role]}
        aria-selected={index === activeIndex}
        onclick={(event) => click(event, item)}
        {...position(index)}
        {...attributes?.(item)}
      >
        {#if role === 'grid'}
          <div role="gridcell">{@render row(item)}</div>
        {:else}
          {@render row(item)}
        {/if}
      </div>
    {/snippet}
  </Virtualizer>
</div>

<style>
  .list {
    overflow: hidden auto;
    contain: strict;
  }

  .item {
    position: relative;
    display: flow-root;
    -webkit-user-select: none;
    user-select: none;
  }

  .item:hover {
    background: var(--backgroundSoft);
  }

  .item[aria-selected='true'] {
    background: var(--selection);
  }

  .has-active:focus-visible {
    outline: none;
  }

  .list:focus-visible [aria-selected='true']::after {
    content: '';
    position: absolute;
    inset: 0;
    border: 1px solid var(--borderHighlight);
    pointer-events: none;
  }
</style>
