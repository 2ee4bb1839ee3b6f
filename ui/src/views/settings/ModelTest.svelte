<script lang="ts">
  import { testModel } from '../../api/model';
  import { t } from '../../lib/strings';
  import { Inquiry } from './inquiry.svelte';

  let { choice }: { choice: string } = $props();

  const test = new Inquiry(() => choice, testModel);
  const { value: answer, error, isBusy } = $derived(test.outcome);
</script>

<div class="line" data-part="test">
  <button class="button fixed" data-action="test-model" aria-busy={isBusy} onclick={test.ask}>
    {isBusy ? t('model-testing') : t('model-test')}
  </button>
  {#if error}
    <p class="bad small wrap fill" role="alert">{error}</p>
  {:else}
    <p class={['small wrap fill', answer ? 'good' : 'quiet']} role="status">
      {answer ? t('model-answered', { ...answer }) : t('model-test-text')}
    </p>
  {/if}
</div>
