<script lang="ts">
  import Empty from '../../components/Empty.svelte';
  import Icon from '../../components/Icon.svelte';
  import { t } from '../../lib/strings';
  import { openDemo, pickRoot } from '../../state/desktop';
  import { fleet } from '../../state/fleet.svelte';
  import { initInFolder } from '../../state/write-actions';
</script>

<div class="first-run stack fill">
  <Empty
    icon="projects"
    title={fleet.scan?.running ? t('first-run-looking') : t('first-run-title')}
    text={t('first-run-text')}
  >
    <button class="button primary" onclick={pickRoot}>
      <Icon name="folder" />{t('add-folder')}
    </button>
    <button class="button" onclick={openDemo}>{t('open-demo')}</button>
    <button class="button" onclick={initInFolder}>{t('init-project')}</button>
  </Empty>
</div>
