<script lang="ts">
  import OptionSections from '../context/OptionSections.svelte';
</script>

<div class="stack"><OptionSections /></div>

<style>
  div {
    gap: 12px;
  }

  /* They are parts of one section here. */
  div :global(h2) {
    border: 0;
  }

  div :global(.caption) {
    color: inherit;
  }

  div :global(.body) {
    padding: 0;
  }
</style>
