<script lang="ts">
  import type { ChangedFile } from '../../api/types';
  import { t } from '../../lib/strings';
  import type { Review } from './review.svelte';

  interface Props {
    review: Review;
    file: ChangedFile;
    tabindex?: number;
  }

  let { review, file, tabindex }: Props = $props();
</script>

<input
  type="checkbox"
  {tabindex}
  aria-label={t('changes-tick', { path: file.path })}
  disabled={!file.can_commit}
  bind:checked={() => review.isTicked(file), (isOn) => review.tick([file], isOn)}
  onclick={(event) => event.stopPropagation()}
/>

<style>
  input:disabled {
    opacity: 0.35;
  }
</style>
