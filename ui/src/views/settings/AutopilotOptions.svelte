<script lang="ts">
  import Select from '../../components/Select.svelte';
  import { t } from '../../lib/strings';
  import { engines } from '../../state/engines.svelte';
  import { preferences } from '../../state/preferences.svelte';
  import CapFields from '../agent/CapFields.svelte';

  const chosen = $derived(preferences.values.autopilot_fallback_engine ?? '');
  const offered = $derived(
    engines.all.filter(({ id, installed, is_shell }) => id === chosen || (installed && !is_shell)),
  );
</script>

<CapFields forFleet />
<div class="line" data-field="fallback" data-choice="autopilot_fallback_engine">
  <span class="choice line fixed">
    <Select
      label={t('option-fallback')}
      value={chosen}
      options={[
        { value: '', label: t('option-fallback-none') },
        ...offered.map(({ id, name }) => ({ value: id, label: name })),
      ]}
      onchange={(id) => preferences.change({ autopilot_fallback_engine: id || null })}
    />
  </span>
  {t('option-fallback')}
</div>

<style>
  .choice {
    inline-size: 220px;
    margin-inline-end: 2px;
  }
</style>
