<script lang="ts">
  import { importTheme, listThemes, removeTheme } from '../../api/desktop';
  import Select from '../../components/Select.svelte';
  import { t } from '../../lib/strings';
  import { CUSTOM_THEME, faintTokens, SYSTEM_THEME } from '../../lib/theme';
  import { notices } from '../../state/notices.svelte';
  import { preferences } from '../../state/preferences.svelte';
  import { themes } from '../../state/themes.svelte';
  import CustomTheme from './CustomTheme.svelte';
  import TextField from './TextField.svelte';
  import ThemeTiles from './ThemeTiles.svelte';

  const SYSTEM_CHOICES = [
    { name: 'theme_dark', label: t('theme-when-dark') },
    { name: 'theme_light', label: t('theme-when-light') },
  ] as const;

  const atFirst = preferences.values.theme;
  const chosen = $derived(preferences.values.theme);
  const options = $derived(themes.all.map(({ slug, label }) => ({ value: slug, label })));
  const faint = $derived(faintTokens(themes.palette));
  const canGoBack = $derived(
    chosen !== atFirst && (atFirst === SYSTEM_THEME || themes.get(atFirst)),
  );

  // A file may have been put into the themes folder.
  notices.attempt(listThemes().then(themes.receive));

  async function remove(slug: string) {
    themes.receive(await removeTheme(slug));
    if (!themes.get(slug) && chosen === slug) await preferences.save({ theme: SYSTEM_THEME });
  }
</script>

<ThemeTiles {chosen} onchoose={(theme) => preferences.change({ theme })} />
<div class="actions line">
  <button
    class="button"
    data-action="theme-back"
    disabled={!canGoBack}
    onclick={() => preferences.change({ theme: atFirst })}
  >
    {t('theme-back')}
  </button>
  <button
    class="button"
    data-action="theme-load"
    onclick={() => notices.attempt(importTheme().then(themes.receive))}
  >
    {t('theme-load')}
  </button>
  {#if themes.shown?.is_own && chosen !== CUSTOM_THEME && chosen !== SYSTEM_THEME}
    <button
      class="button"
      data-action="theme-remove"
      onclick={() => notices.attempt(remove(chosen))}
    >
      {t('remove', { value: themes.shown.label })}
    </button>
  {/if}
</div>
{#if chosen === SYSTEM_THEME}
  {#each SYSTEM_CHOICES as { name, label } (name)}
    <div class="line" data-choice={name}>
      <span class="select line fixed">
        <Select
          {label}
          {options}
          value={preferences.values[name]}
          onchange={(slug) => preferences.change({ [name]: slug })}
        />
      </span>
      {label}
    </div>
  {/each}
{:else if chosen === CUSTOM_THEME}
  <CustomTheme />
{/if}
{#if faint.length > 0}
  <p class="shaded small warn wrap">{t('theme-shaded', { names: faint.join(', ') })}</p>
{/if}
<TextField
  name="font_family"
  label={t('option-font')}
  placeholder={t('option-font-hint')}
  value={preferences.values.font_family}
  onsave={(font_family) => preferences.save({ font_family })}
/>

<style>
  .actions {
    flex-wrap: wrap;
  }

  .select {
    inline-size: 180px;
  }
</style>
