<script lang="ts">
  import type { Text } from '@codemirror/state';
  import { EditorView } from '@codemirror/view';
  import Empty from '../../../components/Empty.svelte';
  import { messageOf } from '../../../lib/errors';
  import { t } from '../../../lib/strings';
  import { readOnly, viewing } from '../editor/setup';
  import Shadow from '../editor/Shadow.svelte';
  import { formatJson } from '../text';

  let { text, label }: { text: Text; label: string } = $props();

  const { doc, fault } = $derived.by(() => {
    try {
      return { doc: formatJson(text.toString()) };
    } catch (error) {
      return { fault: messageOf(error) };
    }
  });

  function mount(root: ShadowRoot) {
    const extensions = [viewing('json', label), readOnly];
    const view = new EditorView({ doc, root, parent: root, extensions });
    return () => view.destroy();
  }
</script>

{#if fault}
  <Empty icon="alert" title={t('files-bad-json')} text={fault} />
{:else}
  <Shadow name="json" {mount} />
{/if}
