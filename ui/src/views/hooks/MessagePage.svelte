<script lang="ts">
  import { untrack } from 'svelte';
  import { hookTemplate, type MessageName } from '../../api/hooks';
  import Loaded from '../../components/Loaded.svelte';
  import { Resource } from '../../state/resource.svelte';
  import { editing } from './editing.svelte';
  import MessageEditor from './MessageEditor.svelte';

  let props: MessageName = $props();

  // The page is made anew for each message.
  const name = untrack(() => ({ ...props }));
  const stored = new Resource(() => {
    void editing.revision;
    return hookTemplate(name);
  });
</script>

<Loaded from={stored}>
  {#snippet children(template)}
    <MessageEditor {name} {template} onstored={(latest) => (stored.value = latest)} />
  {/snippet}
</Loaded>
