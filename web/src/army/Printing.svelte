<!-- @component An army's cards, with the quick reference and the templates. -->
<script lang="ts">
  import { t } from '../i18n/language.svelte';
  import { activeEdition } from '../shelf/active-edition.svelte';
  import type { ArmyDoc } from '../shelf/docs';
  import Sheets from '../shelf/Sheets.svelte';

  let { army }: { army: ArmyDoc } = $props();
</script>

<Sheets
  title={t('muster-print-title')}
  path="army/print"
  request={(press) => ({
    army: JSON.stringify(army),
    rules: activeEdition.rules,
    pictures: activeEdition.current.contents.pictures,
    press,
  })}
>
  <p class="dim small">{t('muster-print-note')}</p>
</Sheets>
