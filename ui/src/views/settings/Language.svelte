<script module lang="ts">
  /** The whole window is made anew in the new language, and the focus should come back here. */
  let wasChosenHere = false;
</script>

<script lang="ts">
  import Select from '../../components/Select.svelte';
  import { t } from '../../lib/strings';
  import { languages } from '../../state/language.svelte';
  import { preferences } from '../../state/preferences.svelte';

  const options = $derived(languages.all.map(({ code, name }) => ({ value: code, label: name })));

  function choose(locale: string) {
    wasChosenHere = locale !== languages.spoken;
    preferences.change({ locale });
  }

  function resume(row: HTMLElement) {
    if (wasChosenHere) row.querySelector('button')?.focus();
    wasChosenHere = false;
  }
</script>

<div class="line" data-choice="locale" {@attach resume}>
  <span class="select line fixed">
    <Select label={t('settings-language')} value={languages.spoken} {options} onchange={choose} />
  </span>
</div>
<p class="small quiet wrap">{t('language-text')}</p>

<style>
  .select {
    inline-size: 220px;
  }
</style>
