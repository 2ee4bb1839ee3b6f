<script lang="ts">
  import { testModel } from '../../api/model';
  import type { ModelAnswer } from '../../api/types';
  import { t } from '../../lib/strings';
  import { preferences } from '../../state/preferences.svelte';
  import { Submission } from '../../state/submission.svelte';

  const testing = new Submission();
  let answer: ModelAnswer | undefined = $state.raw();

  async function test() {
    answer = undefined;
    testing.refusal = '';
    await preferences.settled();
    answer = await testModel();
  }
</script>

<div class="line" data-part="test">
  <button
    class="button fixed"
    data-action="test-model"
    aria-busy={testing.isBusy}
    onclick={() => testing.send(test)}
  >
    {testing.isBusy ? t('model-testing') : t('model-test')}
  </button>
  {#if testing.refusal}
    <p class="bad small wrap fill" role="alert">{testing.refusal}</p>
  {:else}
    <p class={['small wrap fill', answer ? 'good' : 'quiet']} role="status">
      {answer ? t('model-answered', { ...answer }) : t('model-test-text')}
    </p>
  {/if}
</div>
