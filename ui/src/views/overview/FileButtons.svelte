<script lang="ts">
  import Icon from '../../components/Icon.svelte';
  import { navigation } from '../../state/navigation.svelte';

  let { root, files }: { root: string; files: string[] } = $props();
</script>

<div class="files line">
  {#each files as file (file)}
    <button class="link line mono" title={file} onclick={() => (navigation.file = { root, file })}>
      <Icon name="file" size={11} />{file.split('/').at(-1)}
    </button>
  {/each}
</div>

<style>
  .files {
    flex-wrap: wrap;
    gap: 2px 12px;
  }

  button {
    gap: 3px;
  }
</style>
