<script lang="ts">
  import { untrack } from 'svelte';
  import { changeDiff } from '../../api/changes';
  import type { ChangedFile } from '../../api/types';
  import IconButton from '../../components/IconButton.svelte';
  import Loaded from '../../components/Loaded.svelte';
  import { t } from '../../lib/strings';
  import { Resource } from '../../state/resource.svelte';
  import DiffLines from './DiffLines.svelte';
  import { KINDS } from './kinds';
  import { notesOn } from './notes';
  import type { Review } from './review.svelte';
  import Tick from './Tick.svelte';

  interface Props {
    review: Review;
    /** Its path is constant while this is mounted. */
    file: ChangedFile;
    onback?: () => void;
  }

  let { review, file, onback }: Props = $props();

  const path = untrack(() => file.path);
  let reveal = $state(false);
  const listed = $derived(file.fingerprint);
  const diff = new Resource(() => {
    void listed;
    return changeDiff(review.root, path, reveal);
  });
  const lines = $derived(diff.value?.hunks.flat() ?? []);

  // Only opening a file counts as seeing it. A diff that changes while it is open may go unnoticed.
  let isSeen = false;
  $effect(() => {
    const loaded = diff.value;
    if (loaded === undefined || isSeen) return;
    untrack(() => {
      if (loaded) review.see(path, loaded.fingerprint);
      if (loaded?.fingerprint !== listed) review.retry();
    });
    isSeen = true;
  });

  const takeFocus = (element: HTMLElement) => element.focus();
</script>

<section class="stack fill" data-diff={path} aria-label={path}>
  <header class="line fixed">
    {#if onback}
      <IconButton
        flat
        icon="back"
        data-action="back"
        label={t('changes-back')}
        onclick={onback}
        {@attach takeFocus}
      />
      <Tick {review} {file} />
    {/if}
    <span class="clip fill">{path}</span>
    {#if lines.length > 0}
      <span class="added mono good fixed">+{lines.filter((line) => line.old === null).length}</span>
      <span class="removed mono bad fixed">
        -{lines.filter((line) => line.new === null).length}
      </span>
    {/if}
    <span class="tag {KINDS[file.kind].tone}">{KINDS[file.kind].label}</span>
  </header>
  <Loaded from={diff}>
    {#snippet children(loaded)}
      {#if loaded}
        {const notes = $derived(notesOn(file, loaded))}
        <div class="notes small fixed scroll">
          {#each notes as note (note)}<p class="quiet wrap">{note}</p>{/each}
          {#if loaded.has_secret}
            <p class="wrap">
              <span class={file.has_secret ? 'bad' : 'quiet'}>
                {file.has_secret ? t('changes-adds-secret') : t('changes-near-secret')}
              </span>
              <button class="link" data-action="reveal" onclick={() => (reveal = !reveal)}>
                {reveal ? t('changes-mask') : t('changes-reveal')}
              </button>
            </p>
          {/if}
          {#if lines.length === 0 && notes.length === 0}
            <p class="quiet">{t('changes-no-lines')}</p>
          {/if}
        </div>
        <DiffLines {path} hunks={loaded.hunks} />
      {/if}
    {/snippet}
  </Loaded>
</section>

<style>
  header {
    padding: 3px 10px;
    border-block-end: var(--hairline);
  }

  .notes {
    max-block-size: 50%;
  }

  p {
    padding: 2px 10px;
  }
</style>
