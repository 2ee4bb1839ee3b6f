<script lang="ts">
  import Prose from '../../components/Prose.svelte';
  import { t } from '../../lib/strings';
  import { preferences } from '../../state/preferences.svelte';
  import TextField from './TextField.svelte';

  const PUBLIC_API = 'https://api.github.com';
</script>

<p class="small quiet wrap"><Prose text={t('github-text')} /></p>
<TextField
  name="github_api_url"
  label={t('model-address')}
  placeholder={PUBLIC_API}
  value={preferences.values.github_api_url}
  onsave={(github_api_url) => preferences.save({ github_api_url })}
/>
