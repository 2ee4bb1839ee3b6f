<!-- @component Says where the key comes from, and saves one in the keychain or removes it. -->
<script lang="ts">
  import { forgetModelKey, saveModelKey } from '../../api/model';
  import type { ModelSetup } from '../../api/types';
  import { t } from '../../lib/strings';
  import { Submission } from '../../state/submission.svelte';

  let { setup, onchange }: { setup: ModelSetup; onchange: () => void } = $props();

  const submission = new Submission();
  let key = $state('');

  const source = $derived.by(() => {
    const { origin, key_variable, wanted_variable: variable } = setup;
    if (key_variable) return t('model-key-variable', { variable: key_variable, origin });
    if (setup.is_key_stored) return t('model-key-stored', { origin });
    if (setup.needs_key) return t('model-key-missing', { variable, origin });
    return t('model-key-none', { variable, origin });
  });

  async function save() {
    await saveModelKey(setup, key);
    key = '';
    onchange();
  }

  async function forget() {
    await forgetModelKey(setup);
    onchange();
  }
</script>

<form
  class="line"
  data-part="key"
  onsubmit={(event) => {
    event.preventDefault();
    void submission.send(save);
  }}
>
  <label class="line fill">
    <span class="field-name fixed">{t('model-key')}</span>
    <input
      class="field fill"
      type="password"
      name="agent_key"
      autocomplete="off"
      placeholder={setup.is_key_stored ? t('model-key-replace') : t('model-key-paste')}
      bind:value={key}
    />
  </label>
  <button class="button" type="submit" disabled={!key.trim()} aria-busy={submission.isBusy}>
    {t('model-key-save')}
  </button>
  {#if setup.is_key_stored}
    <button class="button" type="button" onclick={() => submission.send(forget)}>
      {t('model-key-forget')}
    </button>
  {/if}
</form>
{#if submission.refusal}<p class="bad small wrap" role="alert">{submission.refusal}</p>{/if}
<p class="key-source small quiet wrap" role="status">
  {source}
  {#if setup.withheld_variable}
    {t('model-key-withheld', { variable: setup.withheld_variable })}
  {/if}
  {#if setup.keychain_problem}{t('model-no-keychain', { cause: setup.keychain_problem })}{/if}
</p>
