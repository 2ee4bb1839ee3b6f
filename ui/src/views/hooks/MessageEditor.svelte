<!-- @component A message's template, above or beside what an agent would get from it. -->
<script lang="ts">
  import {
    hookTemplate,
    resetHookMessage,
    saveHookOverride,
    type MessageName,
  } from '../../api/hooks';
  import type { HookTemplate } from '../../api/types';
  import Confirm from '../../components/Confirm.svelte';
  import { chordOf } from '../../lib/keys';
  import { t } from '../../lib/strings';
  import { Submission } from '../../state/submission.svelte';
  import { editing } from './editing.svelte';
  import Preview from './Preview.svelte';

  interface Props {
    name: MessageName;
    template: HookTemplate;
    onstored: (template: HookTemplate) => void;
  }

  let { name, template, onstored }: Props = $props();

  const draft = $derived(editing.draft(name));
  const saved = $derived(template.own ?? template.default);
  const text = $derived(draft?.text ?? saved);
  const isOvertaken = $derived(draft !== undefined && draft.seen !== template.own);
  const submission = new Submission();
  let field: HTMLTextAreaElement | undefined = $state();
  let isResetting = $state(false);

  function type(typed: string) {
    const seen = draft ? draft.seen : template.own;
    editing.keep(name, typed === saved ? undefined : { text: typed, seen });
  }

  function insert(variable: string) {
    if (!field) return;
    field.setRangeText(`{{.${variable}}}`, field.selectionStart, field.selectionEnd, 'end');
    field.focus();
    type(field.value);
  }

  /** What was typed while the request was on its way stays a draft. */
  function store(request: () => Promise<HookTemplate>) {
    const sent = text;
    const storing = submission.send(async () => {
      const latest = await request();
      editing.keep(name, text === sent ? undefined : { text, seen: latest.own });
      onstored(latest);
      isResetting = false;
    });
    void storing.then(editing.reload);
  }

  const save = () => store(() => saveHookOverride(name, template.own, text));
  const reset = () => store(() => resetHookMessage(name).then(() => hookTemplate(name)));

  function onkeydown(event: KeyboardEvent) {
    if (chordOf(event) !== 'ctrl+s') return;
    event.preventDefault();
    if (draft && !isOvertaken) save();
  }
</script>

<div class="editor stack fill" data-message={name.hook}>
  <div class="body stack fill scroll">
    <p class="wrap fixed">{template.description}</p>
    {#if isOvertaken}
      <p class="warn wrap fixed" role="alert">{t('hooks-overtaken')}</p>
    {:else if submission.refusal && !isResetting}
      <p class="bad wrap fixed" role="alert">{submission.refusal}</p>
    {:else if template.problem && template.own === null}
      <p class="bad wrap fixed" role="alert">{template.problem}</p>
    {/if}
    <div class="halves">
      <div class="half stack">
        <textarea
          class="field mono"
          name="hook-template"
          aria-label={t('hooks-template')}
          placeholder={t('hooks-blank-hint')}
          spellcheck="false"
          bind:this={field}
          bind:value={() => text, type}
          {onkeydown}></textarea>
        <p class="variables line fixed">
          {#each template.template_vars as variable (variable)}
            <button
              class="link mono"
              data-variable={variable}
              title={t('hooks-insert', { name: variable })}
              onclick={() => insert(variable)}
            >
              {`{{.${variable}}}`}
            </button>
          {:else}
            <span class="small faint">{t('hooks-no-variables')}</span>
          {/each}
        </p>
      </div>
      <div class="half stack"><Preview {name} {text} /></div>
    </div>
  </div>
  <footer class="line fixed">
    <button class="button" data-action="silence" disabled={!text.trim()} onclick={() => type('')}>
      {t('hooks-silence')}
    </button>
    <button
      class="button"
      data-action="reset"
      disabled={!template.has_override}
      onclick={() => (isResetting = true)}
    >
      {t('hooks-reset')}
    </button>
    <span class="source small quiet clip fill" title={template.path}>
      {template.has_override ? template.path : t('hooks-source-default')}
    </span>
    <button
      class="button"
      data-action="discard"
      disabled={!draft}
      onclick={() => editing.keep(name, undefined)}
    >
      {t('hooks-discard')}
    </button>
    <button class="button primary" data-action="save" disabled={!draft} onclick={save}>
      {isOvertaken ? t('hooks-overwrite') : t('hooks-save')}
    </button>
  </footer>
</div>
{#if isResetting}
  <Confirm
    name="reset-message"
    title={t('hooks-reset-title')}
    verb={t('hooks-reset-confirm')}
    refusal={submission.refusal}
    onconfirm={reset}
    onclose={() => (isResetting = false)}
  >
    <p class="wrap">{t('hooks-reset-loses', { path: template.path })}</p>
  </Confirm>
{/if}

<style>
  .body {
    gap: 6px;
    padding: 8px 10px;
  }

  .halves {
    display: flex;
    flex: 1 0 auto;
    flex-wrap: wrap;
    gap: 6px 10px;
  }

  .half {
    flex: 1 1 420px;
    gap: 4px;
  }

  textarea {
    flex: 1 0 84px;
  }

  .variables {
    flex-wrap: wrap;
    gap: 0 8px;
  }

  footer {
    padding: 6px 10px;
    border-block-start: var(--rule);
    background: var(--backgroundSoft);
  }
</style>
