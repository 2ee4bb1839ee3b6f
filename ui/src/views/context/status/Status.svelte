<script lang="ts">
  import Empty from '../../../components/Empty.svelte';
  import { t } from '../../../lib/strings';
</script>

<Empty icon="layers" title={t('nothing-found')} />
