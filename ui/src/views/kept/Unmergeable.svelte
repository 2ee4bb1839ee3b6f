<!-- @component What kept work holds besides the changes that a merge takes. -->
<script lang="ts">
  import type { KeptWork } from '../../api/types';
  import { t } from '../../lib/strings';
  import Names from './Names.svelte';

  let { work }: { work: KeptWork } = $props();
</script>

<Names title={t('kept-commits')} names={work.commits.map((it) => `${it.id} ${it.subject}`)} />
<Names title={t('kept-leftovers')} names={work.leftovers} />
{#if work.problem}
  <p class="small bad wrap fixed">{t('kept-problem', { cause: work.problem })}</p>
{/if}
