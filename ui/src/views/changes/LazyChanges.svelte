<!-- @component The Changes tab. Start-up leaves its code out. -->
<script lang="ts">
  import Loaded from '../../components/Loaded.svelte';
  import { Resource } from '../../state/resource.svelte';
  import type { TabProps } from '../projects/tabs';

  let { root, revision }: TabProps = $props();

  const code = new Resource(() => import('./Changes.svelte'));
</script>

<Loaded from={code}>
  {#snippet children({ default: Changes })}<Changes {root} {revision} />{/snippet}
</Loaded>
