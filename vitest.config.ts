import { defineConfig } from 'vitest/config';
import { INK_TABLE, inkTableAsModule } from './scripts/build/ink-table.js';

export default defineConfig({
  plugins: [
    {
      name: 'ink-table',
      transform: (source, path) => (INK_TABLE.test(path) ? inkTableAsModule(source) : undefined),
    },
  ],
  oxc: { jsx: { runtime: 'automatic' } },
  test: {
    include: ['test/**/*.test.{ts,tsx}'],
    setupFiles: ['test/support/setup.ts'],
    // Only a hang reaches this: tests wait for conditions, and machines can be slow.
    testTimeout: 90_000,
    // Most of the time goes in starting the command, which leaves the runner's own core idle.
    maxWorkers: '100%',
    server: { deps: { inline: ['ink-table'] } },
  },
});
