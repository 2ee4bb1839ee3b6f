<script lang="ts">
  import { phaseColour } from '../lib/phase';
  import { t } from '../lib/strings';

  let { phase }: { phase: string | null } = $props();
</script>

<span class="phase caption clip" style:color={phaseColour(phase)}>{phase || t('no-phase')}</span>

<style>
  .phase {
    flex: none;
    max-inline-size: 84px;
  }
</style>
