// The editors' messages come with the pages that are loaded on demand, and not with the first page.
import { language } from '../i18n/language.svelte';

language.learn(
  import.meta.glob<string>('../../../content/locales/*/ui-{army,ruleset}.ftl', {
    query: '?raw',
    import: 'default',
    eager: true,
  }),
);
