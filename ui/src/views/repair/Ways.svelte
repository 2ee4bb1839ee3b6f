<!-- @component Any form that the backend describes: the ways to settle a finding, and their fields. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { RepairField, RepairForm } from '../../api/types';
  import Prose from '../../components/Prose.svelte';

  interface Props {
    form: RepairForm;
    /** The way to begin at, if the form has it. */
    first?: string;
    /** Called with `null` while a field that must be filled is blank. */
    onanswer: (answers: Record<string, string> | null) => void;
  }

  let { form, first, onanswer }: Props = $props();

  const id = $props.id();
  const { ways, message } = untrack(() => form);
  let chosen = $state(
    Math.max(
      0,
      ways.findIndex((way) => way.id === untrack(() => first)),
    ),
  );
  // Kept for every way, so that looking at another loses nothing.
  const values = $state(
    ways.map(({ fields }) => Object.fromEntries(fields.map((it) => [it.key, it.value]))),
  );

  $effect(() => {
    const [way, given] = [ways[chosen]!, { ...values[chosen] }];
    const isBlank = (field: RepairField) => !field.optional && !given[field.key]?.trim();
    onanswer(way.fields.some(isBlank) ? null : { ...given, do: way.id });
  });

  function takeFocus(list: HTMLElement) {
    (
      list.querySelector<HTMLElement>('.field') ??
      list.querySelectorAll('input')[untrack(() => chosen)]
    )?.focus();
  }
</script>

<p id="{id}-question" class="wrap fixed"><Prose text={message} /></p>
<div class="ways stack fixed" role="radiogroup" aria-labelledby="{id}-question" {@attach takeFocus}>
  {#each ways as way, index (way.id)}
    <label class="line" data-way={way.id}>
      <input type="radio" name="{id}-way" value={index} bind:group={chosen} />
      <span class={['wrap', { gold: index === chosen }]}><Prose text={way.label} /></span>
    </label>
    {#if index === chosen}
      {const given = $derived(values[index]!)}
      {#each way.fields as { key, label, options, closed } (key)}
        <div class="answer stack" role="group" aria-label={label} data-field={key}>
          {#if !closed}
            <label class="stack small quiet">
              {label}
              <input
                class="field mono"
                name={key}
                dir="auto"
                autocomplete="off"
                bind:value={given[key]}
              />
            </label>
          {/if}
          {#if closed || options.length > 1}
            <div class="options line">
              {#each options as option (option)}
                <button
                  type="button"
                  class="button"
                  title={option}
                  aria-pressed={given[key] === option}
                  onclick={() => (given[key] = option)}
                >
                  <span class="clip">{option}</span>
                </button>
              {/each}
            </div>
          {/if}
        </div>
      {/each}
    {/if}
  {/each}
</div>

<style>
  .ways,
  .answer {
    gap: 5px;
  }

  .answer {
    padding-inline-start: 19px;
  }

  .field {
    margin-block-start: 2px;
    color: var(--textPrimary);
  }

  .options {
    flex-wrap: wrap;
    gap: 4px;
  }

  .options .button {
    max-inline-size: 100%;
  }

  [type='radio'] {
    flex: none;
    inline-size: 13px;
    block-size: 13px;
    border: 1px solid var(--textMuted);
    border-radius: 50%;
    outline-offset: 1px;
    background: var(--compareBack);
  }

  [type='radio']:checked {
    background: var(--borderHighlight);
    box-shadow: inset 0 0 0 2px var(--compareBack);
  }
</style>
