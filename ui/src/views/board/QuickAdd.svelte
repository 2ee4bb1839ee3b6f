<!-- @component One line to start a ticket. Its proof is asked for next. -->
<script lang="ts">
  import IconButton from '../../components/IconButton.svelte';
  import { t } from '../../lib/strings';
  import { askForTicket } from '../../state/write-actions';

  let { root, label }: { root: string; label: string } = $props();

  let text = $state('');

  function onsubmit(event: SubmitEvent) {
    event.preventDefault();
    askForTicket(root, text);
    text = '';
  }
</script>

<form class="line fill" {onsubmit}>
  <input
    class="field fill"
    name="quick-add"
    dir="auto"
    autocomplete="off"
    aria-label={label}
    placeholder={label}
    bind:value={text}
  />
  <IconButton type="submit" icon="plus" label={t('write-add')} />
</form>

<style>
  form {
    gap: 2px;
  }
</style>
