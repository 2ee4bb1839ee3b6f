<!-- @component The handle that resizes the pane before it. -->
<script lang="ts">
  import { inlineStep } from '../lib/keys';

  interface Props {
    label: string;
    size: number;
    min: number;
    max: number;
    /** The pane is drawn after the handle. */
    reversed?: boolean;
    /** Called all through a drag; `oncommit` only at its end. */
    onresize: (size: number) => void;
    oncommit: (size: number) => void;
  }

  const KEY_STEP = 16;
  let { label, size, min, max, reversed = false, onresize, oncommit }: Props = $props();
  let drag: { x: number; size: number } | null = null;

  const growth = $derived(reversed ? -1 : 1);
  const clamp = (wanted: number) => Math.round(Math.max(min, Math.min(max, wanted)));

  function onpointerdown(event: PointerEvent & { currentTarget: HTMLElement }) {
    if (event.button !== 0) return;
    event.preventDefault();
    event.currentTarget.setPointerCapture(event.pointerId);
    event.currentTarget.focus();
    drag = { x: event.clientX, size };
  }

  function onpointermove(event: PointerEvent) {
    const direction = document.dir === 'rtl' ? -growth : growth;
    if (drag) onresize(clamp(drag.size + direction * (event.clientX - drag.x)));
  }

  function endDrag() {
    if (drag) oncommit(size);
    drag = null;
  }

  function onkeydown(event: KeyboardEvent) {
    const step = KEY_STEP * growth * inlineStep(event);
    const wanted = { Home: min, End: max }[event.key] ?? (step ? size + step : null);
    if (wanted === null) return;
    event.preventDefault();
    oncommit(clamp(wanted));
  }
</script>

<!-- ARIA makes a focusable separator a widget, which Svelte's checks do not know. -->
<!-- svelte-ignore a11y_no_noninteractive_tabindex, a11y_no_noninteractive_element_interactions -->
<div
  class="bar"
  role="separator"
  tabindex="0"
  aria-orientation="vertical"
  aria-label={label}
  aria-valuenow={size}
  aria-valuemin={min}
  aria-valuemax={max}
  {onpointerdown}
  {onpointermove}
  onpointerup={endDrag}
  onpointercancel={endDrag}
  {onkeydown}
></div>

<style>
  div {
    flex: none;
    inline-size: 5px;
    cursor: col-resize;
    touch-action: none;
  }

  div:hover,
  div:focus-visible {
    background: var(--borderHighlight);
  }
</style>
