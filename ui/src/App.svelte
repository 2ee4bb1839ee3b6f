<script lang="ts">
  import { t } from './lib/strings';
</script>

<main>{t('app-name')}</main>
