<!-- @component A run's transcript. It keeps to the end until the user scrolls away from it. -->
<script lang="ts">
  import { tick, untrack } from 'svelte';
  import { Virtualizer } from 'virtua/svelte';
  import { transcriptPage } from '../../../api/agents';
  import Icon from '../../../components/Icon.svelte';
  import { t } from '../../../lib/strings';
  import type { Match } from '../../../state/navigation.svelte';
  import { preferences } from '../../../state/preferences.svelte';
  import { isShown } from '../../../state/presence';
  import { Resource } from '../../../state/resource.svelte';
  import { runs } from '../../../state/runs.svelte';
  import { membersOf } from '../lanes/lanes';
  import Lanes from '../lanes/Lanes.svelte';
  import { Workers } from '../lanes/workers.svelte';
  import ConsoleRow from './ConsoleRow.svelte';
  import { Folds } from './folds.svelte';
  import { rowAt, rowsWithLanes, type LanesRow, type Row } from './rows';
  import { Transcript } from './transcript.svelte';

  const LINE_HEIGHT = 17;
  /** How close to an end of what is held the next page is fetched. */
  const NEAR = 400;

  let { id, root, live, match }: { id: string; root: string; live: boolean; match?: Match } =
    $props();

  const run = untrack(() => id);
  const transcript = new Transcript(
    (span) => transcriptPage(run, span),
    preferences.values.agent_output_buffer_size,
  );
  const folds = new Folds(run, release);
  const rows = $derived(rowsWithLanes(transcript.entries));
  const workers = new Workers(run);
  const foundRow = $derived(match && rows[rowAt(rows, match.at)]);
  const hasMessages = $derived(rows.some(({ kind }) => kind === 'message' || kind === 'lanes'));
  const markdown = new Resource(() =>
    hasMessages ? import('../../files/reader/MarkdownBlock.svelte') : undefined,
  );

  let scroller: HTMLElement | undefined = $state();
  let virtualizer: Virtualizer<Row | LanesRow> | undefined = $state();
  let lastTop = 0;

  $effect(() => {
    if (match) untrack(() => reveal(match));
  });

  $effect(() => {
    if (!isShown()) return;
    const length = live ? runs.lengths.get(run) : undefined;
    untrack(() => transcript.grew(length));
  });

  $effect(() => {
    if (rows.some(({ kind }) => kind === 'lanes')) workers.readOn();
    keepToEnd();
  });

  async function reveal({ at }: Match) {
    await transcript.goTo(at);
    await tick();
    const [row, entry] = [foundRow, transcript.entries.find((it) => it.at === at)];
    if (row?.kind === 'tool' || row?.kind === 'said') folds.setOpen(row.at, true);
    if (entry?.hidden) folds.unfold(entry);
    if (row) virtualizer?.scrollToIndex(rows.indexOf(row), { align: 'center' });
  }

  function keepToEnd() {
    if (transcript.isFollowing && scroller) scroller.scrollTop = scroller.scrollHeight;
  }

  /** The list moves its own offset as it measures rows, so only the user's acts end following. */
  function release() {
    if (scroller && scroller.scrollHeight > scroller.clientHeight) transcript.isFollowing = false;
  }

  function travel(way: number) {
    if (!scroller || way === 0) return;
    const below = scroller.scrollHeight - scroller.scrollTop - scroller.clientHeight;
    if (way < 0 && scroller.scrollTop < NEAR) void transcript.loadEarlier();
    else if (way > 0 && below < 2 && transcript.reachesEnd) transcript.isFollowing = true;
    else if (way > 0 && below < NEAR) void transcript.loadLater();
  }

  function onscroll(top: number) {
    if (!transcript.isFollowing) travel(top - lastTop);
    lastTop = top;
  }

  function steer(way: number) {
    if (way < 0) release();
    travel(way);
  }

  function onkeydown(event: KeyboardEvent) {
    if (event.key === 'Home') void transcript.goTo(0).then(() => scroller?.scrollTo(0, 0));
    else if (event.key === 'End') void transcript.follow();
    else return steer({ ArrowUp: -1, PageUp: -1, ArrowDown: 1, PageDown: 1 }[event.key] ?? 0);
    event.preventDefault();
  }
</script>

<div class="frame stack fill">
  <!-- It scrolls, so the keyboard must reach it. -->
  <!-- svelte-ignore a11y_no_noninteractive_tabindex, a11y_no_noninteractive_element_interactions -->
  <div
    bind:this={scroller}
    class="console fill scroll"
    role="log"
    aria-live="off"
    aria-label={t('console')}
    aria-busy={!transcript.isLoaded}
    tabindex="0"
    data-held={transcript.entries.length}
    {onkeydown}
    onwheel={({ deltaY, ctrlKey }) => ctrlKey || steer(deltaY)}
    ontouchmove={release}
    onpointerdown={({ target, offsetX }) =>
      target === scroller && (offsetX < 0 || offsetX >= scroller.clientWidth) && release()}
  >
    <Virtualizer
      bind:this={virtualizer}
      data={rows}
      getKey={(row) => row.key}
      itemSize={LINE_HEIGHT}
      shift={transcript.changedAtStart}
      {onscroll}
      onresize={() => tick().then(keepToEnd)}
    >
      {#snippet children(row, index)}
        {const Markdown = $derived(markdown.value?.default)}
        {#if row.kind === 'lanes'}
          <Lanes
            workers={membersOf(workers.all, row.crew)}
            {root}
            {live}
            {folds}
            {match}
            {Markdown}
          />
        {:else}
          <ConsoleRow
            {row}
            previous={rows[index - 1]}
            {live}
            {folds}
            found={row === foundRow ? match?.text : undefined}
            {Markdown}
          />
        {/if}
      {/snippet}
    </Virtualizer>
  </div>
  {#if !transcript.isFollowing}
    <button
      class="follow button"
      data-action="follow"
      onclick={() => {
        void transcript.follow();
        scroller?.focus();
      }}
    >
      <Icon name="down" size={12} />{live ? t('console-follow') : t('console-end')}
    </button>
  {/if}
</div>
{#if transcript.error}
  <p class="toolbar line small bad" role="alert">
    <span class="wrap fill">{transcript.error}</span>
    <button class="button" onclick={() => transcript.grew()}>{t('try-again')}</button>
  </p>
{/if}

<style>
  .frame {
    position: relative;
    padding-block: 4px;
    background: var(--compareBack);
  }

  .console {
    overflow: hidden scroll;
    contain: strict;
  }

  .follow {
    position: absolute;
    inset-block-end: 8px;
    inset-inline-end: 20px;
  }
</style>
