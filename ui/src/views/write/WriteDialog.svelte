<!-- @component Asks for what a write needs. A refusal appears in it, and what was typed stays. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import Dialog from '../../components/Dialog.svelte';
  import Select from '../../components/Select.svelte';
  import { messageOf } from '../../lib/errors';
  import { t } from '../../lib/strings';
  import { fleet } from '../../state/fleet.svelte';
  import { writing, type Question } from '../../state/writing.svelte';
  import { formOf, titleOf, type Values } from './forms';
  import Refusal from './Refusal.svelte';

  const MAY_PASS = ['STALE_STATE', 'WRITER_BUSY', 'IO'];

  let { question }: { question: Question } = $props();

  const id = $props.id();
  // The dialog is made anew for each question.
  const { step, known, refusal: first } = untrack(() => question);
  const form = formOf(step.operation, known);
  /** The move itself is illegal, so there is nothing to ask. */
  const isHopeless = first !== undefined && !MAY_PASS.includes(first.code);
  const fields = isHopeless ? [] : form.fields;
  const firstBlank = fields.find((field) => !field.value);
  const project = fleet.lookUp(step.root)?.project.name ?? step.root;

  const values: Values = $state(Object.fromEntries(form.fields.map((it) => [it.name, it.value])));
  let refusal = $state.raw(first);
  let failure = $state('');
  let isWriting = $state(false);
  let { seen } = step;

  const close = () => (writing.question = null);

  async function submit() {
    if (isWriting) return;
    isWriting = true;
    try {
      if (refusal?.code === 'STALE_STATE') ({ seen } = await writing.rebind(step));
      const result = await writing.commit({ ...step, seen, operation: form.build(values) });
      [refusal, failure] = [result.ok ? undefined : result, ''];
      if (result.ok) close();
    } catch (error) {
      failure = messageOf(error);
    } finally {
      isWriting = false;
    }
  }
</script>

<Dialog
  name="write"
  title={t('write-title', { action: titleOf(step.operation), project })}
  keepsOpen={fields.length > 0}
  onclose={close}
>
  <form
    class="stack"
    onsubmit={(event) => {
      event.preventDefault();
      void submit();
    }}
  >
    <div class="body stack scroll">
      {#if step.about}<p class="wrap warn fixed">{step.about}</p>{/if}
      {#if form.hint && !isHopeless}<p class="small quiet">{form.hint}</p>{/if}
      {#if fields.length > 0}
        <div class="fields fixed">
          {#each fields as field (field.name)}
            {#if field.choices}
              <span class="quiet">{field.label}</span>
              <span class="choice line" data-field={field.name}>
                <Select
                  label={field.label}
                  value={values[field.name] ?? ''}
                  options={field.choices.map((value) => ({ value, label: value }))}
                  onchange={(value) => (values[field.name] = value)}
                />
              </span>
            {:else}
              <label class="quiet" for="{id}-{field.name}">{field.label}</label>
              <input
                id="{id}-{field.name}"
                class="field"
                name={field.name}
                dir="auto"
                autocomplete="off"
                placeholder={field.placeholder ?? ' '}
                data-first={field === firstBlank ? '' : undefined}
                bind:value={values[field.name]}
              />
            {/if}
          {/each}
        </div>
      {/if}
      {#if refusal}<Refusal root={step.root} {refusal} again={() => void submit()} />{/if}
      {#if failure}<p class="bad wrap" role="alert">{failure}</p>{/if}
    </div>
    <footer class="line fixed">
      <button type="button" class="button" onclick={close}>{t('write-cancel')}</button>
      {#if !isHopeless}
        <button type="submit" class="button primary" aria-busy={isWriting}>
          {fields.length > 0 ? t('write-submit') : t('write-again')}
        </button>
      {/if}
    </footer>
  </form>
</Dialog>

<style>
  .body {
    gap: 10px;
    padding: 12px;
  }

  .fields {
    display: grid;
    grid-template-columns: fit-content(35%) minmax(0, 1fr);
    align-items: center;
    gap: 6px 12px;
  }

  .choice {
    inline-size: 140px;
  }

  footer {
    justify-content: end;
    padding: 8px 12px;
    border-block-start: var(--rule);
    background: var(--backgroundSoft);
  }
</style>
