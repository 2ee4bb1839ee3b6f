export type Keystroke = Pick<
  KeyboardEvent,
  'key' | 'code' | 'ctrlKey' | 'metaKey' | 'altKey' | 'shiftKey'
>;

/**
 * A keystroke as `ctrl+shift+k`. Command counts as Ctrl. On a layout without Latin letters the
 * physical key stands in, so that shortcuts work there too.
 */
export function chordOf(event: Keystroke): string {
  const isForeign = /^[^ -~]$/u.test(event.key);
  const physical = /^(?:Key|Digit)(.)$/.exec(event.code)?.[1];
  const key = ((isForeign && physical) || event.key).toLowerCase();
  const modifiers = [
    (event.ctrlKey || event.metaKey) && 'ctrl',
    event.altKey && 'alt',
    // A symbol already says whether Shift was needed to type it.
    event.shiftKey && /^[a-z]/.test(key) && 'shift',
  ];
  return [...modifiers.filter(Boolean), key].join('+');
}

export const isModifier = ({ code }: Keystroke): boolean =>
  /^(Control|Alt|Shift|Meta|OS|Super)/.test(code);

const PAGE = 5;
const STEPS: Partial<Record<string, number>> = {
  arrowdown: 1,
  arrowup: -1,
  pagedown: PAGE,
  pageup: -PAGE,
  end: Infinity,
  home: -Infinity,
};

/** Where a key leads in a list, from `index` or from -1 for nowhere. Null if it does not move. */
export function walk(chord: string, index: number, length: number): number | null {
  if (length === 0) return null;
  if (chord === 'f3') return (index + 1) % length;
  if (chord === 'shift+f3') return index <= 0 ? length - 1 : index - 1;
  const step = STEPS[chord];
  return step === undefined ? null : Math.max(0, Math.min(length - 1, index + step));
}

/** Whether keys pressed on this element belong to it alone. */
export function isEditable(target: EventTarget | null): boolean {
  return (
    target instanceof HTMLElement &&
    (target.isContentEditable || target.matches('input, textarea, select'))
  );
}

/** 1 for the arrow key that points along the text, -1 for the opposite one, else 0. */
export function inlineStep(event: KeyboardEvent): number {
  const rightward = Number(event.key === 'ArrowRight') - Number(event.key === 'ArrowLeft');
  return document.dir === 'rtl' ? -rightward : rightward;
}

/** A chord as it is shown: `Ctrl+K`. */
export function chordText(chord: string): string {
  return chord.replace(/\b[a-z]/g, (letter) => letter.toUpperCase());
}
