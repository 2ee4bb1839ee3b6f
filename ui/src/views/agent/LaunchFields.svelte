<!-- @component The engine, mode, access and instruction of a launch, and what stands in its way. -->
<script lang="ts">
  import { onMount, type Snippet } from 'svelte';
  import type { Access, EngineStatus, RunMode } from '../../api/types';
  import Segments from '../../components/Segments.svelte';
  import Select from '../../components/Select.svelte';
  import { canStandIn, levelsOf } from '../../lib/choice';
  import { chordOf } from '../../lib/keys';
  import { LEVELS, MODES } from '../../lib/run-text';
  import { t } from '../../lib/strings';
  import type { Draft } from '../../state/draft.svelte';
  import { engines } from '../../state/engines.svelte';
  import ModelNeeded from './ModelNeeded.svelte';

  interface Props {
    draft: Draft;
    modes?: RunMode[];
    /** What a blank instruction stands for. */
    usual?: string;
    onsubmit: () => void;
    /** More rows, each a label and its control. */
    children?: Snippet;
  }

  const id = $props.id();
  let {
    draft,
    modes = ['headless', 'terminal', 'acp'],
    usual,
    onsubmit,
    children,
  }: Props = $props();

  const { choice, engine, obstacle } = $derived(draft);
  const levels = $derived(levelsOf(engine, choice.mode));
  const levelOf = (wanted: Access) => levels.find(({ access }) => access === wanted);
  const lacking = $derived((Object.keys(LEVELS) as Access[]).filter((it) => !levelOf(it)));
  const words = $derived({
    engine: engines.nameOf(choice.engine),
    mode: MODES[choice.mode].label,
    access: LEVELS[choice.access].phrase,
  });
  const opening = $derived(usual?.split('\n\n')[0] ?? t('launch-usual'));
  const hasAgent = $derived(engines.all.some(canStandIn));

  onMount(() => engines.look('versions'));

  const isAtHand = ({ installed, is_shell }: EngineStatus) => Number(installed && !is_shell);
  const listed = $derived(engines.all.toSorted((a, b) => isAtHand(b) - isAtHand(a)));

  function labelOf({ name, installed, is_shell, is_built_in, version }: EngineStatus): string {
    if (is_shell) return t('engine-shell');
    if (is_built_in && installed) return `${name} (${t('settings-built-in')})`;
    return installed ? `${name} ${version ?? ''}`.trim() : t('engine-absent', { engine: name });
  }
</script>

<div class="fields fixed">
  <span class="label">{t('launch-engine')}</span>
  <div class="stack" data-field="engine">
    <span class="engine line">
      <Select
        label={t('launch-engine')}
        value={choice.engine}
        options={listed.map((it) => ({ value: it.id, label: labelOf(it) }))}
        onchange={(engine) => draft.choose({ engine })}
      />
    </span>
    {#if engine && obstacle === 'missing'}
      <p class="obstacle small warn wrap">
        {hasAgent ? t('engine-missing', words) : t('engine-none')}
        {t('engine-install', { hint: engine.install_hint })}
        <button type="button" class="link" onclick={() => engines.look('afresh')}>
          {t('engines-look')}
        </button>
      </p>
      {#if !hasAgent}<ModelNeeded isChosen={false} />{/if}
    {:else if engine?.is_built_in}
      <ModelNeeded isChosen />
    {:else if engine?.is_shell}
      <p class="small warn wrap">{t('engine-shell-text')}</p>
    {/if}
  </div>

  <span class="label">{t('launch-mode')}</span>
  <div class="stack" data-field="mode">
    <Segments
      name="mode"
      label={t('launch-mode')}
      value={choice.mode}
      options={modes.map((value) => ({
        value,
        label: MODES[value].label,
        disabled: levelsOf(engine, value).length === 0,
      }))}
      onchange={(mode) => draft.choose({ mode })}
    />
    {#if obstacle === 'mode'}
      <p class="obstacle small warn wrap">{t('mode-lacking', words)}</p>
    {:else}
      <p class="small quiet wrap">{MODES[choice.mode].text}</p>
    {/if}
  </div>

  <span class="label">{t('launch-access')}</span>
  <div class="stack" data-field="access">
    <Segments
      name="access"
      label={t('launch-access')}
      value={choice.access}
      options={(Object.keys(LEVELS) as Access[]).map((value) => ({
        value,
        label: LEVELS[value].label,
        disabled: !levelOf(value),
      }))}
      onchange={(access) => draft.choose({ access })}
    />
    {#if obstacle === 'access'}
      <p class="obstacle small warn wrap">{t('access-refused', words)}</p>
    {:else if levels.length > 0}
      {const meaning = $derived(levelOf(choice.access)?.meaning)}
      <p class="small quiet wrap">
        {LEVELS[choice.access].text}
        {#if choice.mode === 'headless' && choice.access !== 'all'}{t('access-unattended')}{/if}
      </p>
      {#if meaning}<p class="mono small quiet clip">{meaning}</p>{/if}
      {#if lacking.length > 0}
        {const names = $derived(lacking.map((it) => LEVELS[it].label).join(', '))}
        <p class="small quiet wrap">{t('access-lacking', { ...words, levels: names })}</p>
      {/if}
    {/if}
  </div>

  <label class="label" for={id}>
    {engine?.is_shell ? t('launch-command') : t('launch-instruction')}
  </label>
  <textarea
    {id}
    class={['field', { mono: engine?.is_shell }]}
    name="instruction"
    rows="3"
    dir="auto"
    spellcheck="false"
    placeholder={engine?.is_shell ? t('launch-command-hint') : opening}
    bind:value={draft.instruction}
    onkeydown={(event) => chordOf(event) === 'ctrl+enter' && onsubmit()}></textarea>
  {@render children?.()}
</div>

<style>
  .fields {
    display: grid;
    grid-template-columns: max-content minmax(0, 1fr);
    grid-auto-rows: max-content;
    gap: 8px 12px;
  }

  .label {
    color: var(--quiet);
    line-height: 24px;
  }

  .stack {
    gap: 2px;
  }

  textarea:placeholder-shown {
    overflow: hidden;
  }

  .engine {
    max-inline-size: 260px;
  }
</style>
