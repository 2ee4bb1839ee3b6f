<!-- @component The Files tab. The editor is most of the page's code, so start-up leaves it out. -->
<script lang="ts">
  import Loaded from '../../components/Loaded.svelte';
  import { Resource } from '../../state/resource.svelte';
  import type { TabProps } from '../projects/tabs';

  let { root, revision }: TabProps = $props();

  const code = new Resource(() => import('./Files.svelte'));
</script>

<Loaded from={code}>
  {#snippet children({ default: Files })}<Files {root} {revision} />{/snippet}
</Loaded>
