// The messages of an edition's editors come with them, and not with the first page.
import { language } from '../i18n/language.svelte';

export { t } from '../i18n/language.svelte';

language.learn(
  import.meta.glob<string>('../../../content/locales/*/ui-edition.ftl', {
    query: '?raw',
    import: 'default',
    eager: true,
  }),
);
