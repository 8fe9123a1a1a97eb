import { defineConfig } from 'vitest/config';
import { INK_TABLE, inkTableAsModule } from './scripts/build/ink-table.js';

const ALL = ['test/**/*.test.{ts,tsx}'];
/** Files that replace a module with `vi.mock` need modules of their own. */
const MOCKING = ['test/platform/{clipboard,locks,output}.test.ts'];

export default defineConfig({
  plugins: [
    {
      name: 'ink-table',
      transform: (source, path) => (INK_TABLE.test(path) ? inkTableAsModule(source) : undefined),
    },
  ],
  oxc: { jsx: { runtime: 'automatic' } },
  test: {
    setupFiles: ['test/support/setup.ts'],
    // Only a hang reaches this: tests wait for conditions, and machines can be slow.
    testTimeout: 90_000,
    maxWorkers: '100%',
    restoreMocks: true,
    unstubEnvs: true,
    server: { deps: { inline: ['ink-table'] } },
    projects: [
      // Loading Ink and React afresh for each file would add most of a minute.
      { extends: true, test: { name: 'shared', include: ALL, exclude: MOCKING, isolate: false } },
      { extends: true, test: { name: 'isolated', include: MOCKING } },
    ],
  },
});
