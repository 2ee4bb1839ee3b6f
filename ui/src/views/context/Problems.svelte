<!-- @component Files that could not be used, each by name. -->
<script lang="ts">
  import type { ContextProblem } from '../../api/types';
  import Icon from '../../components/Icon.svelte';

  let { problems }: { problems: readonly ContextProblem[] } = $props();
</script>

{#each problems as { path, message }, index (index)}
  <p class="problem line small bad fixed">
    <Icon name="alert" size={11} /><span class="wrap"><code>{path}</code> {message}</span>
  </p>
{/each}

<style>
  p {
    align-items: baseline;
  }
</style>
