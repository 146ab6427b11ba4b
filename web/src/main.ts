import { mount } from 'svelte';
import { addressOf, here, written } from './address';
import { isOwner } from './api/http';
import { adoptOwnerSecret, hasOwnerSecret } from './api/owner';
import App from './App.svelte';
import { withoutPunctuation } from './battle/online/links';
import { router } from './router.svelte';
import { followOtherTabs } from './storage/list.svelte';
import './theme.css';
import { ignoreDoubleTaps } from './ui/double-taps';
import { keepTranslationsLive } from './ui/translations';

const target = document.getElementById('app');
if (!target) throw new Error('index.html has no #app element');

const route = withoutPunctuation(written(here()));
if (location.origin + addressOf(route) !== location.href) router.go(route, true);

followOtherTabs();
ignoreDoubleTaps();
keepTranslationsLive(target);
// A browser does not reload for a link that differs only after the #.
addEventListener('hashchange', () => {
  void adoptOwnerSecret(isOwner).then((kept) => kept && location.reload());
});
void greetOwner().finally(() => mount(App, { target }));

/** His files must be in the browser before a page looks for one. */
async function greetOwner(): Promise<void> {
  await adoptOwnerSecret(isOwner);
  if (hasOwnerSecret() && (await isOwner())) await (await import('./belongings/mirror')).start();
}
