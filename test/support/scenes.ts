// Every screen in each of its main states. The tests of layout and keys, and the manual, use them all.
import { cpSync, mkdtempSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { vi } from 'vitest';
import { Catalogue } from '#domain/pong/catalogue.js';
import { twoPeople } from '#domain/gestures/setup.js';
import { finish } from '#domain/steps.js';
import { mysteryRung } from '#features/play/model/daily.js';
import { LADDER, setupOfRung } from '#features/play/model/ladder.js';
import { MatchStore } from '#features/play/store/matches.js';
import { readResults } from '#features/tournament/results-reader.js';
import { loadReplay } from '#features/tournament/screens/replay.js';
import { routeToFile } from '#features/workshop/rule-files.js';
import { KEY, openApp, pasted } from './app.js';
import { fixture, home } from './command.js';
import { everyPair, gameCalled, keysFor, setupOf, throwInTurn } from './matches.js';

const { up, down, left, right, enter, tab, esc, end, pageDown } = KEY;

const route =
  (screen, rest = {}) =>
  () => ({ screen, ...rest });
const about = (screen, name, cups) => route(screen, { game: gameCalled(name), cups });
const summary = (name) => route('summary', { record: everyPair(name) });
const editing = (name) => route('editor', { design: { game: gameCalled(name), marks: [] } });
const chart = (name) => () => routeToFile(fixture(`imports/charts/${name}`));
const pong = (cups) => about('pong', 'party-pong', cups);
const scoring = (cups) => about('score', 'party-pong', cups);
const starting = (setup) => () => ({ screen: 'throw', session: new MatchStore().start(setup) });
const together = (name) => starting(setupOf(name, { players: twoPeople(), length: { bestOf: 3 } }));

const playing = (name, terms) => async () => ({
  screen: 'throw',
  session: await throwInTurn(new MatchStore().start(setupOf(name, terms)), 4),
});

async function history() {
  (await playing('rpskl')()).session.leave();
  return { screen: 'history' };
}

const rps = gameCalled('rps');
const MAGPIE = setupOfRung(LADDER[0], rps, 7);
const TODAY = setupOfRung(mysteryRung({ game: rps, seed: 20260131 }), rps, 20260131);
const QUICK = setupOf('rps', { length: { bestOf: 3 } });
/** The first key ends the last count, and the second shows that nobody is still throwing. */
const toTheEnd = (setup, outcomes) => [keysFor(setup, outcomes), up, up];

const listing = route('listing', {
  file: fixture('pong/bad-faults.txt'),
  catalogue: new Catalogue(gameCalled('party-pong'), 2),
});

/** One match of 100 throws for each pair. */
const SHORT_TOURNAMENT = [down, left, left, down, left, left, enter];

const RESULTS = fixture('stored/tournament-1.jsonl');
const kept = () => ({ path: RESULTS, ledger: finish(readResults([RESULTS])) });

function earlier() {
  cpSync(RESULTS, join(home(), 'tournaments', 'old.jsonl'));
  return { screen: 'tournaments' };
}

async function keptMatch() {
  const pair = [2, 0];
  return {
    screen: 'tournamentMatch',
    kept: kept(),
    pair,
    replay: await loadReplay(kept(), pair, 2),
  };
}

const MARK_TABLES = [down, right, up, enter, 'test/fixtures/tables/', enter];

/** How to open each, and then in turn the keys that lead on from there and something that it shows. */
export const SCENES = {
  menu: [route('menu'), [], 'Menu'],
  'more games': [route('games', { group: 'More games' }), [], 'Glico'],
  tools: [route('tools'), [], 'Tournament'],
  help: [route('menu'), ['?'], 'Help'],
  welcome: [about('welcome', 'rpmfw'), [], '100 rounds'],
  names: [about('welcome', 'rps'), [left, down, down, enter], 'Who sits'],
  analysis: [about('analysis', 'rpsfw'), [], '1/9'],
  'rule table': [about('analysis', 'rps101'), [tab], 'Who beats whom'],
  'classic table': [about('analysis', 'rpsfw'), [tab, tab], '+1'],
  throw: [playing('rpskl'), [], 'Throw 4'],
  'throw, by names': [playing('rps101'), ['ch'], 'church'],
  forecast: [playing('rps', { thinker: 'learner', length: { firstTo: 10 } }), [], 'Throw 4'],
  'table so far': [playing('rpsfw'), [tab], 'Tot'],
  pause: [playing('rps'), [esc], 'Paused'],
  'two people': [together('rpskl'), ['ajs'], '✓ Player 1'],
  'two people, nine gestures': [together('rps9'), ['qk', up], 'Throw 1'],
  'taking turns': [together('rps15'), [], 'look away'],
  challenge: [route('challenge'), [], 'Magpie'],
  greeting: [starting(MAGPIE), [], 'Your throw'],
  animal: [starting(MAGPIE), [keysFor(MAGPIE, 'LTWWW'), up], 'Throw 5'],
  'won rung': [starting(MAGPIE), toTheEnd(MAGPIE, `LT${'W'.repeat(10)}`), 'Meet Hamster'],
  'lost rung': [starting(MAGPIE), toTheEnd(MAGPIE, 'LTWLTLWL'), 'Hint'],
  "today's opponent": [starting(TODAY), toTheEnd(TODAY, `LTLTLWL${'W'.repeat(20)}`), 'Copy result'],
  'best of three': [starting(QUICK), toTheEnd(QUICK, 'WLW'), 'You win, 2 to 1'],
  summary: [summary('rpmfw'), [], 'Tot'],
  more: [summary('rps'), [left, enter], 'another format'],
  'large summary': [summary('rps25'), [], 'A draw'],
  'large table': [summary('rps25'), [tab], 'Tot'],
  habits: [summary('rpskl'), [tab], '[Your habits]'],
  history: [history, [], 'Match 1 of 1'],
  lifetime: [history, [tab], 'Opponent'],
  'latest tables': [history, [tab, tab], 'Random, seed 7'],
  'Pong menu': [route('pongMenu'), [], 'Keep score'],
  browser: [pong(10), [], '1:A 2:A'],
  'long games': [pong(200), [end], /(\d\.\d\de\d+) of \1/],
  filter: [pong(30), ['/', right], 'Opening'],
  'go to': [pong(5), ['g'], 'Which game?'],
  lengths: [pong(30), [tab], 'In all'],
  'saving a list': [pong(9), ['s', down, enter], 'Writing'],
  replay: [pong(10), [enter, right], '10 v 9'],
  odds: [pong(10), ['o'], '53.8%'],
  score: [scoring(10), ['a3'], '8 v 9'],
  'final score': [scoring(2), ['3'], 'Team 1 Wins: 1:AB'],
  'file picker': [route('pongMenu'), [down, enter, 'READ'], 'README.md'],
  verdict: [listing, [], 'FAIL'],
  'missing games': [listing, [], 'FAIL', [tab], 'missing game'],
  'illegal game': [listing, [], 'FAIL', [tab, tab, enter], 'Line 22'],
  'Java file': [
    route('program', {
      file: fixture('pong/PartyPong.java'),
      rules: gameCalled('party-pong'),
      cups: 0,
    }),
    [],
    /passed 2|JDK/,
  ],
  workshop: [route('workshop'), [], 'New game'],
  'new game': [route('workshop'), [enter, 'a,b,c'], 'a,b,c'],
  editor: [editing('rpsfw'), [enter, enter, 'u'], 'rock'],
  'large editor': [editing('rps101'), [end, pageDown, 'v'], 'What does one do'],
  "editor's diagram": [editing('undercut'), [tab], '[Diagram]'],
  'question about a file': [chart('multipliers.csv'), [], 'Yes'],
  'editor with missing pairs': [chart('three-triangles.ts'), [down, enter], 'Moss'],
  advice: [editing('rpsfw'), ['b'], 'Let water beat fire'],
  tournament: [route('tournament'), [], 'Players'],
  standings: [route('tournament'), SHORT_TOURNAMENT, /lead/],
  'a player': [route('tournament'), SHORT_TOURNAMENT, /lead/, [enter], 'Against'],
  'cross-table': [route('tournament'), [...SHORT_TOURNAMENT, tab], /lead/],
  'earlier tournaments': [earlier, [], /Disqualified|Paper… │/],
  'a kept tournament': [earlier, [enter], 'Standings'],
  'extending a tournament': [() => ({ screen: 'tournament', extending: kept() }), [], 'Extend'],
  "a tournament's match": [keptMatch, [], 'won by'],
  "a match's throws": [keptMatch, [tab], 'SSPPP'],
  'grade a class': [route('grading'), [], 'Choose the export'],
  'picking an export': [route('grading'), [enter, 'test/fixtures/tables/'], 'Choose this folder'],
  class: [route('grading'), MARK_TABLES, '3 of 7 submissions'],
  "a student's page": [
    route('grading'),
    MARK_TABLES,
    '3 of 7 submissions',
    [end, enter],
    'adds up to 10',
  ],
  'paste a table': [route('tables'), [], 'Paste a table'],
  'checked table': [
    route('tables'),
    [pasted(readFileSync(fixture('tables/four-games.txt'), 'utf8'))],
    'PASS',
  ],
  feedback: [route('feedback'), [], 'Fill in'],
  questionnaire: [route('feedback'), [enter], 'Your name'],
};

export async function openScene(name, size, options) {
  const [opening, ...steps] = SCENES[name];
  const app = openApp(await opening(), size, options);
  for (let at = 0; at < steps.length; at += 2) await app.press(...steps[at]).sees(steps[at + 1]);
  return app;
}

/** Every binding of every scene, whether or not it works just then, with the name of its screen. */
export async function everyBinding() {
  const [bindings, folder] = [[], home()];
  for (const name of Object.keys(SCENES)) {
    // What one scene saves must not change the next.
    vi.stubEnv('THROWDOWN_HOME', mkdtempSync(join(folder, 'scene-')));
    const { shell } = await openScene(name);
    const { route, screen, state } = shell.top;
    bindings.push(...screen.keys(state).map((binding) => ({ ...binding, screen: route.screen })));
    shell.quit();
  }
  vi.stubEnv('THROWDOWN_HOME', folder);
  return bindings;
}
