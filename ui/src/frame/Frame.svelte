<script lang="ts">
  import { windowDrawn } from '../api/commands';
  import Menu from '../components/Menu.svelte';
  import Panel from '../components/Panel.svelte';
  import { isHotkey } from '../lib/hotkey';
  import { chordOf, isEditable } from '../lib/keys';
  import { titleCutText } from '../lib/cut-text';
  import { keepLatinTextLeftToRight } from '../lib/direction';
  import { paint } from '../lib/theme';
  import { clock } from '../state/clock.svelte';
  import { context } from '../state/context.svelte';
  import { snapWindow, zoom } from '../state/desktop';
  import { fleet } from '../state/fleet.svelte';
  import { menu } from '../state/menu.svelte';
  import { navigation } from '../state/navigation.svelte';
  import { notices } from '../state/notices.svelte';
  import { preferences } from '../state/preferences.svelte';
  import { themes } from '../state/themes.svelte';
  import { writing } from '../state/writing.svelte';
  import Help from '../views/help/Help.svelte';
  import Palette from '../views/palette/Palette.svelte';
  import FleetAutopilot from '../views/runs/FleetAutopilot.svelte';
  import Quit from '../views/runs/Quit.svelte';
  import StopAll from '../views/runs/StopAll.svelte';
  import Search from '../views/search/Search.svelte';
  import WriteDialog from '../views/write/WriteDialog.svelte';
  import { ACTIONS } from './actions';
  import Notices from './Notices.svelte';
  import Rail from './Rail.svelte';
  import ScanReport from './ScanReport.svelte';
  import StatusLine from './StatusLine.svelte';
  import TitleBar from './TitleBar.svelte';
  import { VIEWS } from './views';

  const DIALOGS = {
    search: Search,
    palette: Palette,
    help: Help,
    'scan-errors': ScanReport,
    autopilot: FleetAutopilot,
    'stop-all': StopAll,
  };
  /** A touchpad sends a stream of small wheel events for one gesture. */
  const BETWEEN_ZOOMS = 120;

  const View = $derived(VIEWS[navigation.view].content);
  const OpenDialog = $derived(navigation.dialog && DIALOGS[navigation.dialog]);
  const font = $derived(preferences.values.font_family);

  $effect.pre(() => paint(document.documentElement, themes.palette));
  $effect.pre(() => document.body.style.setProperty('--font', font && JSON.stringify(font)));

  // The frame is made anew with each language.
  $effect(() => (document.dir === 'rtl' ? keepLatinTextLeftToRight() : undefined));

  $effect(() => {
    if (fleet.scan?.running === false || navigation.view === 'context') context.follow();
  });

  // A list measures itself in the first frame, and has its rows in the second.
  $effect(() => {
    requestAnimationFrame(() => requestAnimationFrame(() => notices.attempt(windowDrawn())));
  });

  function onkeydown(event: KeyboardEvent) {
    const chord = chordOf(event);
    const isSnap = preferences.values.snap_hotkey.some((keys) => isHotkey(event, keys));
    const run = ACTIONS.find(({ keys }) => keys?.includes(chord))?.run ?? (isSnap && snapWindow);
    if (!run || event.defaultPrevented) return;
    event.preventDefault();
    if (!menu.current) run();
  }

  function recover(error: unknown, reset: () => void) {
    setTimeout(() => {
      notices.report(error);
      navigation.show(navigation.view);
      menu.current = null;
      writing.question = null;
      navigation.endedByQuitting = null;
      reset();
    });
  }

  let lastZoom = 0;
  function onwheel({ ctrlKey, deltaY, timeStamp }: WheelEvent) {
    if (!ctrlKey || deltaY === 0 || timeStamp - lastZoom < BETWEEN_ZOOMS) return;
    lastZoom = timeStamp;
    zoom(deltaY < 0 ? 'in' : 'out');
  }

  /** The web view's own menu offers Back and Reload, so it is kept for text only. */
  function oncontextmenu(event: MouseEvent) {
    if (!isEditable(event.target) && getSelection()?.isCollapsed) event.preventDefault();
  }
</script>

<svelte:window {onkeydown} {onwheel} {oncontextmenu} onpointerover={titleCutText} />
<svelte:document onvisibilitychange={clock.tick} />

{#if preferences.values.frameless}<Panel><TitleBar /></Panel>{/if}
<div class="upper fill">
  <Panel><Rail /></Panel>
  <main class="stack fill" data-view={navigation.view}>
    {#key View}<Panel><View /></Panel>{/key}
    <Notices />
  </main>
</div>
<Panel><StatusLine /></Panel>

<svelte:boundary onerror={recover}>
  {#if OpenDialog}<OpenDialog />{/if}
  {#key writing.question}
    {#if writing.question}<WriteDialog question={writing.question} />{/if}
  {/key}
  {#if navigation.endedByQuitting}
    <Quit ids={navigation.endedByQuitting} onclose={() => (navigation.endedByQuitting = null)} />
  {/if}
  {#key menu.current}
    {#if menu.current}<Menu menu={menu.current} onclose={() => (menu.current = null)} />{/if}
  {/key}
</svelte:boundary>

<style>
  .upper {
    display: flex;
  }
</style>
