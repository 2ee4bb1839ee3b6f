<script lang="ts">
  import type { ChangedFile } from '../../api/types';
  import List from '../../components/List.svelte';
  import { t } from '../../lib/strings';
  import { splitPath } from '../files/text';
  import { KINDS, STAGING } from './kinds';
  import type { Review } from './review.svelte';
  import Tick from './Tick.svelte';

  let { review, onopen }: { review: Review; onopen: () => void } = $props();

  function onkeydowncapture(event: KeyboardEvent) {
    const file = review.files.find(({ path }) => path === review.shown);
    if (event.key !== ' ' || event.target !== event.currentTarget || !file) return;
    event.preventDefault();
    review.tick([file], !review.isTicked(file));
  }

  const attributes = ({ path, kind }: ChangedFile) => ({
    title: `${KINDS[kind].label}: ${path}`,
    'data-change': path,
  });
</script>

<List
  role="grid"
  bind:active={review.shown}
  data-list="changes"
  items={review.files}
  key={({ path }) => path}
  label={t('tab-changes')}
  {attributes}
  {onopen}
  {onkeydowncapture}
>
  {#snippet row(file)}
    {const [folder, name] = $derived(splitPath(file.path.replace(/\/$/, '')))}
    {const { letter, tone } = $derived(KINDS[file.kind])}
    <div class="change line">
      <Tick {review} {file} tabindex={-1} />
      <span class="letter mono strong fixed {tone}">{letter}</span>
      <span class="name clip">{name}</span>
      <span class="small faint clip fill">{folder}</span>
      {#if review.hasChanged(file)}
        <span class="tag warn" title={t('changes-changed-hint')}>{t('changes-changed')}</span>
      {:else if STAGING[file.staging] && file.kind !== 'conflicted' && !file.has_secret}
        <span class="tag quiet">{STAGING[file.staging]}</span>
      {/if}
      {#if file.has_secret}<span class="tag bad">{t('changes-secret')}</span>{/if}
    </div>
  {/snippet}
</List>

<style>
  .change {
    padding: 3px 10px;
  }
</style>
