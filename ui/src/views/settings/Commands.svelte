<script lang="ts">
  import { t } from '../../lib/strings';
  import { preferences } from '../../state/preferences.svelte';
  import AddForm from './AddForm.svelte';
  import Entry from './Entry.svelte';
  import ProgramField from './ProgramField.svelte';

  let name = $state('');
  const commands = $derived(preferences.values.custom_commands);

  async function add(command: string) {
    await preferences.save({
      custom_commands: [...commands, { label: name.trim() || command, command }],
    });
    name = '';
  }
</script>

<ProgramField name="terminal_command" label={t('option-terminal')} />
<ProgramField name="editor_command" label={t('option-editor')} />
<p class="quiet small">{t('commands-purpose')}</p>
{#if commands.length > 0}
  <ul>
    {#each commands as { label, command }, index (index)}
      <Entry
        value={command}
        onremove={() => preferences.change({ custom_commands: commands.toSpliced(index, 1) })}
      >
        {#if label !== command}<span class="label small quiet clip">{label}</span>{/if}
      </Entry>
    {/each}
  </ul>
{/if}
<AddForm label={t('command-line')} onadd={add}>
  {#snippet before()}
    <input
      class="field"
      name="command-label"
      placeholder={t('command-label')}
      aria-label={t('command-label')}
      bind:value={name}
    />
  {/snippet}
</AddForm>

<style>
  .label {
    max-inline-size: 40%;
  }

  input {
    inline-size: 140px;
  }
</style>
