<script lang="ts">
  import Icon from '../../components/Icon.svelte';
  import type { Status } from '../../lib/run-text';

  let { status }: { status: Status } = $props();
</script>

<span class="status tag {status.tone}"><Icon name={status.icon} size={9} />{status.label}</span>
