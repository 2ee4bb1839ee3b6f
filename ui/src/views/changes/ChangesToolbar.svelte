<script lang="ts">
  import type { Changes, WayBack } from '../../api/types';
  import Icon from '../../components/Icon.svelte';
  import IconButton from '../../components/IconButton.svelte';
  import { dateText } from '../../lib/age';
  import { t } from '../../lib/strings';
  import { menu, type MenuItem } from '../../state/menu.svelte';
  import { deleteUntracked, revert, undo, type Question } from './actions';
  import type { Review } from './review.svelte';

  interface Props {
    review: Review;
    changes: Changes;
    ask: (question: Question) => void;
  }

  let { review, changes, ask }: Props = $props();

  const tickable = $derived(review.files.filter((file) => file.can_commit).length);
  const isAll = $derived(tickable > 0 && review.ticked.length === tickable);
  const isHeld = $derived(review.isBusy || changes.unfinished !== null);

  function undoItem(way: WayBack): MenuItem {
    const values = { count: way.file_count, time: dateText(Date.parse(way.time)) };
    return {
      label: way.is_deletion ? t('changes-undo-delete', values) : t('changes-undo-revert', values),
      icon: 'undo',
      run: () => undo(review, way),
    };
  }
</script>

<div class="toolbar line">
  <label class="line fill">
    <input
      type="checkbox"
      name="tick-all"
      title={t('changes-tick-all')}
      aria-label={t('changes-tick-all')}
      disabled={tickable === 0}
      bind:checked={() => isAll, (isOn) => review.tick(review.files, isOn)}
    />
    <span class="count small clip">
      {t('changes-count', { ticked: review.ticked.length, count: review.files.length })}
    </span>
  </label>
  <button
    class="button"
    data-action="revert"
    title={t('changes-revert-hint')}
    disabled={isHeld || !review.ticked.some((file) => file.can_revert)}
    onclick={() => revert(review, ask)}
  >
    {t('changes-revert')}
  </button>
  <button
    class="button"
    data-action="delete"
    title={t('changes-delete')}
    aria-label={t('changes-delete')}
    disabled={isHeld || !review.ticked.some((file) => file.can_delete)}
    onclick={() => deleteUntracked(review, ask)}
  >
    <Icon name="trash" /><span class="words">{t('changes-delete')}</span>
  </button>
  <button
    class="button"
    data-action="undo"
    title={t('changes-undo-hint')}
    aria-haspopup="menu"
    disabled={review.isBusy || changes.ways_back.length === 0}
    onclick={({ currentTarget }) =>
      menu.openBelow(currentTarget, t('changes-undo'), changes.ways_back.map(undoItem))}
  >
    <Icon name="undo" /><span class="words">{t('changes-undo')}</span>
  </button>
  <IconButton
    icon="refresh"
    data-action="refresh"
    label={t('changes-refresh')}
    onclick={review.retry}
  />
</div>

<style>
  .toolbar {
    gap: 4px;
  }

  @container changes (width < 460px) {
    .words {
      display: none;
    }
  }
</style>
