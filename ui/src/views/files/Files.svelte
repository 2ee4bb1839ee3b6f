<script lang="ts">
  import { untrack } from 'svelte';
  import { liveDetail } from '../../state/detail';
  import { navigation } from '../../state/navigation.svelte';
  import { bufferFor, lastBufferIn } from './buffers';
  import FileList from './FileList.svelte';
  import FilePane from './FilePane.svelte';

  let { root, revision }: { root: string; revision: number } = $props();

  const detail = liveDetail(() => ({ root, revision }));
  let buffer = $state.raw(untrack(() => takeRequest() ?? lastBufferIn(root)));
  /** In a narrow pane the list and the editor take turns. */
  let isChoosing = $state(false);
  const findings = $derived(
    detail.value?.findings.filter(({ file }) => file === buffer.file.path) ?? [],
  );

  function takeRequest() {
    const place = navigation.file;
    if (place?.root !== root) return undefined;
    navigation.file = null;
    const asked = bufferFor({ root, path: place.file });
    asked.goTo(place.line ?? null, place.note);
    return asked;
  }

  $effect(() => {
    if (navigation.file) [buffer, isChoosing] = untrack(() => [takeRequest() ?? buffer, false]);
  });

  function open(path: string) {
    [buffer, isChoosing] = [bufferFor({ root, path }), false];
  }
</script>

<div class="files-tab stack fill">
  <div class={['sides fill', { 'is-choosing': isChoosing }]}>
    <aside class="stack">
      <FileList
        {root}
        {revision}
        current={buffer.file.path}
        {isChoosing}
        onopen={open}
        oncancel={() => (isChoosing = false)}
      />
    </aside>
    <section class="stack fill" data-file={buffer.file.path}>
      {#key buffer}
        <FilePane {buffer} {revision} {findings} onchoose={() => (isChoosing = true)} />
      {/key}
    </section>
  </div>
</div>

<style>
  .files-tab {
    container: files / inline-size;
  }

  .sides {
    position: relative;
    display: flex;
  }

  aside {
    flex: none;
    inline-size: clamp(180px, 24%, 280px);
    border-inline-end: var(--rule);
    background: var(--background);
  }

  @container files (width < 620px) {
    aside {
      position: absolute;
      inset: 0;
      inline-size: auto;
      border: 0;
    }

    .sides:not(.is-choosing) aside,
    .is-choosing section {
      display: none;
    }
  }
</style>
