import { defaultKeymap, history, historyKeymap } from '@codemirror/commands';
import { lintGutter, nextDiagnostic, previousDiagnostic } from '@codemirror/lint';
import { search, searchKeymap } from '@codemirror/search';
import { Compartment, EditorState, type Extension } from '@codemirror/state';
import {
  EditorView,
  highlightActiveLine,
  highlightActiveLineGutter,
  highlightSpecialChars,
  keymap,
  lineNumbers,
  ViewPlugin,
} from '@codemirror/view';
import type { FileKind } from '../../../api/types';
import { t } from '../../../lib/strings';
import { colouring } from './colouring';
import { theme } from './theme';

export const readOnly = EditorState.readOnly.of(true);
/** Holds `readOnly`, or nothing. */
export const access = new Compartment();

/** CodeMirror's own words are the keys. It puts a number where `$` stands. */
const phrases = () =>
  EditorState.phrases.of({
    Find: t('editor-find'),
    Replace: t('editor-replacement'),
    next: t('editor-next'),
    previous: t('editor-previous'),
    'match case': t('editor-match-case'),
    regexp: t('editor-pattern'),
    replace: t('editor-replace'),
    'replace all': t('editor-replace-all'),
    close: t('close'),
    'Go to line': t('editor-go-to-line'),
    go: t('editor-go'),
    'Revert this chunk': t('editor-take-change'),
    '$ unchanged lines': t('editor-unchanged', { count: '$' }),
  });

/** F3 stays the way to the next hit of the search across projects. */
const findKeys = searchKeymap.filter(({ key }) => key !== 'F3');

/** CodeMirror skips a resize that closely follows an update, and its line numbers then drift. */
const measureOnResize = ViewPlugin.define((view) => {
  const observer = new ResizeObserver(() => view.requestMeasure());
  observer.observe(view.contentDOM);
  return { destroy: () => observer.disconnect() };
});

export function viewing(kind: FileKind, label: string): Extension {
  return [
    theme,
    measureOnResize,
    phrases(),
    colouring(kind),
    highlightSpecialChars(),
    history(),
    search({ top: true }),
    // Tab is left alone, so that the keyboard can leave the editor.
    keymap.of([...defaultKeymap, ...historyKeymap, ...findKeys]),
    EditorView.lineWrapping,
    EditorView.contentAttributes.of({ 'aria-label': label }),
  ];
}

export function comparing(kind: FileKind, label: string): Extension {
  return [viewing(kind, label), lineNumbers()];
}

export function editing(kind: FileKind, label: string): Extension {
  return [
    lintGutter(),
    comparing(kind, label),
    highlightActiveLine(),
    highlightActiveLineGutter(),
    keymap.of([{ key: 'F8', run: nextDiagnostic, shift: previousDiagnostic }]),
    access.of([]),
  ];
}
