<script lang="ts">
  import OptionSections from './OptionSections.svelte';
</script>

<div class="fill scroll">
  <div class="sections stack"><OptionSections /></div>
</div>

<style>
  .sections {
    gap: 16px;
    max-inline-size: 720px;
    padding: 8px 10px 24px;
  }
</style>
