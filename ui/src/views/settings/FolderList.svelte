<!-- @component Folders that are added elsewhere, and can be taken back here even once they are gone. -->
<script lang="ts">
  import { preferences } from '../../state/preferences.svelte';
  import Entry from './Entry.svelte';

  interface Props {
    name: 'trusted_roots' | 'approved_engines' | 'pinned_roots' | 'hidden_roots';
    /** Shown above a list that has entries. */
    text: string;
  }

  let { name, text }: Props = $props();

  const folders = $derived(preferences.values[name]);
  const remove = (folder: string) =>
    preferences.change({ [name]: folders.filter((other) => other !== folder) });
</script>

{#if folders.length > 0}
  <p class="small quiet wrap">{text}</p>
  <ul data-choice={name}>
    {#each folders as folder, index (index)}
      <Entry value={folder} onremove={() => remove(folder)} />
    {/each}
  </ul>
{/if}
