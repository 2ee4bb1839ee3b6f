<script lang="ts">
  import type { GitState } from '../../api/types';
  import Icon from '../../components/Icon.svelte';
  import { t } from '../../lib/strings';

  let { git }: { git: GitState } = $props();
</script>

<span
  class="branch line small quiet"
  title={git.dirty ? t('branch-dirty', { branch: git.branch }) : git.branch}
>
  <Icon name="branch" size={11} />
  <span class="clip">{git.branch}</span>
  {#if git.dirty}<span class="dirty warn strong" role="img" aria-label={t('dirty')}>*</span>{/if}
</span>

<style>
  .branch {
    flex: none;
    gap: 2px;
    max-inline-size: 38%;
  }
</style>
