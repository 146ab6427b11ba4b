import js from '@eslint/js';
import svelte from 'eslint-plugin-svelte';
import { defineConfig, globalIgnores } from 'eslint/config';
import globals from 'globals';
import ts from 'typescript-eslint';
import svelteConfig from './svelte.config.js';

export default defineConfig(
  globalIgnores(['dist', 'shots', 'src/{api,i18n}/types.ts', 'src/site/bindings.d.ts']),
  js.configs.recommended,
  ts.configs.strict,
  svelte.configs.recommended,
  svelte.configs.prettier,
  { files: ['src/**'], languageOptions: { globals: globals.browser } },
  {
    files: ['src/**'],
    ignores: ['src/address.ts'],
    rules: {
      'no-restricted-syntax': [
        'error',
        ...[
          'MemberExpression[object.name="location"][property.name=/^(pathname|search)$/]',
          'SvelteAttribute[key.name="href"] > SvelteLiteral[value=/^\\u002F/]',
          'SvelteAttribute[key.name="href"] > SvelteMustacheTag > Identifier[name=/_PATH$/]',
        ].map((selector) => ({
          selector,
          message: 'The site has other addresses: use address.ts.',
        })),
      ],
    },
  },
  { files: ['tests/**', '*.config.*'], languageOptions: { globals: globals.node } },
  {
    files: ['**/*.svelte', '**/*.svelte.ts'],
    languageOptions: { parserOptions: { parser: ts.parser, svelteConfig } },
  },
);
