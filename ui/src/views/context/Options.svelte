<script lang="ts">
  import OptionSections from './OptionSections.svelte';
</script>

<div class="fill scroll">
  <div class="sections stack"><OptionSections /></div>
</div>

<style>
  .sections {
    gap: 16px;
    /* Not by auto margins, which WebKit pushes under a scroll bar on the left. */
    padding: 8px max(16px, 50% - 344px) 24px;
  }
</style>
