<!-- @component One run, live or past. The Runs view and the Agent tab share it. -->
<script lang="ts">
  import { run as fetchRun } from '../../api/agents';
  import Loaded from '../../components/Loaded.svelte';
  import type { RunPlace } from '../../state/navigation.svelte';
  import { Resource } from '../../state/resource.svelte';
  import { runs } from '../../state/runs.svelte';
  import OpenRun from './OpenRun.svelte';

  let { place, isNamed = false }: { place: RunPlace; isNamed?: boolean } = $props();

  // Each is derived alone, so that news of the run does not undo what the user has opened.
  const id = $derived(place.id);
  const match = $derived(place.match);
  const isHeard = $derived(runs.get(id) !== undefined);
  const stored = new Resource(() => (isHeard ? undefined : fetchRun(id)));
  const run = $derived(runs.get(id) ?? (stored.value?.id === id ? stored.value : undefined));
</script>

{#if run}
  {#key id}<OpenRun {run} {match} {isNamed} />{/key}
{:else}
  <!-- An earlier run's answer may still be there, and is not shown. -->
  <Loaded from={stored}><p class="fill" aria-busy="true"></p></Loaded>
{/if}
