<script lang="ts">
  import { stopAllRuns } from '../../api/agents';
  import Confirm from '../../components/Confirm.svelte';
  import { t } from '../../lib/strings';
  import { choiceWords } from '../../state/launching';
  import { navigation } from '../../state/navigation.svelte';
  import { notices } from '../../state/notices.svelte';
  import { runs } from '../../state/runs.svelte';

  const close = () => (navigation.dialog = null);
  const isIdle = $derived(runs.live.length + runs.flying.length === 0);
</script>

<Confirm
  name="stop-all"
  title={t('stop-all-agents')}
  verb={t('stop-all')}
  disabled={isIdle}
  onconfirm={() => {
    notices.attempt(stopAllRuns());
    close();
  }}
  onclose={close}
>
  {#if isIdle}<p>{t('runs-live', { count: 0 })}</p>{/if}
  {#if runs.live.length > 0}
    <p class="wrap fixed">{t('stop-all-text', { count: runs.live.length })}</p>
    <ul class="card fixed">
      {#each runs.live as run (run.id)}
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
</Confirm>
