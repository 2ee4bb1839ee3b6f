<!-- @component A sentence whose `quoted` parts are set as code. It stays text throughout. -->
<script lang="ts">
  let { text }: { text: string } = $props();

  const pieces = $derived(text.split(/`([^`]+)`/));
</script>

{#each pieces as piece, index (index)}{#if index % 2}<code>{piece}</code>{:else}{piece}{/if}{/each}

<style>
  code {
    padding-inline: 3px;
    background: var(--surfaceSoft);
  }
</style>
