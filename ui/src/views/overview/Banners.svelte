<script lang="ts">
  import type { Attention, Project } from '../../api/types';
  import { t } from '../../lib/strings';
  import { settle, settleLabel } from '../needs-you/settle';

  let { project }: { project: Project } = $props();

  const stale = $derived(project.stale_protocol_files.join(', '));
  const matter = (kind: Attention['kind']) => project.needs_you.find((it) => it.kind === kind);
</script>

{#snippet banner(
  name: string,
  tone: string,
  label: string,
  text: string | null,
  waiting?: Attention,
)}
  <div class="banner fixed {tone}" data-banner={name}>
    <span class="caption fixed">{label}</span>
    <p class="clamp fill">{text}</p>
    {#if waiting}
      <button class="button" onclick={() => settle(project.root, waiting)}>
        {settleLabel(waiting)}
      </button>
    {/if}
  </div>
{/snippet}

{@render banner(
  'next',
  'gold',
  t('banner-next'),
  project.next_action || t('no-next-action'),
  matter('wait'),
)}
{#if project.has_blocker}{@render banner(
    'blocker',
    'bad',
    t('banner-blocker'),
    project.blocker,
    matter('blocked'),
  )}{/if}
{#if stale}{@render banner('stale', 'warn', t('stale'), t('stale-protocol', { files: stale }))}{/if}
{#each project.needs_you.filter(({ kind }) => kind === 'journal') as journal (journal.file)}
  {@render banner(
    'journal',
    'bad',
    t('banner-journal'),
    t('journal-text', { file: journal.file, status: journal.text || t('journal-unreadable') }),
    journal,
  )}
{/each}

<style>
  .banner {
    --lines: 6;
    display: flex;
    align-items: baseline;
    gap: 10px;
    padding: 7px 10px;
    border-inline-start: 3px solid;
    background: var(--surfaceSoft);
  }

  .caption {
    min-inline-size: 56px;
  }

  p {
    color: var(--textPrimary);
  }
</style>
