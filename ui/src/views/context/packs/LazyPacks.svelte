<!-- @component The Packs tab. It needs the editor, which start-up leaves out. -->
<script lang="ts">
  import Loaded from '../../../components/Loaded.svelte';
  import { Resource } from '../../../state/resource.svelte';

  const code = new Resource(() => import('./Packs.svelte'));
</script>

<Loaded from={code}>
  {#snippet children({ default: Packs })}<Packs />{/snippet}
</Loaded>
