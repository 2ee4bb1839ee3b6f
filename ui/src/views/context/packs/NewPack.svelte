<script lang="ts">
  import { createPack } from '../../../api/context';
  import Confirm from '../../../components/Confirm.svelte';
  import { t } from '../../../lib/strings';
  import { Submission } from '../../../state/submission.svelte';

  let { oncreate, onclose }: { oncreate: (key: string) => void; onclose: () => void } = $props();

  const submission = new Submission();
  let name = $state('');
  let typedId: string | null = $state(null);
  /** Follows the name until the user types one. */
  const id = $derived(
    typedId ??
      name
        .toLowerCase()
        .match(/[a-z0-9]+/g)
        ?.join('-') ??
      '',
  );

  const create = () => void submission.send(() => createPack(id.trim(), name).then(oncreate));

  function onkeydown({ key, isComposing }: KeyboardEvent) {
    if (key === 'Enter' && !isComposing) create();
  }
</script>

<Confirm
  name="new-pack"
  title={t('context-new-pack')}
  verb={t('context-create')}
  keepsOpen
  refusal={submission.refusal}
  onconfirm={create}
  {onclose}
>
  <p class="small quiet">{t('context-new-pack-text')}</p>
  <label class="line">
    <span class="field-name fixed">{t('context-pack-name')}</span>
    <input class="field fill" name="pack-name" data-first bind:value={name} {onkeydown} />
  </label>
  <label class="line">
    <span class="field-name fixed">{t('context-pack-id')}</span>
    <input
      class="field fill"
      name="pack-id"
      spellcheck="false"
      bind:value={() => id, (text) => (typedId = text)}
      {onkeydown}
    />
  </label>
</Confirm>
