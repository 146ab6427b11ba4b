<script lang="ts">
  import { t } from '../i18n/language.svelte';
  import { ownName } from './own-name.svelte';

  let { required = false }: { required?: boolean } = $props();
</script>

<label class="field">
  <span class="dim small">{t('your-name')}</span>
  <input type="text" autocomplete="nickname" maxlength="40" {required} bind:value={ownName.typed} />
</label>
