// What scripts/site builds: the engine is in the page, which may be under any path and offline.
import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { HtmlTagDescriptor, Plugin, UserConfig } from 'vite';
import type { ManifestOptions } from 'vite-plugin-pwa';

const at = (path: string): string => fileURLToPath(new URL(path, import.meta.url));

const NAME = 'Brick Conquest';
const ABOUT =
  'A tabletop wargame for brick figures. Настольный варгейм для фигурок из конструктора.';

/** The binary's, in `guard.rs`, with WebAssembly and without what only a header can say. */
const POLICY =
  "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; worker-src 'self'; style-src 'self'; " +
  "img-src 'self' data:; font-src 'self'; connect-src 'self'; manifest-src 'self'; base-uri 'none'; " +
  "form-action 'self'";

/** Shown only where the styles did not load, as when index.html is opened as a file. */
const UNSTARTED =
  'The game did not load. It needs a web server, and cannot be opened as a file. ' +
  'Игра не загрузилась. Ей нужен веб-сервер: открыть её как файл нельзя.';

const meta = (name: string, content: string): HtmlTagDescriptor => ({
  tag: 'meta',
  attrs: { name, content },
  injectTo: 'head',
});

const tags: Plugin = {
  name: 'site-tags',
  transformIndexHtml: () => [
    // It binds only what follows it, so it goes first.
    { tag: 'meta', attrs: { 'http-equiv': 'Content-Security-Policy', content: POLICY } },
    meta('referrer', 'same-origin'),
    meta('description', ABOUT),
    meta('mobile-web-app-capable', 'yes'),
    meta('apple-mobile-web-app-capable', 'yes'),
    meta('apple-mobile-web-app-title', NAME),
    meta('apple-mobile-web-app-status-bar-style', 'black'),
    { tag: 'p', attrs: { class: 'until-styled' }, children: UNSTARTED, injectTo: 'body' },
  ],
};

/** Every page needs the small engine, which can arrive while the scripts are read. */
const earlyEngine: Plugin = {
  name: 'site-early-engine',
  transformIndexHtml: (_, { bundle = {} }) =>
    Object.keys(bundle)
      .filter((file) => /\/first-.*\.bin$/.test(file))
      .map((file) => ({
        tag: 'link',
        attrs: { rel: 'preload', as: 'fetch', crossorigin: true, href: `./${file}` },
        injectTo: 'head',
      })),
};

/** It has no `id`, which would count from the origin and make two copies one app. */
const MANIFEST: Partial<ManifestOptions> = {
  name: NAME,
  short_name: NAME,
  description: ABOUT,
  start_url: './',
  scope: './',
  display: 'standalone',
  theme_color: '#1d222b',
  background_color: '#14171d',
  icons: [
    { src: 'icons/any-192.png', sizes: '192x192', type: 'image/png' },
    { src: 'icons/any-512.png', sizes: '512x512', type: 'image/png' },
    { src: 'icons/maskable-512.png', sizes: '512x512', type: 'image/png', purpose: 'maskable' },
  ],
};

export async function siteConfig(): Promise<UserConfig> {
  // The binary's build does not install it.
  const { VitePWA } = await import('vite-plugin-pwa');
  let built = '';
  const digest = (file: string): string =>
    createHash('sha256')
      .update(readFileSync(join(built, file)))
      .digest('base64');

  const offline = VitePWA({
    manifest: MANIFEST,
    // src/site/offline.ts chooses the moment.
    injectRegister: false,
    includeManifestIcons: false,
    workbox: {
      globPatterns: ['index.html', 'favicon.svg', '{assets,icons}/*'],
      maximumFileSizeToCacheInBytes: 2 ** 24,
      inlineWorkboxRuntime: true,
      clientsClaim: true,
      // Every route is index.html with a query.
      ignoreURLParametersMatching: [/.*/],
      // Either would reach into a copy of the site in a folder below this one.
      navigateFallback: null,
      cleanupOutdatedCaches: false,
      // For a tab of the release before, whose files src/site/offline.ts has set aside.
      runtimeCaching: [
        {
          urlPattern: /\/assets\/[^/]+$/,
          handler: async ({ request }) => (await caches.match(request)) ?? fetch(request),
        },
      ],
      // A host that is half way through an upload then gives no update, and not a mixed one.
      manifestTransforms: [
        (files) => ({
          manifest: files.map((it) => ({ ...it, integrity: `sha256-${digest(it.url)}` })),
        }),
      ],
    },
  });

  return {
    base: './',
    plugins: [
      tags,
      earlyEngine,
      offline,
      { name: 'site-folder', writeBundle: ({ dir = '' }) => void (built = dir) },
    ],
    resolve: {
      alias: { '#connection': at('src/site/connection.ts'), '#engine': at('../target/engine') },
    },
    worker: { format: 'es' },
    build: { outDir: at('../target/site'), emptyOutDir: true },
  };
}
