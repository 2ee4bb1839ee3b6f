<!-- @component The profile, the marker prefix, and the sources of shared packs. -->
<script lang="ts">
  import { contextDueForSync, packShelf, syncContext } from '../../api/context';
  import type { ContextSynced } from '../../api/types';
  import Icon from '../../components/Icon.svelte';
  import Section from '../../components/Section.svelte';
  import Select from '../../components/Select.svelte';
  import { t } from '../../lib/strings';
  import { context } from '../../state/context.svelte';
  import { preferences } from '../../state/preferences.svelte';
  import { Resource } from '../../state/resource.svelte';
  import { Submission } from '../../state/submission.svelte';
  import AddForm from '../settings/AddForm.svelte';
  import Entry from '../settings/Entry.svelte';
  import TextField from '../settings/TextField.svelte';
  import Problems from './Problems.svelte';

  const DEFAULT_PREFIX = 'muster';

  const { context_profile, context_prefix, context_sources } = $derived(preferences.values);
  const shelf = new Resource(() => (void context.packsRevision, packShelf()));
  const due = new Resource(() => (void context.packsRevision, contextDueForSync()));
  const syncing = new Submission();
  let synced: ContextSynced | undefined = $state.raw();

  const profiles = $derived(shelf.value?.profiles ?? []);
  const without = (source: string) => context_sources.filter((other) => other !== source);

  async function sync() {
    synced = undefined;
    await preferences.settled();
    synced = await syncContext();
    due.retry();
  }
</script>

<Section name="profile" title={t('context-profile')}>
  <p class="small quiet">{t('context-profile-text')}</p>
  <div class="line">
    <span class="choice line fixed" data-choice="context_profile">
      <Select
        label={t('context-profile')}
        value={context_profile}
        options={profiles.map(({ id, name }) => ({ value: id, label: name }))}
        onchange={(id) => preferences.change({ context_profile: id })}
      />
    </span>
    <span class="small quiet wrap">
      {profiles.find(({ id }) => id === context_profile)?.description}
    </span>
  </div>
</Section>
<Section name="prefix" title={t('context-markers')}>
  <p class="small quiet">{t('context-prefix-text')}</p>
  <TextField
    name="prefix"
    label={t('context-prefix')}
    placeholder={DEFAULT_PREFIX}
    value={context_prefix}
    onsave={(prefix) => preferences.save({ context_prefix: prefix ?? DEFAULT_PREFIX })}
  />
</Section>
<Section name="sources" title={t('context-sources')}>
  <p class="small quiet">{t('context-sources-text')}</p>
  <ul>
    {#each context_sources as source, index (index)}
      <Entry
        value={source}
        onremove={() => preferences.change({ context_sources: without(source) })}
      >
        {#if due.value?.includes(source)}<span class="tag warn">{t('context-due')}</span>{/if}
      </Entry>
    {/each}
  </ul>
  <AddForm
    label={t('context-source')}
    onadd={(source) => preferences.save({ context_sources: [...without(source), source] })}
  />
  <div class="line">
    <button
      class="button"
      data-action="sync"
      disabled={syncing.isBusy}
      onclick={() => void syncing.send(sync)}
    >
      <Icon name="refresh" size={12} />{t('context-sync')}
    </button>
    <span class="sync-status small quiet wrap" role="status">
      {#if syncing.isBusy}
        {t('context-syncing')}
      {:else if synced}
        {t('context-synced', { count: synced.fetched.length })}
      {:else if due.value?.length}
        {t('context-due-count', { count: due.value.length })}
      {/if}
    </span>
  </div>
  {#if syncing.refusal}<p class="small bad wrap" role="alert">{syncing.refusal}</p>{/if}
  <Problems problems={[...(synced?.problems ?? []), ...(shelf.value?.problems ?? [])]} />
</Section>

<style>
  .choice {
    inline-size: 200px;
  }
</style>
