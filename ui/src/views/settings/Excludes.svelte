<script lang="ts">
  import { t } from '../../lib/strings';
  import { connection } from '../../state/connection.svelte';
  import { preferences } from '../../state/preferences.svelte';
  import AddForm from './AddForm.svelte';
  import Entry from './Entry.svelte';

  const builtIn = $derived(connection.installation?.default_excludes ?? []);
  const without = (name: string) => preferences.values.exclude_dirs.filter((it) => it !== name);
</script>

<details class="small quiet">
  <summary>{t('excludes-built-in', { count: builtIn.length })}</summary>
  <p class="mono wrap">{builtIn.join(', ')}</p>
</details>
{#if preferences.values.exclude_dirs.length > 0}
  <ul>
    {#each preferences.values.exclude_dirs as name, index (index)}
      <Entry value={name} onremove={() => preferences.change({ exclude_dirs: without(name) })} />
    {/each}
  </ul>
{/if}
<AddForm
  label={t('exclude-name')}
  onadd={(name) => preferences.save({ exclude_dirs: [...without(name), name] })}
/>
