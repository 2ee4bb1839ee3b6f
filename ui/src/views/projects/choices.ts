import { t, translated } from '../../lib/strings';

export const FILTERS = translated(
  () =>
    [
      { value: 'ALL', label: t('filter-all') },
      { value: 'ACTIVE', label: t('filter-live') },
      { value: 'BLOCKED', label: t('filter-stuck') },
      { value: 'DONE', label: t('filter-done') },
    ] as const,
);

export const SORTS = translated(
  () =>
    [
      { value: 'smart', label: t('sort-smart') },
      { value: 'recent', label: t('sort-recent') },
      { value: 'oldest', label: t('sort-oldest') },
      { value: 'name_asc', label: t('sort-name-asc') },
      { value: 'name_desc', label: t('sort-name-desc') },
    ] as const,
);
