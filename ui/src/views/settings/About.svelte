<script lang="ts">
  import { t } from '../../lib/strings';
  import { connection } from '../../state/connection.svelte';
</script>

<dl class="facts">
  <dt>{t('about-version')}</dt>
  <dd>{connection.installation?.version}</dd>
  <dt>{t('about-data')}</dt>
  <dd class="mono wrap">{connection.installation?.data_dir}</dd>
</dl>
