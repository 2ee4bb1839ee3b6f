<script lang="ts">
  import Icon from '../../components/Icon.svelte';
  import IconButton from '../../components/IconButton.svelte';
  import Select from '../../components/Select.svelte';
  import { t } from '../../lib/strings';
  import { menu } from '../../state/menu.svelte';
  import { preferences } from '../../state/preferences.svelte';
  import { FILTERS, SORTS } from './choices';

  /** `onleave` takes a Down pressed in the field. */
  let { onleave }: { onleave: (event: KeyboardEvent) => void } = $props();

  const values = $derived(preferences.values);
  const isPhase = $derived(!FILTERS.some(({ value }) => value === values.filter_phase));

  function onkeydown(event: KeyboardEvent) {
    if (event.key === 'ArrowDown') onleave(event);
    if (event.key === 'Escape') preferences.change({ search_query: '' });
  }

  function openOptions(event: MouseEvent) {
    menu.openBelow(event.currentTarget, t('list-options'), [
      {
        label: t('option-compact'),
        checked: values.compact_mode,
        run: () => preferences.toggle('compact_mode'),
      },
      {
        label: t('hidden-projects', { count: preferences.hidden.size }),
        checked: values.show_hidden,
        run: () => preferences.toggle('show_hidden'),
      },
    ]);
  }
</script>

<div class="list-toolbar toolbar stack">
  <div class="top line">
    <input
      class="field fill"
      name="project-filter"
      placeholder={t('filter-projects')}
      aria-label={t('filter-projects')}
      spellcheck="false"
      value={values.search_query}
      oninput={(event) => preferences.changeSoon({ search_query: event.currentTarget.value })}
      {onkeydown}
    />
    <span class="sort line">
      <Select
        label={t('sort')}
        value={values.sort_order}
        options={SORTS}
        onchange={(sort_order) => preferences.change({ sort_order })}
      />
    </span>
  </div>
  <div class="line">
    <div class="filters line fill" role="group" aria-label={t('filter')}>
      {#each FILTERS as { value, label } (value)}
        <button
          class="button"
          aria-pressed={values.filter_phase === value && !values.show_hidden}
          onclick={() => preferences.change({ filter_phase: value, show_hidden: false })}
        >
          {label}
        </button>
      {/each}
    </div>
    <IconButton icon="more" label={t('list-options')} aria-haspopup="menu" onclick={openOptions} />
  </div>
  {#if isPhase}
    <button
      class="phase-filter button"
      aria-pressed="true"
      title={t('clear-filters')}
      onclick={() => preferences.change({ filter_phase: 'ALL' })}
    >
      <span class="clip">{t('only-phase', { phase: values.filter_phase })}</span>
      <Icon name="close" size={10} />
    </button>
  {/if}
</div>

<style>
  .toolbar {
    gap: 4px;
    padding: 6px;
  }

  .line {
    flex-wrap: wrap;
    gap: 4px;
  }

  input {
    flex: 100 1 70px;
  }

  .sort {
    flex: 1 0 72px;
  }

  .filters {
    gap: 1px;
  }

  .filters .button {
    flex: 1 1 0;
    min-inline-size: max-content;
    padding-inline: 5px;
  }
</style>
