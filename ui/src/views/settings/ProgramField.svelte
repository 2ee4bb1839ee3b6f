<script lang="ts">
  import { t } from '../../lib/strings';
  import { preferences } from '../../state/preferences.svelte';
  import TextField from './TextField.svelte';

  let { name, label }: { name: 'terminal_command' | 'editor_command'; label: string } = $props();
</script>

<TextField
  {name}
  {label}
  placeholder={t('option-detect')}
  value={preferences.values[name]}
  onsave={(command) => preferences.save({ [name]: command })}
/>
