<!-- @component Names the runs that a confirmation would end, and the autopilots with them. -->
<script lang="ts">
  import type { Run } from '../../api/types';
  import { t } from '../../lib/strings';
  import { choiceWords } from '../../state/launching';
  import { runs } from '../../state/runs.svelte';

  let { ended }: { ended: readonly Run[] } = $props();
</script>

{#if ended.length > 0}
  <p class="wrap fixed">{t('stop-all-text', { count: ended.length })}</p>
  <ul class="card fixed">
    {#each ended as run (run.id)}
      <li class="line">
        <span class="name strong clip">{run.name}</span>
        <span class="small quiet clip fill">{t('launch-brief', choiceWords(run))}</span>
      </li>
    {/each}
  </ul>
{/if}
{#if runs.flying.length > 0}
  <p class="wrap fixed">
    {t('stop-all-pilots', { projects: runs.flying.map(({ name }) => name).join(', ') })}
  </p>
{/if}
