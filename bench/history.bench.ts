import { MatchStore } from '#features/play/store/matches.js';
import { KEY } from '../test/support/keys.js';
import { MAIN_GAMES, setupOf, throwInTurn } from '../test/support/matches.js';
import { CLI, median, program, report, scratchFolder, time } from './measure.js';
import { launch } from './terminal.js';

const SIZES = [20, 2000];
const RUNS = 11;

async function homeWith(matches) {
  const home = (process.env.THROWDOWN_HOME = scratchFolder());
  const store = new MatchStore();
  for (let seed = 0; seed < matches; seed++) {
    await throwInTurn(store.start(setupOf(MAIN_GAMES[seed % MAIN_GAMES.length], { seed })));
  }
  return home;
}

async function visit(home) {
  process.env.THROWDOWN_HOME = home;
  const app = launch([CLI], { home });
  const menu = await app.startsWith('Quit');
  await app.press(KEY.end + KEY.up.repeat(2), 'lifetime');
  const times = {
    'Start to the menu': menu,
    'Open History': await app.press(KEY.enter, 'Match 1 of'),
    'Lifetime results, read between keys': await app.press(KEY.tab, 'Opponent'),
  };
  await app.close();
  const command = (...args) => time(program(process.execPath, CLI, 'history', ...args));
  return { ...times, 'history show last': command('show', 'last'), history: command() };
}

export default async function () {
  const homes = [];
  for (const size of SIZES) homes.push(await homeWith(size));
  const visits = SIZES.map(() => []);
  for (let run = 0; run < RUNS; run++) {
    for (const [at, home] of homes.entries()) visits[at].push(await visit(home));
  }
  const rows = Object.keys(visits[0][0]).map((step) => {
    const [few, many] = visits.map((runs) => median(runs.map((times) => times[step])));
    return [step, `${few.toFixed(0)} ms`, `${many.toFixed(0)} ms`, `${(many / few).toFixed(2)}x`];
  });
  report('Saved matches of 100 rounds', [
    ['Step', ...SIZES.map((size) => `${size} matches`), 'Ratio'],
    ...rows,
  ]);
}
