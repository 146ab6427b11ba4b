import { defineConfig } from 'vitest/config';

const IN_A_BROWSER = {
  // The shared files that scripts/test runs on the other connection.
  exclude: (process.env.LEAVE_OUT ?? '').split(',').map((it) => `tests/${it}.test.ts`),
  // Each file runs a server and a browser, which is all that two cores can bear.
  fileParallelism: false,
  // The files share no state, so Playwright need be loaded only once.
  isolate: false,
  testTimeout: 120_000,
  hookTimeout: 60_000,
  expect: { poll: { timeout: 10_000 } },
};

export default defineConfig({
  test: {
    projects: [
      { extends: './vite.config.ts', test: { name: 'unit', include: ['src/**/*.test.ts'] } },
      {
        test: {
          ...IN_A_BROWSER,
          name: 'browser',
          include: ['tests/*.test.ts', 'tests/server/*.test.ts'],
          env: { CONNECTION: 'server' },
        },
      },
      {
        test: {
          ...IN_A_BROWSER,
          name: 'site',
          include: ['tests/*.test.ts', 'tests/site/*.test.ts'],
          env: { CONNECTION: 'site' },
        },
      },
      {
        test: { name: 'bench', include: ['bench/*.ts'], testTimeout: 300_000, hookTimeout: 60_000 },
      },
      { test: { ...IN_A_BROWSER, name: 'pictures', include: ['pictures/*.ts'] } },
    ],
  },
});
