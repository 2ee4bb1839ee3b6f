<!-- @component The control that mends a row of the findings, if there is one. -->
<script lang="ts">
  import { t } from '../../lib/strings';
  import type { TreeItem } from '../findings/groups';
  import { keyOf, type Task } from './tasks';

  interface Props {
    item: TreeItem;
    /** Only the active row's button is a tab stop, so Tab leads from a row to its repair. */
    isActive: boolean;
    rulesWithForms: readonly string[];
    onstart: (task: Task) => void;
  }

  let { item, isActive, rulesWithForms, onstart }: Props = $props();

  const task = $derived.by((): Task | undefined => {
    if (item.type === 'group') {
      return item.first.class === 'fixable' ? { kind: 'rule', rule: item.first.rule } : undefined;
    }
    if (item.type !== 'finding' || item.finding.subject === 'unlisted') return undefined;
    const finding = keyOf(item.finding);
    if (item.finding.class === 'fixable') return { kind: 'finding', finding };
    return rulesWithForms.includes(finding.rule) ? { kind: 'ask', finding } : undefined;
  });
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
{/if}

<style>
  button {
    block-size: 20px;
  }
</style>
