<!-- @component A dialog that ends in Cancel or one action. A refusal shows above the buttons. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { t } from '../lib/strings';
  import Dialog from './Dialog.svelte';

  interface Props {
    name: string;
    title: string;
    verb: string;
    disabled?: boolean;
    keepsOpen?: boolean;
    refusal?: string;
    onconfirm: () => void;
    onclose: () => void;
    children: Snippet;
  }

  let { verb, disabled, refusal, onconfirm, children, ...dialog }: Props = $props();
</script>

<Dialog {...dialog}>
  <div class="content stack scroll">{@render children()}</div>
  {#if refusal}<p class="refusal bad wrap fixed" role="alert">{refusal}</p>{/if}
  <footer class="bar line fixed">
    <button class="button" data-first onclick={dialog.onclose}>{t('write-cancel')}</button>
    <button class="button primary" data-action="confirm" {disabled} onclick={onconfirm}>
      {verb}
    </button>
  </footer>
</Dialog>

<style>
  .content {
    gap: 10px;
    padding: 12px;
  }

  .refusal,
  footer {
    justify-content: end;
    padding: 6px 12px;
  }
</style>
