<!-- @component The user's own path, arguments and variables for an engine. Refused text stays. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { t } from '../../lib/strings';
  import { preferences } from '../../state/preferences.svelte';
  import { Submission } from '../../state/submission.svelte';
  import { overrideText, parseOverride } from './override-text';

  let { id }: { id: string } = $props();

  const submission = new Submission();
  const text = $state(untrack(() => overrideText(preferences.values.engine_overrides[id])));
  let isSaved = $state(false);

  async function save() {
    const { ...engine_overrides } = preferences.values.engine_overrides;
    const override = parseOverride(text);
    if (override) engine_overrides[id] = override;
    else delete engine_overrides[id];
    await preferences.save({ engine_overrides });
    isSaved = true;
  }
</script>

<form
  class="stack"
  oninput={() => (isSaved = false)}
  onsubmit={(event) => {
    event.preventDefault();
    void submission.send(save);
  }}
>
  <label class="stack">
    <span class="small quiet">{t('override-path')}</span>
    <input class="field mono" name="path" spellcheck="false" bind:value={text.path} />
  </label>
  <label class="stack">
    <span class="small quiet">{t('override-arguments')}</span>
    <textarea class="field mono" name="args" spellcheck="false" bind:value={text.args}></textarea>
  </label>
  <label class="stack">
    <span class="small quiet">{t('override-variables')}</span>
    <textarea class="field mono" name="env" spellcheck="false" bind:value={text.env}></textarea>
  </label>
  {#if submission.refusal}<p class="bad small wrap" role="alert">{submission.refusal}</p>{/if}
  <div class="line">
    <button class="button" type="submit">{t('override-save')}</button>
    <span class="small good" role="status">{isSaved ? t('override-saved') : ''}</span>
  </div>
</form>

<style>
  form {
    gap: 6px;
    padding-block: 4px;
    padding-inline-start: 17px;
  }
</style>
