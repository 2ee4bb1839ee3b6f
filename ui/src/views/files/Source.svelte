<script lang="ts">
  import { setDiagnostics, type Diagnostic } from '@codemirror/lint';
  import { EditorView } from '@codemirror/view';
  import { untrack } from 'svelte';
  import type { Finding } from '../../api/types';
  import type { Buffer } from './buffer.svelte';
  import Shadow from './editor/Shadow.svelte';
  import { locate } from './text';

  let { buffer, findings }: { buffer: Buffer; findings: Finding[] } = $props();

  function mount(root: ShadowRoot) {
    const { state, apply } = buffer;
    const view = new EditorView({ state, root, parent: root, dispatchTransactions: apply });
    const owner = buffer;
    owner.view = view;
    if (state?.selection.main.head) reveal(state.selection.main.head);
    return () => {
      if (owner.view === view) owner.view = undefined;
      view.destroy();
    };
  }

  const lineAt = (line: number) => buffer.text.line(locate(buffer.base, buffer.text, line));

  function reveal(anchor: number) {
    const effects = EditorView.scrollIntoView(anchor, { y: 'center' });
    buffer.change({ selection: { anchor }, effects });
  }

  function mark(finding: Finding): Diagnostic {
    const { from, to } = lineAt(finding.line ?? 1);
    const live = finding.severity === 'fail' ? 'error' : 'warning';
    const severity = finding.class === 'history' ? 'info' : live;
    return { from, to, severity, message: finding.message, source: finding.rule };
  }

  $effect(() => {
    void [findings, buffer.base];
    untrack(() => buffer.state && buffer.change(setDiagnostics(buffer.state, findings.map(mark))));
  });

  $effect(() => {
    const line = buffer.wantedLine;
    if (line === null) return;
    untrack(() => {
      buffer.wantedLine = null;
      reveal(lineAt(line).from);
      buffer.view?.focus();
    });
  });
</script>

<Shadow name="source" {mount} />
