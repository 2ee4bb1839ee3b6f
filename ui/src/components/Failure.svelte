<script lang="ts">
  import { t } from '../lib/strings';
  import Empty from './Empty.svelte';

  let { title, cause, onretry }: { title: string; cause: string; onretry: () => void } = $props();
</script>

<div class="stack fill" role="alert">
  <Empty icon="alert" {title} text={cause}>
    <button class="button" onclick={onretry}>{t('try-again')}</button>
  </Empty>
</div>
