import { execFileSync, spawnSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { seededRandom } from '../source/domain/random.js';
import { CLI, program, race, report, scratchFolder } from './measure.js';

const NODE = process.execPath;
const PLAIN_LISTING = fileURLToPath(new URL('pong/plain-listing.js', import.meta.url));
const FAR_IN = ['list', '100', '--skip', '1234567890'.repeat(10), '--limit', '20'];
const SORT_AND_COMPARE =
  'export LC_ALL=C; sort "$1" >"$1.s" && sort "$2" >"$2.s" && cmp "$1.s" "$2.s"';
const TELL_PEAK =
  'data:text/javascript,process.on("exit", () => console.error(process.resourceUsage().maxRSS))';

const pong = (...args) => program(NODE, CLI, 'pong', ...args);
const ms = (time) => `${time.toFixed(0)} ms`;
const times = (ratio, word) => `${ratio.toFixed(ratio < 2 ? 2 : 1)}× ${word}`;

/** Started by a shell, because a child's peak counts the size of the parent that forked it. */
function peakMemory(...args) {
  const command = ['-c', '"$@" && true', 'sh', NODE, '--import', TELL_PEAK, CLI, 'pong', ...args];
  const { status, stderr } = spawnSync('sh', command, { stdio: ['ignore', 'ignore', 'pipe'] });
  if (status !== 0) throw new Error(`pong ${args.join(' ')} failed: ${stderr}`);
  return `${((Number(stderr) * 1024) / 1e6).toFixed(0)} MB`;
}

function listing() {
  const output = (...args) => execFileSync(NODE, args, { maxBuffer: 2 ** 24 });
  if (!output(PLAIN_LISTING, '6').equals(output(CLI, 'pong', 'list', '6'))) {
    throw new Error('The baseline and pong list write different listings.');
  }
  const [plain, ours] = race([program(NODE, PLAIN_LISTING, '8'), pong('list', '8')], 3);
  const [nine] = race([pong('list', '9')], 1);
  const ratio = times(plain / ours, 'as fast');
  return [
    ['list 8', ms(ours), peakMemory('list', '8'), 'plain recursion', ms(plain), ratio],
    ['list 9', ms(nine), peakMemory('list', '9')],
  ];
}

function verifying() {
  const folder = scratchFolder();
  const [ordered, shuffled] = [join(folder, 'ordered'), join(folder, 'shuffled')];
  execFileSync('sh', ['-c', '"$1" "$2" 7 >"$3"', 'sh', NODE, PLAIN_LISTING, ordered]);
  writeFileSync(shuffled, shuffle(readFileSync(ordered, 'latin1').split(/(?<=\n)/)).join(''));

  const args = ['verify', '7', shuffled];
  const sort = program('sh', '-c', SORT_AND_COMPARE, 'sh', ordered, shuffled);
  const [sorting, ours] = race([sort, pong(...args)]);
  const ratio = times(sorting / ours, 'as fast');
  return ['verify 7, shuffled', ms(ours), peakMemory(...args), 'sort and cmp', ms(sorting), ratio];
}

function jumping() {
  const [least, ours] = race([pong('list', '1'), pong(...FAR_IN)], 21);
  const ratio = times(ours / least, 'as long');
  const work = 'list 100, 20 games after a 100-digit skip';
  return [work, ms(ours), peakMemory(...FAR_IN), 'list 1', ms(least), ratio];
}

function shuffle(items) {
  const random = seededRandom(1);
  for (let last = items.length - 1; last > 0; last--) {
    const other = random.below(last + 1);
    [items[last], items[other]] = [items[other], items[last]];
  }
  return items;
}

export default function measurePong() {
  report('Party Pong', [
    ['Work', 'Time', 'Peak memory', 'Baseline', 'Its time', 'Ratio'],
    ...listing(),
    jumping(),
    verifying(),
  ]);
}
