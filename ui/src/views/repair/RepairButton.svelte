<!-- @component The control that mends a row of the findings, if there is one. -->
<script lang="ts">
  import type { Project } from '../../api/types';
  import { t } from '../../lib/strings';
  import { writing } from '../../state/writing.svelte';
  import type { TreeItem } from '../findings/groups';
  import { keyOf, type Task } from './tasks';

  interface Props {
    project: Project;
    item: TreeItem;
    /** Only the active row's button is a tab stop, so Tab leads from a row to its repair. */
    isActive: boolean;
    rulesWithForms: readonly string[];
    onstart: (task: Task) => void;
  }

  let { project, item, isActive, rulesWithForms, onstart }: Props = $props();

  const task = $derived.by((): Task | undefined => {
    if (item.type === 'group') {
      return item.first.class === 'fixable' ? { kind: 'rule', rule: item.first.rule } : undefined;
    }
    if (item.type !== 'finding' || item.finding.subject === 'unlisted') return undefined;
    const finding = keyOf(item.finding);
    if (item.finding.class === 'fixable') return { kind: 'finding', finding };
    return rulesWithForms.includes(finding.rule) ? { kind: 'ask', finding } : undefined;
  });

  /** The sub-agent whose package the finding says is waiting. */
  const sender = $derived.by(() => {
    if (item.type !== 'finding' || item.finding.rule !== 'outbox.uncollected') return undefined;
    const { file } = item.finding;
    return project.needs_you.find((it) => it.kind === 'outbox' && it.file === file)?.subject;
  });

  const collect = (sub_agent: string) =>
    writing.start({ root: project.root, operation: { op: 'collect', sub_agent }, seen: null });
</script>

{#if task}
  <button
    class="button"
    tabindex={isActive ? 0 : -1}
    data-repair={task.kind}
    onclick={() => onstart(task)}
  >
    {#if item.type === 'group'}
      {t('repair-group', { count: item.count })}
    {:else}
      {task.kind === 'ask' ? t('repair-decide') : t('repair-one')}
    {/if}
  </button>
{:else if sender}
  <button
    class="button"
    tabindex={isActive ? 0 : -1}
    data-action="collect"
    onclick={() => collect(sender)}
  >
    {t('write-collect')}
  </button>
{/if}

<style>
  button {
    block-size: 20px;
  }
</style>
