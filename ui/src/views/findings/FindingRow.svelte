<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { FindingClass, ProjectDetail } from '../../api/types';
  import Icon from '../../components/Icon.svelte';
  import Prose from '../../components/Prose.svelte';
  import { placeText } from '../../lib/state-text';
  import { t } from '../../lib/strings';
  import type { TreeItem } from './groups';
  import Severity from './Severity.svelte';

  const CLASSES: Record<FindingClass, { name: string; meaning: string }> = {
    fixable: { name: t('class-fixable'), meaning: t('class-fixable-meaning') },
    decision: { name: t('class-decision'), meaning: t('class-decision-meaning') },
    history: { name: t('class-history'), meaning: t('class-history-meaning') },
  };

  interface Props {
    item: TreeItem;
    rules: ProjectDetail['rules'];
    /** The row's control. */
    children: Snippet;
  }

  let { item, rules, children }: Props = $props();
</script>

<div class="{item.type} stack" style:--depth={item.level - 1}>
  {#if item.type === 'finding'}
    <div class="line">
      <div class="stack fill">
        <p class="clamp"><Prose text={item.finding.message} /></p>
        <span class="place mono teal clip">{placeText(item.finding)}</span>
      </div>
      {@render children()}
    </div>
  {:else if item.type === 'history'}
    <div class="line">
      <Icon name={item.open ? 'down' : 'forward'} size={11} />
      <span class="strong quiet fixed">{t('history-count', { count: item.count })}</span>
    </div>
    <p class="under small faint wrap">{CLASSES.history.meaning}</p>
  {:else}
    {const { rule, clause, class: kind } = $derived(item.first)}
    <div class="line">
      <Icon name={item.open ? 'down' : 'forward'} size={11} />
      <Severity of={item.first} />
      <span class="rule strong clip">{rule}</span>
      <span class="small quiet fill">
        {item.count > 1 ? t('times', { count: item.count }) : ''}
      </span>
      <span class="tag {kind === 'fixable' ? 'teal' : 'quiet'}" title={CLASSES[kind].meaning}>
        {CLASSES[kind].name}
      </span>
      {@render children()}
    </div>
    <div class="under">
      <p class="small quiet wrap">
        <Prose text={t('rule-summary', { summary: rules[rule] ?? '', clause })} />
      </p>
    </div>
  {/if}
</div>

<style>
  .group,
  .history,
  .finding {
    padding-block: 6px 4px;
    padding-inline: calc(10px + var(--depth) * 17px) 10px;
  }

  .group,
  .history {
    border-block-start: var(--hairline);
  }

  .history {
    border-block-start: var(--rule);
  }

  .under {
    padding-block-start: 2px;
    padding-inline-start: 17px;
  }

  .finding {
    padding-block: 2px 4px;
  }

  .finding > * {
    padding-inline-start: 9px;
    border-inline-start: var(--rule);
  }

  .group .fill {
    min-inline-size: max-content;
  }
</style>
