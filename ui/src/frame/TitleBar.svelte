<!-- @component Stands in for the system's frame. While it shows, every bar drags the window. -->
<script lang="ts">
  import { closeWindow, dragWindow, minimizeWindow, toggleMaximized } from '../api/desktop';
  import IconButton from '../components/IconButton.svelte';
  import { t } from '../lib/strings';
  import { notices } from '../state/notices.svelte';

  const HANDLES = '.title-bar, .toolbar, nav, .status-line';
  const CONTROLS = 'button, input, textarea, label, a, [role], [tabindex], dialog';
  const BUTTONS = [
    { icon: 'minus', label: t('window-minimize'), act: minimizeWindow },
    { icon: 'stop', label: t('window-maximize'), act: toggleMaximized },
    { icon: 'close', label: t('window-close'), act: closeWindow },
  ] as const;

  function onmousedown(event: MouseEvent) {
    const { target } = event;
    if (event.button !== 0 || !(target instanceof HTMLElement)) return;
    const isOnScrollBar = target.clientWidth > 0 && event.offsetX > target.clientWidth;
    if (isOnScrollBar || !target.closest(`${HANDLES}, ${CONTROLS}`)?.matches(HANDLES)) return;
    event.preventDefault();
    notices.attempt(event.detail === 2 ? toggleMaximized() : dragWindow());
  }
</script>

<svelte:window {onmousedown} />

<header class="title-bar bar line fixed">
  <span class="strong gold small clip fill">{document.title}</span>
  {#each BUTTONS as { icon, label, act } (icon)}
    <IconButton flat {icon} {label} onclick={() => notices.attempt(act())} />
  {/each}
</header>

<style>
  header {
    block-size: 24px;
    padding-inline: 10px 8px;
  }
</style>
