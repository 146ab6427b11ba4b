import { fileURLToPath } from 'node:url';
import { svelte } from '@sveltejs/vite-plugin-svelte';
import { defineConfig, mergeConfig, type UserConfig } from 'vite';
import { siteConfig } from './site.config.ts';

const at = (path: string): string => fileURLToPath(new URL(path, import.meta.url));

/** What the binary embeds. */
const SERVED = { resolve: { alias: { '#connection': at('src/api/server.ts') } } };

const BOTH: UserConfig = {
  plugins: [svelte()],
  build: {
    // Firefox 126 has the CSS `zoom` that fits printed pages to the screen. Safari 16.4 has
    // `CompressionStream` for links, and adopted style sheets for printing.
    target: ['chrome111', 'edge111', 'firefox126', 'safari16.4', 'ios16.4'],
    // The content security policy allows no data: addresses, so small assets stay files.
    assetsInlineLimit: 0,
    // The tests hold the first load to its budget.
    chunkSizeWarningLimit: 700,
    // For the notices of a release.
    license: { fileName: 'licenses.json' },
  },
  server: {
    // The translations, the lab report's style and the example edition are the terminal's too.
    fs: { allow: ['.', '../content/locales', '../crates/report/src', '../examples/edition'] },
    proxy: { '/api': { target: 'http://127.0.0.1:8620', ws: true } },
  },
};

export default defineConfig(async ({ mode }) =>
  mergeConfig(BOTH, mode === 'site' ? await siteConfig() : SERVED),
);
