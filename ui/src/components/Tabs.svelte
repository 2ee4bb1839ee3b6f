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
      class="line"
      role="tab"
      data-tab={tab.id}
      aria-selected={tab.id === current}
      aria-controls={panel}
      tabindex={tab.id === current ? 0 : -1}
      onclick={() => onselect(tab.id)}
      onkeydown={(event) => onkeydown(event, index)}
    >
      <span class="clip">{tab.label}</span>
      {#if tab.count}<span class="small">{tab.count}</span>{/if}
    </button>
  {/each}
</div>

<style>
  .tabs {
    display: flex;
    flex: none;
    flex-wrap: wrap;
    container: tabs / inline-size;
    padding-inline: 10px;
    background: var(--backgroundSoft);
    box-shadow: inset 0 -1px var(--borderMuted);
  }

  button {
    block-size: 26px;
    padding-inline: 10px;
    border: 1px solid transparent;
    border-block-end: 0;
    color: var(--quiet);
  }

  /* Smaller words and, failing that, a second row are better than names cut short. */
  @container tabs (width < 560px) {
    button {
      gap: 3px;
      padding-inline: 3px;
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
