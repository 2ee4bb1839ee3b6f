<!-- @component The colours of the Custom theme. Each is saved, and shown, once it is whole. -->
<script lang="ts">
  import { saveCustomTheme } from '../../api/desktop';
  import Select from '../../components/Select.svelte';
  import { isColour } from '../../lib/colour';
  import { t } from '../../lib/strings';
  import { CUSTOM_THEME, TOKENS, type Palette, type Token } from '../../lib/theme';
  import { notices } from '../../state/notices.svelte';
  import { paletteOf, themes } from '../../state/themes.svelte';

  const others = $derived(themes.all.filter(({ slug }) => slug !== CUSTOM_THEME));
  const options = $derived(others.map(({ slug, label }) => ({ value: slug, label })));

  let typed: Partial<Palette> = $state({});
  /** What a copy has overwritten. */
  let replaced: Palette | null = $state.raw(null);
  let queue: Promise<unknown> = Promise.resolve();

  /** In turn, so that each change builds on the one before. */
  function save(colours: Partial<Palette>) {
    const saving = queue.then(() => saveCustomTheme({ ...themes.palette, ...colours }));
    queue = saving.then(themes.receive, notices.report);
  }

  function type(token: Token, text: string) {
    typed[token] = text;
    if (isColour(text.trim())) save({ [token]: text.trim() });
  }

  function replaceAll(palette: Palette, kept: Palette | null) {
    [typed, replaced] = [{}, kept];
    save(palette);
  }

  function copy(slug: string) {
    const source = themes.get(slug);
    if (source) replaceAll(paletteOf(source), replaced ?? themes.palette);
  }
</script>

<div class="line" data-choice="copy">
  <span class="select line fixed">
    <Select label={t('theme-copy')} value={t('theme-copy')} {options} onchange={copy} />
  </span>
  {#if replaced}
    {const palette = $derived(replaced)}
    <button class="button" data-action="theme-undo" onclick={() => replaceAll(palette, null)}>
      {t('theme-copy-undo')}
    </button>
  {/if}
</div>
<div class="colours">
  {#each TOKENS as token (token)}
    {const text = $derived(typed[token] ?? themes.palette[token])}
    <label class="line">
      <span class="swatch fixed" style:background={themes.palette[token]}></span>
      <input
        class="field mono fixed"
        dir="ltr"
        name="colour-{token}"
        spellcheck="false"
        aria-invalid={!isColour(text.trim())}
        bind:value={() => text, (value) => type(token, value)}
      />
      <span class="mono clip">{token}</span>
    </label>
  {/each}
</div>
{#if Object.values(typed).some((text) => !isColour(text.trim()))}
  <p class="bad small wrap" role="alert">{t('theme-colour-form')}</p>
{/if}

<style>
  .select {
    inline-size: 220px;
  }

  .colours {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(210px, 1fr));
    gap: 4px 10px;
  }

  .swatch {
    inline-size: 22px;
    block-size: 22px;
    border: 1px solid var(--textMuted);
  }

  input {
    inline-size: 68px;
  }
</style>
