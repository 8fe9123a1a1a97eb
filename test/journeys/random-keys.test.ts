import { cpSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { MatchStore } from '#features/play/store/matches.js';
import { fixture, home } from '../support/command.js';
import { KEY, pasted, Player, toTool } from '../support/journey.js';

const { up, down, left, right, enter, esc, tab, backspace, home: first, end, pageDown } = KEY;
const ODD = ['\x1b[57;5~', '\x1b[<0;1;1M', '\x00', '\x15', 'к', '😀', pasted('1:A\r\n\x1b[31m%')];
const anyKey = fc.oneof(
  {
    weight: 3,
    arbitrary: fc.constantFrom(up, down, left, right, enter, tab, backspace, first, end, pageDown),
  },
  { weight: 3, arbitrary: fc.constantFrom(...'rpsRcxhnlgfadoy:/?%0159 ') },
  // Esc is followed by a control character, lest it be read as Alt with the next key.
  { weight: 1, arbitrary: fc.constantFrom(`${esc}\x01`, ...ODD) },
);

const RESUMABLE = '20260102-120000-000';
const SCREENS = [
  ['menu', [], ''],
  ['welcome', [], down + enter],
  ['analysis', [], `${down}a`],
  ['throw', ['history', 'resume', RESUMABLE], ''],
  ['throw by names', ['play', 'rps25'], ''],
  ['summary', ['play', 'rps15', '--rounds', '20'], enter.repeat(40) + up],
  ['two people', ['play', 'rps', '--two-players'], ''],
  ['challenge', [], down.repeat(5) + enter],
  ['browser', ['pong', '12'], ''],
  ['replay', ['pong', '2'], enter],
  ['history', [], end + up + up + enter],
  ['feedback', [], toTool(4) + enter],
  ['Pong menu', [], end + up.repeat(3) + enter],
  ['score', ['pong', 'score', '6'], ''],
  ['workshop', ['rules', 'edit', 'rpsfw'], ''],
  ['short match', ['play', 'rps', '--best-of', '3'], ''],
];

test.each(SCREENS)(
  'random keys on the %s screen crash nothing and lose no throw',
  async (name, args, way) => {
    cpSync(fixture('stored/version-1'), home(), { recursive: true });
    const { log } = new MatchStore().read(RESUMABLE);
    const keys = fc.sample(anyKey, {
      numRuns: 120,
      seed: SCREENS.findIndex(([one]) => one === name),
    });

    const player = await new Player(args).sees('?');
    expect(await player.press(way, ...keys, KEY.ctrlC).ends()).toMatchObject({
      exitCode: 0,
      signal: 0,
    });

    const store = new MatchStore();
    expect(store.ids().filter((id) => 'reason' in store.read(id))).toEqual([]);
    const shown = [...player.output.matchAll(/Throw (\d+)/g)].map(([, count]) => Number(count));
    const longest = Math.max(0, ...store.ids().map((id) => store.read(id).log.length));
    if (!player.output.includes('for good?'))
      expect(longest).toBeGreaterThanOrEqual(Math.max(0, ...shown));
    if (store.ids().includes(RESUMABLE)) {
      expect(store.read(RESUMABLE).log.slice(0, log.length)).toEqual(log);
    } else expect(player.output).toContain('Remove this match for good?');
  },
);
