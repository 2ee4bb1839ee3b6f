<script lang="ts">
  import { messageOf } from '../../lib/errors';
  import { t } from '../../lib/strings';
  import { preferences } from '../../state/preferences.svelte';

  let { name, label }: { name: 'terminal_command' | 'editor_command'; label: string } = $props();

  /** What was typed and is not saved yet, or was refused. */
  let typed: string | null = $state(null);
  let error: string | null = $state(null);

  async function save() {
    const sent = typed;
    if (sent === null) return;
    try {
      await preferences.save({ [name]: sent.trim() || null });
      if (typed === sent) typed = null;
    } catch (refusal) {
      error = messageOf(refusal);
    }
  }
</script>

<label class="line">
  <span class="fixed">{label}</span>
  <input
    class="field fill"
    {name}
    placeholder={t('option-detect')}
    spellcheck="false"
    aria-invalid={error !== null}
    bind:value={
      () => typed ?? preferences.values[name] ?? '', (text) => ([typed, error] = [text, null])
    }
    onchange={save}
  />
</label>
{#if error}<p class="bad small wrap" role="alert">{error}</p>{/if}

<style>
  span {
    inline-size: 64px;
  }
</style>
