<script lang="ts">
  import { removeKeptWork } from '../../api/kept';
  import type { KeptWork } from '../../api/types';
  import Confirm from '../../components/Confirm.svelte';
  import { t } from '../../lib/strings';
  import { Submission } from '../../state/submission.svelte';
  import Names from './Names.svelte';
  import Unmergeable from './Unmergeable.svelte';

  interface Props {
    /** As it was when the user asked, since that is what the answer is about. */
    work: KeptWork;
    onchange: () => void;
    onclose: () => void;
  }

  let { work, onchange, onclose }: Props = $props();

  const submission = new Submission();
  const loses = $derived(
    work.files.length + work.commits.length + work.leftovers.length > 0 || work.problem !== null,
  );
</script>

<Confirm
  name="remove-kept"
  title={t('kept-remove-title', { id: work.id })}
  verb={t('kept-remove-verb')}
  disabled={submission.isBusy}
  refusal={submission.refusal}
  onconfirm={() => submission.send(() => removeKeptWork(work).then(onclose).finally(onchange))}
  {onclose}
>
  <p class={['wrap fixed', { bad: loses }]}>{loses ? t('kept-loses') : t('kept-loses-nothing')}</p>
  <Names title={t('kept-files')} names={work.files.map(({ path }) => path)} />
  <Unmergeable {work} />
</Confirm>
