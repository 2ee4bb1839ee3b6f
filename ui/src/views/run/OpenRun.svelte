<script lang="ts">
  import { untrack } from 'svelte';
  import { giveRun, markRunSeen } from '../../api/agents';
  import type { Run } from '../../api/types';
  import Loaded from '../../components/Loaded.svelte';
  import { t } from '../../lib/strings';
  import type { Match } from '../../state/navigation.svelte';
  import { notices } from '../../state/notices.svelte';
  import { isLookedAt } from '../../state/presence';
  import { Resource } from '../../state/resource.svelte';
  import { isLive } from '../../state/runs.svelte';
  import Returned from '../returned/Returned.svelte';
  import { resume } from './again';
  import Console from './console/Console.svelte';
  import Ending from './Ending.svelte';
  import FindBar from './FindBar.svelte';
  import MessageBox from './MessageBox.svelte';
  import Question from './Question.svelte';
  import RunHeader from './RunHeader.svelte';

  let { run, match: linked, isNamed }: { run: Run; match?: Match; isNamed: boolean } = $props();

  const id = $derived(run.id);
  const live = $derived(isLive(run));
  const isUnseen = $derived(!live && !run.seen);
  const hasTerminal = $derived(run.mode === 'terminal');

  // The user's own search overrides these, and a link from the history sets them afresh.
  let match = $derived(linked);
  let isFinding = $derived(linked !== undefined);
  let isText = $derived(match !== undefined);
  let isResuming = $state(false);
  let message = $state('');
  let header: RunHeader | undefined = $state();

  // The terminal is as large as the rest of the page, so start-up leaves it out.
  const terminal = new Resource(() =>
    hasTerminal ? import('./terminal/Terminal.svelte') : undefined,
  );

  $effect(() => {
    if (isUnseen && isLookedAt()) notices.attempt(markRunSeen(id));
  });

  // A run may end while a message for it is being typed.
  $effect(() => {
    if (!live) isResuming = untrack(() => message !== '');
  });

  function leave() {
    isFinding = isResuming = false;
    header?.focus();
  }
</script>

<div class="run stack fill" data-run-pane={id} data-outcome={run.outcome}>
  <RunHeader bind:this={header} {run} {isNamed} bind:isFinding bind:isText bind:isResuming />
  {#if !live}<Ending {run} />{/if}
  {#if !live && run.worker}<Returned {id} />{/if}
  {#if isFinding}<FindBar {id} bind:match onclose={leave} />{/if}
  {#if hasTerminal && !isText}
    <Loaded from={terminal}>
      {#snippet children({ default: Terminal })}
        <Terminal {id} {live} onleave={() => header?.focus()} />
      {/snippet}
    </Loaded>
  {:else}
    <Console {id} root={run.root} {live} {match} />
  {/if}
  {#if run.questions.length > 0}
    <div class="questions fixed scroll">
      {#each run.questions as question (question.id)}<Question run={id} {question} />{/each}
    </div>
  {/if}
  {#if live && run.mode === 'acp'}
    <MessageBox
      name="message"
      label={t('run-message')}
      verb={t('run-send')}
      bind:text={message}
      onsend={(text) => giveRun(id, { type: 'message', text })}
    />
  {:else if isResuming}
    <MessageBox
      name="follow-up"
      label={t('run-follow-up')}
      verb={t('run-resume')}
      bind:text={message}
      onsend={(text) => resume(run, text)}
      onclose={leave}
    />
  {/if}
</div>

<style>
  .questions {
    max-block-size: 50%;
  }
</style>
