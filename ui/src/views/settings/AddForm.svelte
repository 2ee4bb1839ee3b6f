<!-- @component Adds one typed value. A refusal shows beside it, and what was typed is kept. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { messageOf } from '../../lib/errors';
  import { t } from '../../lib/strings';

  interface Props {
    label: string;
    onadd: (text: string) => Promise<void>;
    /** Another field, ahead of this one. */
    before?: Snippet;
    children?: Snippet;
  }

  const errorId = $props.id();
  let { label, onadd, before, children }: Props = $props();

  let text = $state('');
  let error: string | null = $state(null);

  async function onsubmit(event: SubmitEvent) {
    event.preventDefault();
    const sent = text;
    try {
      await onadd(sent.trim());
      error = null;
      if (text === sent) text = '';
    } catch (refusal) {
      error = messageOf(refusal);
    }
  }
</script>

<form class="line" {onsubmit}>
  {@render before?.()}
  <input
    class="field"
    placeholder={label}
    aria-label={label}
    aria-invalid={error !== null}
    aria-describedby={errorId}
    spellcheck="false"
    bind:value={text}
    oninput={() => (error = null)}
  />
  <button class="button" type="submit" disabled={!text.trim()}>{t('add')}</button>
  {@render children?.()}
</form>
{#if error}<p id={errorId} class="bad small wrap" role="alert">{error}</p>{/if}

<style>
  form {
    flex-wrap: wrap;
  }

  input {
    flex: 1 1 160px;
  }
</style>
