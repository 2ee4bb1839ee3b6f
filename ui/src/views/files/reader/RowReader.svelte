<script lang="ts">
  import type { Text } from '@codemirror/state';
  import { readerRows } from '../../../api/files';
  import type { FileKind } from '../../../api/types';
  import List from '../../../components/List.svelte';
  import Loaded from '../../../components/Loaded.svelte';
  import { Resource } from '../../../state/resource.svelte';
  import Row from './Row.svelte';

  interface Props {
    kind: FileKind;
    text: Text;
    label: string;
    onopen: (line: number) => void;
  }

  let { kind, text, label, onopen }: Props = $props();

  const rows = new Resource(() => readerRows(kind, text.toString()));
</script>

<Loaded from={rows}>
  {#snippet children(items)}
    <List {items} key={({ line }) => String(line)} {label} onopen={({ line }) => onopen(line)}>
      {#snippet row({ content })}<Row {content} />{/snippet}
    </List>
  {/snippet}
</Loaded>
