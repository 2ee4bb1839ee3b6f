<!-- @component Autopilot's limits. They are settings, wherever they are shown. -->
<script lang="ts">
  import { t } from '../../lib/strings';
  import NumberField from '../settings/NumberField.svelte';

  let { forFleet = false }: { forFleet?: boolean } = $props();
</script>

<div class="caps fixed">
  <div><NumberField name="autopilot_max_runs" label={t('cap-runs')} min={1} max={100_000} /></div>
  <div>
    <NumberField name="autopilot_max_minutes" label={t('cap-minutes')} min={0.01} max={1_000_000} />
  </div>
  <div>
    <NumberField
      name="autopilot_max_cost_usd"
      label={t('cap-cost')}
      min={0.01}
      max={1_000_000}
      blank={t('cap-none')}
    />
  </div>
  {#if forFleet}
    <div><NumberField name="autopilot_parallel" label={t('cap-parallel')} min={1} max={100} /></div>
  {/if}
</div>

<style>
  .caps {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(210px, 1fr));
    gap: 6px 12px;
  }
</style>
