<script lang="ts">
  import Icon from '../components/Icon.svelte';
  import { chordText } from '../lib/keys';
  import { t } from '../lib/strings';
  import { navigation } from '../state/navigation.svelte';
  import { VIEW_IDS, VIEWS } from './views';

  const MAX_COUNT = 99;
  const TOOLS = [
    { id: 'search', icon: 'search', label: t('search'), keys: 'ctrl+f' },
    { id: 'palette', icon: 'command', label: t('palette'), keys: 'ctrl+k' },
    { id: 'help', icon: 'help', label: t('help-short'), keys: 'f1' },
  ] as const;
</script>

<nav class="bar stack fixed scroll" aria-label={t('views')}>
  {#each VIEW_IDS as id (id)}
    {const count = $derived(VIEWS[id].count?.())}
    <button
      class="stack"
      data-view={id}
      aria-current={navigation.view === id ? 'page' : undefined}
      onclick={() => navigation.show(id)}
    >
      <Icon name={VIEWS[id].icon} size={18} />
      {VIEWS[id].label}
      {#if count}<span class="count strong">
          {count > MAX_COUNT ? `${MAX_COUNT}+` : count}
        </span>{/if}
    </button>
  {/each}
  <span class="fill"></span>
  {#each TOOLS as { id, icon, label, keys } (id)}
    <button
      class="stack minor"
      data-opens={id}
      title={chordText(keys)}
      aria-haspopup="dialog"
      onclick={() => (navigation.dialog = id)}
    >
      <Icon name={icon} />
      {label}
    </button>
  {/each}
</nav>

<style>
  nav {
    min-inline-size: 68px;
    max-inline-size: 96px;
    padding: 4px 3px;
  }

  button {
    position: relative;
    flex: none;
    align-items: center;
    gap: 2px;
    padding-block: 9px 6px;
    padding-inline: 2px;
    font-size: 10px;
    line-height: 14px;
    text-align: center;
  }

  .minor {
    padding-block: 5px 3px;
  }

  @media (max-height: 480px) {
    button {
      padding-block: 6px 3px;
    }
  }

  button:hover,
  [aria-current] {
    color: var(--borderHighlight);
  }

  [aria-current] {
    background: var(--background);
    box-shadow: var(--sunken);
  }

  .count {
    position: absolute;
    inset-block-start: 3px;
    inset-inline-start: calc(50% + 7px);
    min-inline-size: 14px;
    padding-inline: 3px;
    background: var(--borderHighlight);
    color: var(--background);
  }
</style>
