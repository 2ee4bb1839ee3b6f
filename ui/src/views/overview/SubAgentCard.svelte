<script lang="ts">
  import type { SubAgentCard } from '../../api/types';
  import Age from '../../components/Age.svelte';
  import Icon from '../../components/Icon.svelte';
  import OutboxCounts from '../../components/OutboxCounts.svelte';
  import Phase from '../../components/Phase.svelte';
  import { outboxStatus } from '../../lib/outbox';
  import { stated } from '../../lib/state-text';
  import { t } from '../../lib/strings';
  import { navigation } from '../../state/navigation.svelte';
  import { writing } from '../../state/writing.svelte';
  import Activity from './Activity.svelte';
  import FileButtons from './FileButtons.svelte';

  const PACKAGES_SHOWN = 8;

  let { root, sub }: { root: string; sub: SubAgentCard } = $props();

  const open = (file: string, line: number) => (navigation.file = { root, file, line });
  const hasReady = $derived(sub.packages.some((it) => it.status === 'ready' && !it.collected));
  const collect = () =>
    writing.start({ root, operation: { op: 'collect', sub_agent: sub.name }, seen: null });
</script>

<article class="card stack small" data-sub-agent={sub.name} aria-label={sub.name}>
  <h3 class="line">
    <Icon name="agent" />
    <span class="strong clip" title={sub.folder}>{sub.name}</span>
    <Phase phase={sub.phase} />
    <span class="fill"></span>
    <Age stamp={sub.updated} />
  </h3>
  <dl class="facts">
    {#if stated(sub.task)}
      <dt>{t('fact-task')}</dt>
      <dd class="clamp">{sub.task}</dd>
    {/if}
    <dt>{t('banner-next')}</dt>
    <dd class="clamp">{sub.next_action || t('no-next-action')}</dd>
    {#if sub.blocker}
      <dt>{t('banner-blocker')}</dt>
      <dd class="clamp bad">{sub.blocker}</dd>
    {/if}
    {#if sub.tickets}
      {const { DOING: doing, TODO: todo, BLOCKED: blocked, DONE: done } = $derived(sub.tickets)}
      <dt>{t('tab-board')}</dt>
      <dd>{t('board-counts', { doing, todo, blocked, done })}</dd>
    {/if}
    {#if sub.packages.length > 0}
      <dt>{t('outbox')}</dt>
      <dd class="line"><OutboxCounts counts={sub.outbox} /></dd>
    {/if}
  </dl>
  {#if sub.outbox_file && sub.packages.length > 0}
    {const file = $derived(sub.outbox_file)}
    <div class="part stack">
      {#each sub.packages.slice(0, PACKAGES_SHOWN) as item (item.line)}
        {const { label, tone } = $derived(outboxStatus(item.status))}
        <button
          class="package entry line"
          title={item.summary}
          onclick={() => open(file, item.line)}
        >
          <span class="tag {tone}">{label}</span>
          {#if item.collected}<span class="tag quiet">{t('collected')}</span>{/if}
          {#if item.critical}<span class="tag bad">{t('critical')}</span>{/if}
          <span class="clip"><span class="mono quiet">{item.id}</span> {item.title}</span>
        </button>
      {/each}
    </div>
  {/if}
  {#if sub.recent.length > 0}
    <div class="part quiet">
      <Activity entries={sub.recent} onopen={({ file, line }) => open(file, line)} />
    </div>
  {/if}
  <footer class="part line">
    <div class="fill"><FileButtons {root} files={sub.files} /></div>
    {#if hasReady}<button class="button primary" onclick={collect}>
        {t('write-collect')}
      </button>{/if}
  </footer>
</article>

<style>
  article {
    --lines: 2;
    gap: 5px;
    padding: 8px 10px;
  }

  .facts {
    row-gap: 0;
  }

  .part {
    padding-block-start: 5px;
    border-block-start: 1px solid var(--surface);
  }

  footer {
    margin-block-start: auto;
  }
</style>
