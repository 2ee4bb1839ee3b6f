<script lang="ts">
  import { importSettings } from '../../api/desktop';
  import type { SettingsImport } from '../../api/types';
  import { messageOf } from '../../lib/errors';
  import { t } from '../../lib/strings';

  let report: SettingsImport | null = $state.raw(null);
  let problems: string[] = $state.raw([]);

  async function start() {
    try {
      report = await importSettings();
      problems = report?.problems ?? [];
    } catch (refusal) {
      [report, problems] = [null, [messageOf(refusal)]];
    }
  }
</script>

<div class="line">
  <p class="small quiet wrap fill">{t('import-text')}</p>
  <button class="button" data-action="import" onclick={start}>{t('import')}</button>
</div>
<div class="stack small wrap" role="status">
  {#if report}
    <p>{t('import-changed', { count: report.changed.length })}</p>
    {#if report.backup}<p class="quiet">{t('import-backup', { path: report.backup })}</p>{/if}
  {/if}
  {#each problems as problem (problem)}<p class="bad">{problem}</p>{/each}
</div>
