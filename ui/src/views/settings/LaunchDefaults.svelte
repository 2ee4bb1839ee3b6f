<script lang="ts">
  import type { Access, RunMode } from '../../api/types';
  import Segments from '../../components/Segments.svelte';
  import Select from '../../components/Select.svelte';
  import { LEVELS, MODES } from '../../lib/run-text';
  import { t } from '../../lib/strings';
  import { engines } from '../../state/engines.svelte';
  import { preferences } from '../../state/preferences.svelte';

  const { default_engine, default_mode, default_access } = $derived(preferences.values);
  const offered = $derived(engines.all.filter(({ is_shell }) => !is_shell));
</script>

<div class="facts">
  <span>{t('launch-engine')}</span>
  <span class="engine line" data-choice="default_engine">
    <Select
      label={t('launch-engine')}
      value={default_engine}
      options={offered.map(({ id, name, installed }) => ({
        value: id,
        label: installed ? name : t('engine-absent', { engine: name }),
      }))}
      onchange={(default_engine) => preferences.change({ default_engine })}
    />
  </span>
  <span>{t('launch-mode')}</span>
  <Segments
    name="default_mode"
    label={t('launch-mode')}
    value={default_mode}
    options={(Object.keys(MODES) as RunMode[]).map((value) => ({
      value,
      label: MODES[value].label,
    }))}
    onchange={(default_mode) => preferences.change({ default_mode })}
  />
  <span>{t('launch-access')}</span>
  <Segments
    name="default_access"
    label={t('launch-access')}
    value={default_access}
    options={(Object.keys(LEVELS) as Access[]).map((value) => ({
      value,
      label: LEVELS[value].label,
    }))}
    onchange={(default_access) => preferences.change({ default_access })}
  />
  <p class="small quiet wrap">{LEVELS[default_access].text}</p>
</div>

<style>
  .facts {
    align-items: center;
    row-gap: 6px;
  }

  .engine {
    max-inline-size: 260px;
  }

  p {
    grid-column: 2;
  }
</style>
