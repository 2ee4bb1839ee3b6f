<script lang="ts">
  import { t } from '../../lib/strings';
  import { preferences } from '../../state/preferences.svelte';
  import Entry from './Entry.svelte';

  const roots = $derived(preferences.values.trusted_roots);
  const remove = (root: string) =>
    preferences.change({ trusted_roots: roots.filter((other) => other !== root) });
</script>

<p class="small quiet wrap">{roots.length > 0 ? t('trusted-text') : t('trusted-none')}</p>
<ul>
  {#each roots as root, index (index)}<Entry value={root} onremove={() => remove(root)} />{/each}
</ul>
