<script lang="ts" generics="Id extends string">
  import { inlineStep } from '../lib/keys';

  interface Props {
    label: string;
    tabs: readonly { id: Id; label: string; count?: number }[];
    current: Id;
    /** The id of the element that the tabs fill. */
    panel: string;
    onselect: (id: Id) => void;
  }

  let { label, tabs, current, panel, onselect }: Props = $props();

  function onkeydown(event: KeyboardEvent & { currentTarget: HTMLElement }, from: number) {
    const step = inlineStep(event);
    const index = { Home: 0, End: tabs.length - 1 }[event.key] ?? (from + step) % tabs.length;
    const tab = tabs.at(index);
    if (!tab || index === from) return;
    event.preventDefault();
    onselect(tab.id);
    [...(event.currentTarget.parentElement?.querySelectorAll('button') ?? [])].at(index)?.focus();
  }
</script>

<div class="tabs" role="tablist" aria-label={label}>
  {#each tabs as tab, index (tab.id)}
    <button
      role="tab"
      data-tab={tab.id}
      aria-selected={tab.id === current}
      aria-controls={panel}
      tabindex={tab.id === current ? 0 : -1}
      onclick={() => onselect(tab.id)}
      onkeydown={(event) => onkeydown(event, index)}
    >
      <span class="line">
        <span class="clip">{tab.label}</span>
        {#if tab.count}<span class="small">{tab.count}</span>{/if}
      </span>
    </button>
  {/each}
</div>

<style>
  .tabs {
    display: flex;
    flex: none;
    flex-wrap: wrap;
    container: tabs / inline-size;
    padding-inline: 6px;
    background: var(--backgroundSoft);
    box-shadow: inset 0 -1px var(--borderMuted);
  }

  /* The space beside a name gives way first. A second row is better than names cut short. */
  button {
    display: grid;
    flex: 1 0 auto;
    grid-template-columns: minmax(3px, 10px) max-content minmax(3px, 10px);
    align-items: center;
    inline-size: min-content;
    max-inline-size: max-content;
    block-size: 26px;
    border: 1px solid transparent;
    border-block-end: 0;
    color: var(--quiet);
  }

  .line {
    grid-column: 2;
    gap: 4px;
  }

  @container tabs (width < 520px) {
    button {
      font-size: 11px;
    }
  }

  button:hover {
    color: var(--textPrimary);
  }

  button[aria-selected='true'] {
    border-color: var(--borderMuted);
    background: var(--background);
    box-shadow: inset 0 2px var(--borderHighlight);
    color: var(--borderHighlight);
  }
</style>
