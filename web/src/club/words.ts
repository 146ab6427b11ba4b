// A club night's messages come with its pages, and not with the first page.
import { language } from '../i18n/language.svelte';

export { t } from '../i18n/language.svelte';

language.learn(
  import.meta.glob<string>('../../../content/locales/*/ui-club.ftl', {
    query: '?raw',
    import: 'default',
    eager: true,
  }),
);
