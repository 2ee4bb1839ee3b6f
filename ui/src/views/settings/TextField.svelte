<!-- @component A setting that is one line of text, or none. Refused text stays, with the reason. -->
<script lang="ts">
  import { messageOf } from '../../lib/errors';

  interface Props {
    name: string;
    label: string;
    placeholder: string;
    value: string | null;
    onsave: (value: string | null) => Promise<void>;
  }

  let { name, label, placeholder, value, onsave }: Props = $props();

  /** What was typed and is not saved yet, or was refused. */
  let typed: string | null = $state(null);
  let error: string | null = $state(null);

  async function save() {
    const sent = typed;
    if (sent === null) return;
    try {
      await onsave(sent.trim() || null);
      if (typed === sent) typed = null;
    } catch (refusal) {
      error = messageOf(refusal);
    }
  }
</script>

<label class="line">
  <span class="field-name fixed">{label}</span>
  <input
    class="field fill"
    {name}
    {placeholder}
    spellcheck="false"
    aria-invalid={error !== null}
    bind:value={() => typed ?? value ?? '', (text) => ([typed, error] = [text, null])}
    onchange={save}
  />
</label>
{#if error}<p class="bad small wrap" role="alert">{error}</p>{/if}
