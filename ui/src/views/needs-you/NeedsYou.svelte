<script lang="ts">
  import type { AttentionKind } from '../../api/types';
  import Age from '../../components/Age.svelte';
  import Empty from '../../components/Empty.svelte';
  import Icon from '../../components/Icon.svelte';
  import type { IconName } from '../../components/icons';
  import List from '../../components/List.svelte';
  import { keyed } from '../../lib/collections';
  import { statusOf } from '../../lib/run-text';
  import { t } from '../../lib/strings';
  import { choiceWords } from '../../state/launching';
  import { fleet } from '../../state/fleet.svelte';
  import { navigation } from '../../state/navigation.svelte';
  import { runs } from '../../state/runs.svelte';
  import Answers from '../run/Answers.svelte';
  import Request from '../run/Request.svelte';
  import { holdItems, type Item } from './items';
  import { settle, settleLabel } from './settle';

  const KINDS: Record<AttentionKind, { icon: IconName; tone: string; name: string; go: string }> = {
    wait: { icon: 'pause', tone: 'warn', name: t('needs-wait'), go: t('go-wait') },
    blocked: { icon: 'blocked', tone: 'bad', name: t('needs-blocked'), go: t('go-blocked') },
    ticket: { icon: 'blocked', tone: 'warn', name: t('needs-ticket'), go: t('go-ticket') },
    outbox: { icon: 'outbox', tone: 'good', name: t('needs-outbox'), go: t('go-outbox') },
    journal: { icon: 'alert', tone: 'bad', name: t('needs-journal'), go: t('go-journal') },
    permission: { icon: 'bell', tone: 'warn', name: t('needs-permission'), go: t('go-permission') },
    run: { icon: 'agent', tone: 'teal', name: t('needs-run'), go: t('go-run') },
  };

  let active: string | null = $state(null);
  let pointerInside = $state(false);
  let shown: Item[] = [];
  const fresh: Item[] = $derived(
    keyed(fleet.inbox, (it) => `${it.root} ${it.kind} ${it.subject} ${it.run} ${it.question}`).map(
      (item) => ({ ...item, asked: runOf(item)?.questions.find(({ id }) => id === item.question) }),
    ),
  );
  const items = $derived.by(() => (shown = pointerInside ? holdItems(shown, fresh) : fresh));

  function runOf({ run }: Item) {
    return run === undefined ? undefined : runs.get(run);
  }

  function goTo({ root, kind, file, line, run }: Item) {
    if (run) navigation.openRun(run);
    else if (kind === 'ticket') navigation.openProject(root, 'board', { line });
    else if (kind === 'journal') navigation.openProject(root, 'overview');
    else navigation.openLine({ root, file, line });
  }
</script>

<header class="toolbar line">
  <h1 class="title fixed">{t('view-needs-you')}</h1>
  {#if fresh.length > 0}
    <span class="small quiet clip">{t('needs-count', { count: fresh.length })}</span>
  {/if}
</header>
{#if items.length === 0}
  <Empty icon="check" title={t('needs-nothing')} text={t('needs-nothing-text')} />
{:else}
  <List
    role="grid"
    data-list="needs-you"
    {items}
    key={(item) => item.key}
    label={t('view-needs-you')}
    attributes={(item) => ({ 'data-kind': item.kind })}
    bind:active
    onopen={goTo}
    onpointer={(inside) => (pointerInside = inside)}
  >
    {#snippet row(item)}
      {const settled = $derived(item.settled)}
      {const run = $derived(runOf(item))}
      {const ending = $derived(item.kind === 'run' && run && statusOf(run))}
      {const kind = $derived({ ...KINDS[item.kind], ...(ending && { tone: ending.tone }) })}
      {const tabindex = $derived(item.key === active ? 0 : -1)}
      <div class="item line">
        <span class="line fixed {settled ? 'quiet' : kind.tone}">
          <Icon name={settled ? 'check' : kind.icon} size={18} />
        </span>
        <div class="stack fill">
          <div class="line">
            <span class="name strong clip" title={item.root}>{item.name}</span>
            <span class="small quiet clip">{fleet.qualifiers.get(item.root)}</span>
            <span class="tag {settled ? 'quiet' : kind.tone}">
              {settled ? t('needs-settled') : kind.name}
            </span>
            <span class="small quiet clip fill">
              {run ? t('launch-brief', choiceWords(run)) : item.subject}
            </span>
          </div>
          <p class="clip">{item.text || t('no-reason')}</p>
          {#if item.run && item.asked}
            {#if item.asked.detail}
              <p class="request mono quiet verbatim clamp">
                <Request detail={item.asked.detail} brief />
              </p>
            {/if}
            <Answers run={item.run} question={item.asked} disabled={settled} {tabindex} />
          {/if}
        </div>
        <Age stamp={item.since} />
        <button class="button" tabindex="-1" onclick={() => goTo(item)}>{kind.go}</button>
        {#if item.kind !== 'permission'}
          <button
            class="settle button primary"
            {tabindex}
            disabled={settled}
            onclick={() => settle(item.root, item)}
          >
            {settleLabel(item)}
          </button>
        {/if}
      </div>
    {/snippet}
  </List>
{/if}

<style>
  header {
    gap: 10px;
  }

  .item {
    gap: 12px;
    padding: 8px 12px;
    border-block-end: var(--hairline);
  }

  .stack {
    gap: 2px;
  }

  .request {
    margin-block-end: 3px;
  }

  .button {
    min-inline-size: 96px;
  }

  .settle {
    min-inline-size: 72px;
    margin-inline-start: -8px;
  }
</style>
