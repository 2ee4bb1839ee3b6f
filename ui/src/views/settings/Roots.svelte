<script lang="ts">
  import Icon from '../../components/Icon.svelte';
  import { t } from '../../lib/strings';
  import { connection } from '../../state/connection.svelte';
  import { addRoot, pickRoot } from '../../state/desktop';
  import { fleet } from '../../state/fleet.svelte';
  import { preferences } from '../../state/preferences.svelte';
  import AddForm from './AddForm.svelte';
  import Entry from './Entry.svelte';

  const chosen = $derived(preferences.values.scan_roots);
  const roots = $derived(chosen ?? connection.installation?.default_roots ?? []);

  /** A root written with `~` is reported under its full path. */
  function missing(root: string) {
    const isIt = (path: string) =>
      path === root || (root[0] === '~' && path.endsWith(root.slice(1)));
    return fleet.scan?.errors.find(({ kind, path }) => kind === 'root_missing' && isIt(path));
  }

  const remove = (root: string) =>
    preferences.change({ scan_roots: roots.filter((other) => other !== root) });
</script>

<p class="small quiet">
  {chosen === null ? t('roots-default') : roots.length === 0 ? t('roots-none') : t('roots-chosen')}
  {#if chosen !== null}
    <button class="link" onclick={() => preferences.change({ scan_roots: null })}>
      {t('roots-reset')}
    </button>
  {/if}
</p>
<ul>
  {#each roots as root, index (index)}
    {const error = $derived(missing(root))}
    <Entry value={root} problem={error?.message} onremove={() => remove(root)}>
      {#if error}<span class="tag bad"><Icon name="alert" size={9} />{t('root-missing')}</span>{/if}
    </Entry>
  {/each}
</ul>
<AddForm label={t('root-path')} onadd={addRoot}>
  <button class="button" type="button" onclick={pickRoot}>
    <Icon name="folder" />{t('browse')}
  </button>
</AddForm>
