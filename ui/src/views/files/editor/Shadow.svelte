<!--
@component A home for CodeMirror. In the page it would add a style element, which the content
security policy forbids; in a shadow root it adopts a style sheet instead.
-->
<script lang="ts">
  import { untrack } from 'svelte';

  let { name, mount }: { name: string; mount: (root: ShadowRoot) => () => void } = $props();

  const attach = (host: HTMLElement) => untrack(() => mount(host.attachShadow({ mode: 'open' })));
</script>

<!-- From outside, the frame cannot tell that this is text, and would keep Paste from it. -->
<div
  class="stack fill"
  role="presentation"
  data-editor={name}
  dir="ltr"
  oncontextmenu={(event) => event.stopPropagation()}
  {@attach attach}
></div>

<style>
  div {
    overflow: hidden;
    background: var(--compareBack);
  }
</style>
