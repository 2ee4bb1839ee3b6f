<script lang="ts">
  import { t } from '../../lib/strings';
  import { preferences } from '../../state/preferences.svelte';

  const isOn = () => preferences.values.file_viewer_default === 'reader';
  const set = (on: boolean) =>
    preferences.change({ file_viewer_default: on ? 'reader' : 'source' });
</script>

<label class="line">
  <input type="checkbox" name="file_viewer_default" bind:checked={isOn, set} />
  {t('option-reader-first')}
</label>

<style>
  label {
    align-self: start;
    gap: 8px;
  }
</style>
