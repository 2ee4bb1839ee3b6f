<!-- @component A worker's changes, file by file. Only the ticked ones are applied. -->
<script lang="ts">
  import { SvelteMap } from 'svelte/reactivity';
  import type { ReturnedFile, ReturnedStanding, RunChanges } from '../../api/types';
  import { applyRunChanges, runDiff } from '../../api/workers';
  import Dialog from '../../components/Dialog.svelte';
  import List from '../../components/List.svelte';
  import { t } from '../../lib/strings';
  import { Submission } from '../../state/submission.svelte';
  import InlineDiff from '../changes/InlineDiff.svelte';
  import { KINDS } from '../changes/kinds';

  interface Props {
    id: string;
    changes: RunChanges;
    onchange: () => void;
    onclose: () => void;
  }

  const TAGS: Partial<Record<ReturnedStanding, { label: string; tone: string; text?: string }>> = {
    merges: { label: t('returned-merges'), tone: 'warn', text: t('returned-merges-text') },
    conflicts: { label: t('returned-conflicts'), tone: 'bad', text: t('returned-marks-text') },
    refused: { label: t('returned-refused'), tone: 'bad' },
    applied: { label: t('returned-applied'), tone: 'quiet' },
  };

  let { id, changes, onchange, onclose }: Props = $props();

  const submission = new Submission();
  /** A choice holds only while its file stands as it did, so a new conflict is never ticked. */
  const chosen = new SvelteMap<string, boolean>();
  const keyOf = ({ standing, path }: ReturnedFile) => `${standing} ${path}`;
  const canTick = ({ standing }: ReturnedFile) => standing !== 'applied' && standing !== 'refused';
  const isTicked = (file: ReturnedFile) =>
    canTick(file) && (chosen.get(keyOf(file)) ?? file.standing !== 'conflicts');
  const ticked = $derived(changes.files.filter(isTicked));

  let active: string | null = $state(null);
  let outcome = $state('');
  const shown = $derived(changes.files.find(({ path }) => path === active) ?? changes.files[0]);
  const path = $derived(shown?.path);

  function onkeydowncapture(event: KeyboardEvent) {
    if (event.key !== ' ' || event.target !== event.currentTarget || !shown) return;
    event.preventDefault();
    chosen.set(keyOf(shown), !isTicked(shown));
  }

  async function apply() {
    const marks = ticked.some(({ standing }) => standing === 'conflicts');
    const paths = ticked.map((file) => file.path);
    const request = { paths, on_conflict: marks ? 'mark' : 'refuse', dry_run: false } as const;
    const { changed_files, marked } = await applyRunChanges(id, request).finally(onchange);
    outcome = t('returned-applied-count', { count: changed_files.length });
    if (marked.length > 0) outcome += ` ${t('returned-marked', { files: marked.join(', ') })}`;
  }
</script>

<Dialog name="returned" size="large" title={t('returned-title')} {onclose}>
  <div class="panes fill">
    <div class="files stack">
      <List
        role="grid"
        bind:active={() => path ?? null, (key) => (active = key)}
        items={changes.files}
        key={(file) => file.path}
        label={t('returned-title')}
        attributes={(file) => ({ title: file.path, 'data-change': file.path })}
        {onkeydowncapture}
      >
        {#snippet row(file)}
          {const tag = $derived(TAGS[file.standing])}
          <div class="file line">
            <input
              type="checkbox"
              tabindex={-1}
              aria-label={t('changes-tick', { path: file.path })}
              disabled={!canTick(file)}
              bind:checked={() => isTicked(file), (isOn) => chosen.set(keyOf(file), isOn)}
            />
            <span class="mono strong fixed {KINDS[file.kind].tone}">{KINDS[file.kind].letter}</span>
            <span class="clip fill">{file.path}</span>
            {#if tag}<span class="tag {tag.tone}">{tag.label}</span>{/if}
          </div>
        {/snippet}
      </List>
    </div>
    {#if shown && path}
      {const tag = $derived(TAGS[shown.standing])}
      <section class="shown stack" data-diff={path} aria-label={path}>
        <p class="strong wrap fixed">{path}</p>
        {#if shown.why || tag?.text}<p class="small wrap fixed {tag?.tone}">
            {shown.why}
            {tag?.text}
          </p>{/if}
        {#key path}<InlineDiff fills {path} load={(reveal) => runDiff(id, path, reveal)} />{/key}
      </section>
    {/if}
  </div>
  <footer class="bar line fixed">
    <div class="words stack fill small scroll">
      {#if submission.refusal}
        <p class="bad wrap" role="alert">{submission.refusal}</p>
      {:else if outcome}
        <p class="good wrap" role="status">{outcome}</p>
      {/if}
      {#each changes.left_out as what (what)}<p class="quiet wrap">
          {t('returned-left-out', { what })}
        </p>{/each}
    </div>
    <button
      class="button primary fixed"
      data-action="apply"
      disabled={ticked.length === 0}
      aria-busy={submission.isBusy}
      onclick={() => submission.send(apply)}
    >
      {t('returned-apply', { count: ticked.length })}
    </button>
  </footer>
</Dialog>

<style>
  .panes {
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr) minmax(0, 2fr);
  }

  .files {
    border-inline-end: var(--rule);
  }

  .file {
    padding: 3px 10px;
  }

  input:disabled {
    opacity: 0.35;
  }

  .shown {
    gap: 2px;
    padding: 4px 10px;
  }

  footer {
    padding: 6px 10px;
  }

  .words {
    max-block-size: 72px;
  }
</style>
