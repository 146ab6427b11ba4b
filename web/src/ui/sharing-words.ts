// The messages about links, seats and terms come with their parts, and not with the first page.
import { language } from '../i18n/language.svelte';

export { t } from '../i18n/language.svelte';

language.learn(
  import.meta.glob<string>('../../../content/locales/*/ui-sharing.ftl', {
    query: '?raw',
    import: 'default',
    eager: true,
  }),
);
