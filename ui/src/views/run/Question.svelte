<script lang="ts">
  import type { PermissionQuestion } from '../../api/types';
  import Age from '../../components/Age.svelte';
  import Icon from '../../components/Icon.svelte';
  import { t } from '../../lib/strings';
  import Answers from './Answers.svelte';
  import Request from './Request.svelte';

  let { run, question }: { run: string; question: PermissionQuestion } = $props();
</script>

<section class="question stack" aria-label={t('needs-permission')}>
  <div class="line">
    <span class="line warn"><Icon name="bell" /></span>
    <p class="strong wrap fill">{question.title}</p>
    <Age stamp={question.since} />
  </div>
  {#if question.detail}
    <!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls, so the keyboard must reach it) -->
    <p class="request card mono verbatim scroll" tabindex="0">
      <Request detail={question.detail} />
    </p>
  {/if}
  <Answers {run} {question} />
</section>

<style>
  .question {
    gap: 5px;
    padding: 6px 10px 8px;
    border-block-start: 1px solid var(--warning);
    background: var(--surfaceSoft);
  }

  .request {
    max-block-size: 30vh;
    background: var(--compareBack);
  }
</style>
