<!-- @component Words for an agent. Enter sends them; if they are refused, they stay. -->
<script lang="ts">
  import { chordOf } from '../../lib/keys';
  import { Submission } from '../../state/submission.svelte';

  interface Props {
    name: string;
    label: string;
    verb: string;
    text: string;
    onsend: (text: string) => Promise<void>;
    /** Given for a box that the user opened. It takes the focus, and may be sent blank. */
    onclose?: () => void;
  }

  let { name, label, verb, text = $bindable(), onsend, onclose }: Props = $props();

  const submission = new Submission();
  const canSend = $derived(onclose !== undefined || text.trim() !== '');

  async function send() {
    const sent = text;
    await onsend(sent);
    if (text.startsWith(sent)) text = text.slice(sent.length);
  }

  function onkeydown(event: KeyboardEvent) {
    if (event.key === 'Escape') onclose?.();
    if (chordOf(event) !== 'enter' || event.isComposing) return;
    event.preventDefault();
    if (canSend) void submission.send(send);
  }
</script>

<div class="box stack fixed">
  {#if submission.refusal}<p class="small bad clamp" role="alert">{submission.refusal}</p>{/if}
  <div class="line">
    <textarea
      class="field fill"
      {name}
      rows={Math.min(5, text.split('\n').length)}
      dir="auto"
      placeholder={label}
      aria-label={label}
      bind:value={text}
      {onkeydown}
      {@attach (field) => onclose && field.focus()}></textarea>
    <button
      class="button primary"
      data-action="send"
      disabled={!canSend}
      onclick={() => submission.send(send)}
    >
      {verb}
    </button>
  </div>
</div>

<style>
  .box {
    gap: 4px;
    padding: 6px 10px;
    border-block-start: var(--rule);
    background: var(--backgroundSoft);
  }

  .line {
    align-items: end;
  }
</style>
