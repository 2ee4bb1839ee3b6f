<!-- @component Every theme as a tile in its own colours. Arrow keys walk them. -->
<script lang="ts">
  import Icon from '../../components/Icon.svelte';
  import { t } from '../../lib/strings';
  import { paint, SYSTEM_THEME } from '../../lib/theme';
  import { paletteOf, themes } from '../../state/themes.svelte';

  let { chosen, onchoose }: { chosen: string; onchoose: (slug: string) => void } = $props();

  const SAMPLES = ['borderHighlight', 'success', 'warning', 'dangerText', 'phase-plan'];

  const tiles = $derived([
    ...themes.all.map((theme) => ({ ...theme, palette: paletteOf(theme) })),
    { slug: SYSTEM_THEME, label: t('theme-system'), palette: themes.palette },
  ]);
</script>

<div class="tiles" role="radiogroup" aria-label={t('theme')}>
  {#each tiles as { slug, label, palette } (slug)}
    <label class={{ chosen: slug === chosen }} data-theme={slug}>
      <input
        class="unseen"
        type="radio"
        name="theme"
        checked={slug === chosen}
        onchange={() => onchoose(slug)}
      />
      <span class="tile stack" {@attach (tile) => paint(tile, palette)}>
        <span class="small clip">{label}</span>
        <span class="samples line">
          {#each SAMPLES as token (token)}<span style:background="var(--{token})"></span>{/each}
          {#if slug === chosen}<Icon name="check" size={10} />{/if}
        </span>
      </span>
    </label>
  {/each}
</div>

<style>
  .tiles {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(150px, 1fr));
    gap: 3px;
  }

  label {
    position: relative;
    padding: 2px;
    border: 1px solid transparent;
  }

  .chosen {
    border-color: var(--borderHighlight);
  }

  label:has(:focus-visible) {
    outline: 1px solid var(--borderHighlight);
  }

  .tile {
    gap: 3px;
    padding: 4px 8px 7px;
    border: 1px solid var(--borderMuted);
    background: var(--background);
    color: var(--textPrimary);
  }

  .samples {
    gap: 3px;
    block-size: 10px;
  }

  .samples > span {
    inline-size: 14px;
    block-size: 6px;
  }
</style>
