<script lang="ts">
  import Dialog from '../../components/Dialog.svelte';
  import { t } from '../../lib/strings';
  import type { Question } from './actions';

  const MAX_NAMED = 30;

  let { question, onclose }: { question: Question; onclose: () => void } = $props();

  function confirm() {
    void question.run();
    onclose();
  }
</script>

<Dialog name="confirm-{question.name}" title={question.title} {onclose}>
  <div class="groups stack scroll">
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
  </div>
  <footer class="bar line fixed">
    <button class="button" data-first onclick={onclose}>{t('write-cancel')}</button>
    <button class="button primary" data-action="confirm" onclick={confirm}>{question.verb}</button>
  </footer>
</Dialog>

<style>
  .groups {
    gap: 10px;
    padding: 12px;
  }

  ul {
    margin-block-start: 4px;
  }

  footer {
    justify-content: end;
    padding: 6px 12px;
  }
</style>
