<script lang="ts">
  import type { Project } from '../../api/types';
  import { t } from '../../lib/strings';

  let { project }: { project: Project } = $props();

  const stale = $derived(project.stale_protocol_files.join(', '));
</script>

{#snippet banner(name: string, tone: string, label: string, text: string | null)}
  <div class="banner fixed {tone}" data-banner={name}>
    <span class="caption fixed">{label}</span>
    <p class="clamp">{text}</p>
  </div>
{/snippet}

{@render banner('next', 'gold', t('banner-next'), project.next_action || t('no-next-action'))}
{#if project.has_blocker}{@render banner(
    'blocker',
    'bad',
    t('banner-blocker'),
    project.blocker,
  )}{/if}
{#if stale}{@render banner('stale', 'warn', t('stale'), t('stale-protocol', { files: stale }))}{/if}
{#each project.needs_you.filter(({ kind }) => kind === 'journal') as { text, file } (file)}
  {@render banner(
    'journal',
    'bad',
    t('banner-journal'),
    t('journal-text', { file, status: text || t('journal-unreadable') }),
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
