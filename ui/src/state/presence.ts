// Reactive facts about the window. Each listens only while something reads it.

import { on } from 'svelte/events';
import { createSubscriber } from 'svelte/reactivity';

const followVisibility = createSubscriber((update) => on(document, 'visibilitychange', update));
const followFocus = createSubscriber((update) => on(window, 'focus', update));
const followSeconds = createSubscriber((update) => {
  const timer = setInterval(update, 1000);
  return () => clearInterval(timer);
});

export function isShown(): boolean {
  followVisibility();
  return !document.hidden;
}

/** A window that is shown may still lie under another, so this asks for the focus too. */
export function isLookedAt(): boolean {
  followFocus();
  return isShown() && document.hasFocus();
}

/** The time, read again every second while the window is shown. */
export function stopwatch(): number {
  if (isShown()) followSeconds();
  return Date.now();
}
