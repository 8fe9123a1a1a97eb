// Loaded before the command, to print its peak memory in megabytes as it exits.
import { writeSync } from 'node:fs';
import { isMainThread } from 'node:worker_threads';

if (isMainThread) {
  process.on('exit', () => writeSync(2, String(process.resourceUsage().maxRSS / 1024)));
}
