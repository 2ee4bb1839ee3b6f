<script lang="ts">
  import type { Finding } from '../../api/types';
  import { t } from '../../lib/strings';

  let { of }: { of: Finding } = $props();

  const tone = $derived(of.class === 'history' ? 'quiet' : of.severity === 'fail' ? 'bad' : 'warn');
</script>

<span class="severity tag {tone}">
  {of.severity === 'fail' ? t('severity-fail') : t('severity-warn')}
</span>

<style>
  span {
    justify-content: center;
    min-inline-size: 40px;
  }
</style>
