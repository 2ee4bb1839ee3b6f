<!-- @component A terminal run: played from its transcript, and typed into while it is live. -->
<script lang="ts">
  import '@xterm/xterm/css/xterm.css';
  import { FitAddon } from '@xterm/addon-fit';
  import { Terminal } from '@xterm/xterm';
  import { untrack } from 'svelte';
  import { giveRun } from '../../../api/agents';
  import { messageOf } from '../../../lib/errors';
  import { chordOf, isEditable } from '../../../lib/keys';
  import { t } from '../../../lib/strings';
  import { preferences } from '../../../state/preferences.svelte';
  import { isShown } from '../../../state/presence';
  import { copyText } from '../../../state/project-actions';
  import { runs } from '../../../state/runs.svelte';
  import { themedLook } from './colours';
  import { inputQueue } from './input-queue';
  import { Replay } from './replay';
  import { openUnderPolicy } from './strict-styles';

  const RESIZE_PAUSE = 60;

  let { id, live, onleave }: { id: string; live: boolean; onleave: () => void } = $props();

  const run = untrack(() => id);
  let hasPlayed = $state(false);
  let hasSkipped = $state(false);
  let problem = $state('');
  let width = $state(0);
  let height = $state(0);

  const terminal = new Terminal({
    ...themedLook(),
    fontSize: 12,
    minimumContrastRatio: 4.5,
    scrollback: preferences.values.agent_output_buffer_size,
    // An address from an agent leads nowhere.
    linkHandler: { activate() {} },
  });
  const fit = new FitAddon();
  const replay = new Replay(run, terminal, () => (hasSkipped = true));
  const report = (error: unknown) => (problem = messageOf(error));
  const give = inputQueue(
    (input) => giveRun(run, input).then(() => void (problem = '')),
    (error) => live && report(error),
  );
  terminal.loadAddon(fit);
  terminal.onData((data) => live && give({ type: 'keys', data }));
  terminal.attachCustomKeyEventHandler(isForTerminal);

  /** Takes only chords that a terminal cannot tell from simpler ones. The rest are the agent's. */
  function isForTerminal(event: KeyboardEvent): boolean {
    const chord = chordOf(event);
    const own = {
      'shift+escape': onleave,
      'ctrl+shift+c': () => terminal.hasSelection() && copyText(terminal.getSelection()),
    }[chord];
    if (own && event.type === 'keydown') {
      event.preventDefault();
      own();
    }
    const scrolls = chord === 'shift+pageup' || chord === 'shift+pagedown';
    return !own && !/^ctrl\+\d$/.test(chord) && (live || scrolls);
  }

  function open(host: HTMLElement) {
    const removeStyles = openUnderPolicy(terminal, host);
    terminal.textarea?.setAttribute('aria-label', t('terminal'));
    // Walking a list of runs, or typing elsewhere, must not end up in an agent's input.
    const focused = document.activeElement;
    const isBusy = isEditable(focused) || focused?.matches('[data-list="runs"], [role="tab"]');
    if (untrack(() => live) && !isBusy && !focused?.closest('dialog')) terminal.focus();
    return () => {
      replay.close();
      terminal.dispose();
      removeStyles();
    };
  }

  $effect(() => {
    if (!isShown()) return;
    void (live && runs.lengths.get(run));
    replay.playOn().then(() => (hasPlayed = true), report);
  });

  $effect(() => {
    terminal.options.disableStdin = !live;
  });

  // A live terminal takes its size from the transcript, in step with what the agent draws.
  $effect(() => {
    if (!hasPlayed || width === 0 || height === 0) return;
    const isLive = live;
    const timer = setTimeout(() => {
      const size = fit.proposeDimensions();
      if (size && isLive) give({ type: 'resize', columns: size.cols, rows: size.rows });
      else fit.fit();
    }, RESIZE_PAUSE);
    return () => clearTimeout(timer);
  });
</script>

<!-- The frame would keep Paste from what it does not know to be text. -->
<div
  class="frame stack fill"
  role="presentation"
  oncontextmenu={(event) => event.stopPropagation()}
>
  <div
    class="fill"
    data-terminal
    aria-busy={!hasPlayed && !problem}
    bind:clientWidth={width}
    bind:clientHeight={height}
    {@attach open}
  ></div>
</div>
<!-- Always there, since a line that came and went would resize the agent's screen. -->
<p class={['hint small clip fixed', problem ? 'bad' : 'quiet']} role="status">
  {problem ||
    (hasSkipped ? t('terminal-skipped') : live ? t('terminal-keys') : t('terminal-ended'))}
</p>

<style>
  .frame {
    padding-block: 4px;
    padding-inline-start: 8px;
    background: var(--compareBack);
  }

  /* A run that the command line shows keeps the size that it has there. */
  [data-terminal] {
    overflow: auto;
    contain: strict;
  }

  /* A bar that came and went would resize the agent's screen. */
  [data-terminal]::-webkit-scrollbar {
    display: none;
  }

  [data-terminal] :global(.xterm .xterm-viewport) {
    overflow: hidden;
    background: none;
  }

  .hint {
    padding: 1px 10px;
    border-block-start: var(--hairline);
  }
</style>
