<script lang="ts">
  import { MergeView } from '@codemirror/merge';
  import { EditorView } from '@codemirror/view';
  import type { FileConflict } from '../../api/types';
  import Dialog from '../../components/Dialog.svelte';
  import { t } from '../../lib/strings';
  import type { Buffer } from './buffer.svelte';
  import { comparing, readOnly } from './editor/setup';
  import Shadow from './editor/Shadow.svelte';

  /** For what lies around the two editors, where their theme does not reach. */
  const frame = new CSSStyleSheet();
  frame.replaceSync(`
    .cm-mergeView { flex: 1 1 0; }
    .cm-mergeView::-webkit-scrollbar { inline-size: 11px; }
    .cm-mergeView::-webkit-scrollbar-thumb { background: var(--surfaceRaised); }
    .cm-merge-revert button { color: var(--borderHighlight); }
  `);

  let { buffer, conflict }: { buffer: Buffer; conflict: FileConflict } = $props();

  const isDeleted = $derived(conflict.theirs.version === '');

  function mount(root: ShadowRoot) {
    // An edit here is an edit of the buffer, so closing the dialog loses nothing.
    const relay = EditorView.updateListener.of(({ docChanged, changes }) => {
      if (docChanged) buffer.change({ changes });
    });
    const view = new MergeView({
      a: { doc: buffer.text, extensions: [comparing(buffer.kind, t('files-mine')), relay] },
      b: {
        doc: conflict.theirs.text,
        extensions: [comparing(buffer.kind, t('files-theirs')), readOnly],
      },
      root,
      parent: root,
      revertControls: 'b-to-a',
      collapseUnchanged: { margin: 2 },
      diffConfig: { timeout: 500 },
    });
    root.adoptedStyleSheets = [...root.adoptedStyleSheets, frame];
    return () => view.destroy();
  }
</script>

<Dialog
  name="file-conflict"
  size="large"
  title={t('files-conflict', { path: buffer.file.path })}
  onclose={() => (buffer.conflict = undefined)}
>
  <p class="toolbar small wrap">
    {#if isDeleted}
      {t('files-deleted')}
    {:else}
      {conflict.merged === null ? t('files-overlap') : t('files-no-overlap')}
    {/if}
    {t('files-nothing-lost')}
  </p>
  <div class="sides line caption fixed">
    <span class="fill">{t('files-mine')}</span>
    <span class="fill">{t('files-theirs')}</span>
  </div>
  <Shadow name="compare" {mount} />
  <footer class="bar line fixed">
    <button class="button" onclick={buffer.keepMine}>{t('files-keep-mine')}</button>
    <button class="button primary" disabled={conflict.merged === null} onclick={buffer.merge}>
      {t('files-merge')}
    </button>
    <button class="button" onclick={buffer.takeTheirs}>{t('files-take-theirs')}</button>
  </footer>
</Dialog>

<style>
  .sides {
    gap: 32px;
    padding: 2px 10px;
  }

  footer {
    justify-content: space-between;
    padding: 4px 10px;
  }
</style>
