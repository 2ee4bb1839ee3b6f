<script lang="ts">
  import Icon from '../../components/Icon.svelte';
  import { t } from '../../lib/strings';
  import { connection } from '../../state/connection.svelte';
  import { preferences } from '../../state/preferences.svelte';
  import { copyText } from '../../state/project-actions';
  import AddForm from './AddForm.svelte';
  import Entry from './Entry.svelte';

  const COMMAND = 'muster toggle';

  const statusOf = (keys: string) => connection.desktop?.hotkeys.find((it) => it.keys === keys);
  const without = (keys: string) => preferences.values.hotkeys.filter((it) => it !== keys);
</script>

<p class="small quiet">{t('hotkeys-purpose')}</p>
<ul>
  {#each preferences.values.hotkeys as keys, index (index)}
    {const status = $derived(statusOf(keys))}
    <Entry
      value={keys}
      problem={status?.problem}
      onremove={() => preferences.change({ hotkeys: without(keys) })}
    >
      {#if status?.problem}
        <span class="tag warn"><Icon name="alert" size={9} />{t('hotkey-inactive')}</span>
      {:else if status}
        <span class="tag good"><Icon name="check" size={9} />{t('hotkey-active')}</span>
      {/if}
    </Entry>
  {/each}
</ul>
<AddForm
  label={t('hotkey-keys')}
  onadd={(keys) => preferences.save({ hotkeys: [...without(keys), keys] })}
/>
<p class="line small quiet">
  {t('hotkeys-command')}
  <button class="link line mono fixed" title={t('copy')} onclick={() => copyText(COMMAND)}>
    {COMMAND}<Icon name="copy" size={11} />
  </button>
</p>
