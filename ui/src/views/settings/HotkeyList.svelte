<!-- @component The combinations that do one thing. A new one is typed out, or recorded. -->
<script lang="ts">
  import type { HotkeyStatus } from '../../api/types';
  import Icon from '../../components/Icon.svelte';
  import { hotkeyOf } from '../../lib/hotkey';
  import { t } from '../../lib/strings';
  import { notices } from '../../state/notices.svelte';
  import { preferences } from '../../state/preferences.svelte';
  import AddForm from './AddForm.svelte';
  import Entry from './Entry.svelte';

  interface Props {
    name: 'hotkeys' | 'snap_hotkey' | 'force_quit_hotkeys';
    title: string;
    text: string;
    statuses: HotkeyStatus[] | undefined;
  }

  let { name, title, text, statuses }: Props = $props();
  let isRecording = $state(false);

  const without = (keys: string) => preferences.values[name].filter((it) => it !== keys);
  const add = (keys: string) => preferences.save({ [name]: [...without(keys), keys] });

  function record(event: KeyboardEvent) {
    if (!isRecording) return;
    const keys = hotkeyOf(event);
    if (keys === 'tab' || keys === 'shift+tab') return;
    event.preventDefault();
    if (keys === null) return;
    isRecording = false;
    if (keys !== 'escape') notices.attempt(add(keys));
  }
</script>

<div class="list stack" role="group" aria-label={title} data-hotkeys={name}>
  <p class="wrap"><span class="strong">{title}</span> <span class="small quiet">{text}</span></p>
  <ul>
    {#each preferences.values[name] as keys, index (index)}
      {const status = $derived(statuses?.find((it) => it.keys === keys))}
      <Entry
        value={keys}
        problem={status?.problem}
        onremove={() => preferences.change({ [name]: without(keys) })}
      >
        {#if status?.problem}
          <span class="tag warn"><Icon name="alert" size={9} />{t('hotkey-inactive')}</span>
        {:else if status}
          <span class="tag good"><Icon name="check" size={9} />{t('hotkey-active')}</span>
        {/if}
      </Entry>
    {/each}
  </ul>
  <AddForm label={t('hotkey-keys')} onadd={add}>
    <button
      type="button"
      class="button"
      data-action="record"
      aria-pressed={isRecording}
      onclick={({ currentTarget }) => {
        currentTarget.focus();
        isRecording = !isRecording;
      }}
      onblur={() => (isRecording = false)}
      onkeydown={record}
    >
      {isRecording ? t('hotkey-recording') : t('hotkey-record')}
    </button>
  </AddForm>
</div>

<style>
  .list {
    gap: 6px;
    margin-block-end: 6px;
  }
</style>
