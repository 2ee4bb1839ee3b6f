<script lang="ts">
  import type { Project, StateField } from '../../api/types';
  import Age from '../../components/Age.svelte';
  import { dateText, instant } from '../../lib/age';
  import { stated } from '../../lib/state-text';
  import { t } from '../../lib/strings';
  import { BOARD_FILE, LOG_FILE, STATE_FILE } from '../../state/navigation.svelte';
  import FileButtons from './FileButtons.svelte';

  let { project, fields, files }: { project: Project; fields: StateField[]; files: string[] } =
    $props();

  const field = (name: string) => stated(fields.find(({ key }) => key === name)?.value ?? null);
  const updated = $derived(instant(project.updated));
  const mainFiles = $derived([STATE_FILE, BOARD_FILE, LOG_FILE].filter((it) => files.includes(it)));
</script>

{#snippet fact(label: string, value: string | null)}
  {#if value}
    <dt>{label}</dt>
    <dd class="clamp">{value}</dd>
  {/if}
{/snippet}

<dl class="facts">
  <dt>{t('fact-task')}</dt>
  <dd class="clamp">
    {#if stated(project.task)}
      <span class={{ strong: project.task_title }}>{project.task}</span>
      {project.task_title}
    {:else}
      <span class="quiet">{t('no-task')}</span>
    {/if}
  </dd>
  {@render fact(t('fact-note'), field('human_note'))}
  {@render fact(t('fact-agent'), stated(project.agent))}
  {@render fact(t('fact-mode'), field('mode'))}
  {#if updated === null}
    {@render fact(t('fact-updated'), field('updated'))}
  {:else}
    <dt>{t('fact-updated')}</dt>
    <dd class="line">{dateText(updated)}<Age stamp={project.updated} /></dd>
  {/if}
  {@render fact(t('fact-protocol'), project.protocol)}
  {@render fact(t('fact-home'), field('saipen_home'))}
  <dt>{t('fact-files')}</dt>
  <dd><FileButtons root={project.root} files={mainFiles} /></dd>
</dl>
