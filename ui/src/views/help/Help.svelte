<script lang="ts">
  import Dialog from '../../components/Dialog.svelte';
  import Section from '../../components/Section.svelte';
  import { ACTIONS } from '../../frame/actions';
  import { chordText } from '../../lib/keys';
  import { t } from '../../lib/strings';
  import { navigation } from '../../state/navigation.svelte';
  import { preferences } from '../../state/preferences.svelte';
  import { COLUMNS, SECTIONS } from '../board/columns';

  const ANYWHERE = ACTIONS.flatMap(({ keys, label }) =>
    keys?.[0] ? [[chordText(keys[0]), label]] : [],
  );
  const chosen = (keys: string[], label: string) => keys.map((it) => [chordText(it), label]);
  const forWindow = $derived([
    ...chosen(preferences.values.hotkeys, t('hotkey-toggle')),
    ...chosen(preferences.values.snap_hotkey, t('snap-window')),
    ...chosen(preferences.values.force_quit_hotkeys, t('hotkey-force-quit')),
  ]);
  const IN_LISTS = [
    [t('keys-move'), t('help-move')],
    [t('keys-page'), t('help-page')],
    [t('keys-jump'), t('help-jump')],
    [t('keys-open'), t('help-open')],
    [t('keys-fold'), t('help-fold')],
    [t('keys-menu'), t('help-menu')],
    [t('keys-next-hit'), t('help-next-hit')],
    [t('keys-close'), t('help-close')],
  ];
  const ON_BOARD = [
    [t('keys-columns'), t('help-columns')],
    [t('keys-reorder'), t('help-reorder')],
    ...SECTIONS.map((it) => [
      chordText(COLUMNS[it].key),
      t('help-to-column', { column: COLUMNS[it].label }),
    ]),
    [chordText('n'), t('write-add')],
    [chordText('m'), t('help-card-menu')],
  ];
  const IN_TERMINAL = [
    [chordText('shift+esc'), t('help-terminal-leave')],
    [chordText('ctrl+shift+c'), t('help-terminal-copy')],
    [chordText('ctrl+shift+v'), t('help-terminal-paste')],
  ];
</script>

{#snippet table(name: string, title: string, rows: string[][])}
  <Section {name} {title}>
    <dl class="facts small">
      {#each rows as [keys, meaning], index (index)}
        <dt><kbd>{keys}</kbd></dt>
        <dd>{meaning}</dd>
      {/each}
    </dl>
  </Section>
{/snippet}

<Dialog name="help" title={t('help')} onclose={() => (navigation.dialog = null)}>
  <!-- The keyboard has to be able to scroll it. -->
  <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
  <div class="tables scroll" tabindex="0">
    <div class="stack">
      {@render table('anywhere', t('help-anywhere'), ANYWHERE)}
      {@render table('window', t('settings-window'), forWindow)}
    </div>
    <div class="stack">
      {@render table('lists', t('help-lists'), IN_LISTS)}
      {@render table('board', t('help-board'), ON_BOARD)}
      {@render table('terminal', t('help-terminal'), IN_TERMINAL)}
    </div>
  </div>
</Dialog>

<style>
  .tables {
    display: grid;
    grid-template-columns: 1fr 1fr;
    grid-auto-rows: max-content;
    gap: 20px;
    padding: 6px 12px 12px;
  }

  .stack {
    gap: 14px;
  }
</style>
