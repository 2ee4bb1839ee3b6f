import { EditorView } from '@codemirror/view';

const token = (name: string) => `var(--${name})`;
const tint = (name: string, share: number) =>
  `color-mix(in srgb, ${token(name)} ${share}%, transparent)`;

/** Shape as well as colour tells the severities apart. */
const severity = (name: string, colour: string, shape: string) => ({
  [`.cm-lint-marker-${name}`]: { content: 'normal', background: token(colour), clipPath: shape },
  [`.cm-lintRange-${name}`]: { background: 'none' },
  [`.cm-diagnostic-${name}`]: { borderColor: token(colour) },
  [`.cm-lintPoint-${name}:after`]: { borderBottomColor: token(colour) },
});

const side = (name: string, colour: string) => ({
  [`&.cm-merge-${name} .cm-changedLine`]: { background: tint(colour, 10) },
  [`&.cm-merge-${name} .cm-changedText`]: { background: tint(colour, 25) },
  [`&.cm-merge-${name} .cm-changedLineGutter`]: { background: token(colour) },
});

/** Replaces every colour that CodeMirror brings. */
export const theme = EditorView.theme({
  '&': { flex: '1 1 auto', minBlockSize: '0', fontSize: '12px' },
  '&.cm-focused': { outline: 'none' },
  '.cm-scroller': { fontFamily: token('mono'), lineHeight: '17px' },
  '.cm-content': { caretColor: token('borderHighlight'), cursor: 'text' },
  '.cm-content ::selection, .cm-searchMatch-selected, .cm-searchMatch-selected *': {
    background: `${token('borderHighlight')} !important`,
    color: `${token('borderDark')} !important`,
  },
  '.cm-searchMatch': { background: tint('borderHighlight', 25) },
  '.cm-activeLine, .cm-activeLineGutter': { background: token('selection') },
  '.cm-activeLineGutter': { color: token('textPrimary') },
  '.cm-gutters': { border: '0', background: token('background'), color: token('textMuted') },
  '.cm-specialChar': { color: token('dangerText') },
  '.cm-scroller::-webkit-scrollbar': { inlineSize: '11px', blockSize: '11px' },
  '.cm-scroller::-webkit-scrollbar-thumb': {
    minBlockSize: '24px',
    background: token('surfaceRaised'),
    boxShadow: token('raised'),
  },

  '.heading': { color: token('borderHighlight'), fontWeight: 'bold' },
  '.key': { color: token('phase-scout') },
  '.name': { color: token('warning') },
  '.aside': { color: token('textSecondary') },
  '.strong': { fontWeight: 'bold' },
  '.emphasis': { fontStyle: 'italic' },

  '.cm-panels, .cm-tooltip': {
    borderColor: token('borderMuted'),
    background: token('surface'),
    color: token('textPrimary'),
  },
  '.cm-panel.cm-search': { paddingInlineEnd: '20px' },
  '.cm-panel.cm-search [name=close], .cm-dialog-close': { color: 'inherit' },
  '.cm-search [name=select], .cm-search label:has([name=word])': { display: 'none' },
  '.cm-panel.cm-search label': { fontSize: '11px', accentColor: token('borderHighlight') },
  '.cm-button, .cm-button:active, .cm-textfield': {
    border: '0',
    borderRadius: '0',
    background: token('surfaceRaised'),
    boxShadow: token('raised'),
    color: 'inherit',
    font: 'inherit',
    fontSize: '11px',
  },
  '.cm-textfield': { background: token('compareBack'), boxShadow: token('sunken') },
  '.cm-textfield::placeholder': { color: token('textMuted') },
  '.cm-panel :focus-visible': { outline: `1px solid ${token('borderHighlight')}` },

  '.cm-gutter-lint': { width: '12px' },
  '.cm-gutter-lint .cm-gutterElement': { padding: '4px 0 0 3px' },
  '.cm-lint-marker': { width: '9px', height: '9px' },
  '.cm-lintRange-active': { background: tint('borderHighlight', 25) },
  '.cm-tooltip-lint': { maxInlineSize: '420px' },
  '.cm-diagnosticSource': { fontSize: '10px', opacity: '1' },
  ...severity('error', 'dangerText', 'circle(50%)'),
  ...severity('warning', 'warning', 'polygon(50% 0, 100% 100%, 0 100%)'),
  ...severity('info', 'textMuted', 'inset(35% 0)'),

  '.cm-collapsedLines': { background: token('backgroundSoft'), color: token('textSecondary') },
  ...side('a', 'warning'),
  ...side('b', 'phase-scout'),
});
