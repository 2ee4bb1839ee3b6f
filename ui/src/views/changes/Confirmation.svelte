<script lang="ts">
  import Confirm from '../../components/Confirm.svelte';
  import { t } from '../../lib/strings';
  import type { Question } from './actions';

  const MAX_NAMED = 30;

  let { question, onclose }: { question: Question; onclose: () => void } = $props();

  function onconfirm() {
    void question.run();
    onclose();
  }
</script>

<Confirm
  name="confirm-{question.name}"
  title={question.title}
  verb={question.verb}
  {onconfirm}
  {onclose}
>
  {#each question.groups.filter(({ paths }) => paths.length > 0) as group (group.text)}
    <div class="fixed">
      <p class={['wrap', { bad: group.isGrave }]}>{group.text}</p>
      <ul class="card mono">
        {#each group.paths.slice(0, MAX_NAMED) as path (path)}<li class="wrap">{path}</li>{/each}
        {#if group.paths.length > MAX_NAMED}
          <li class="quiet">{t('changes-more', { count: group.paths.length - MAX_NAMED })}</li>
        {/if}
      </ul>
    </div>
  {/each}
</Confirm>

<style>
  ul {
    margin-block-start: 4px;
  }
</style>
