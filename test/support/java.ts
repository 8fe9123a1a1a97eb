import { spawnSync } from 'node:child_process';
import { test } from 'vitest';

const hasJdk = spawnSync('javac', ['-version']).status === 0;

/** A test that is skipped without a JDK, and says so. With REQUIRE_JAVA set, it fails. */
export function javaTest(name, body) {
  test(name, { timeout: 300_000 }, async (context) => {
    if (!hasJdk && !process.env.REQUIRE_JAVA) {
      process.stderr.write(`Skipped, because no JDK is installed: ${name}\n`);
      context.skip('No JDK is installed');
    }
    await body();
  });
}
