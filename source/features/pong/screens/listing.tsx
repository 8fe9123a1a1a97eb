// A program's listing, checked: the verdict, and a page for each kind of game that is wrong.
import { basename } from 'node:path';
import { InputError } from '#domain/errors.js';
import { Catalogue } from '#domain/pong/catalogue.js';
import type { PongGame } from '#domain/pong/game.js';
import { writeGame } from '#domain/pong/notation.js';
import { capitalized, counted, grouped, printable, quoted } from '#domain/words.js';
import { pad, shortenedApart, widest } from '#report/columns.js';
import type { Report } from '#report/model.js';
import { captureKeys } from '#ui/capture.js';
import { FILL, Panel } from '#ui/components/layout.js';
import { Paragraph, Task } from '#ui/components/text.js';
import { useShell } from '#ui/context.js';
import { SCROLL, USUAL, withSubject } from '#ui/keys.js';
import { inView, List, listKey } from '#ui/parts/list.js';
import { pageKey, Tabs } from '#ui/parts/pages.js';
import { captureOf, Reports } from '#ui/parts/report.js';
import type { Route } from '#ui/routes.js';
import type { KeyContext, KeyTable, Screen, ShellApi, ViewProps } from '#ui/screen.js';
import { orProblem } from '#ui/task.js';
import { tone } from '#ui/theme.js';
import { parseCups } from '../commands/options.js';
import { guessCups, looksLikeListing } from '../model/verify/sample.js';
import { Verifier, type Verdict } from '../model/verify/verify.js';
import { readListing } from '../read-listing.js';
import { faultsIn, type Faults } from '../report/faults.js';
import { titleOf } from '../report/title.js';
import { verdictReport } from '../report/verdict.js';
import { rulesInWords } from './settings.js';

/** Of each kind. The verdict counts them all. */
const MOST_LISTED = 1000;
const VERDICT = 'Verdict';

export interface Listing {
  readonly file: string;
  readonly catalogue: Catalogue;
}

interface State {
  readonly listing: Listing;
  /** Absent while the file is being read. */
  readonly result?: { readonly report: Report; readonly faults: ReadonlyMap<string, Faults> };
  readonly page: string;
  readonly selected: number;
}
type Action =
  | { readonly type: 'checked'; readonly verdict: Verdict | InputError }
  | { readonly type: 'changed'; readonly listing: Listing };

/** Listing other cups than were asked for is a common bug, so a guess never replaces them unasked. */
export function pickListing(shell: ShellApi, rules: PongGame, cups: number): void {
  function routeFor(file: string): Route {
    const [start = ''] = readListing(file);
    if (!looksLikeListing(rules, start)) {
      throw new InputError(
        `${quoted(basename(file))} is not a listing: no line is like "${writeGame({ winner: 1, turns: [rules.plays[0]] })}".`,
      );
    }
    const routeWith = (count: number): Route => ({
      screen: 'listing',
      file,
      catalogue: new Catalogue(rules, count),
    });
    const guess = guessCups(rules, start) ?? cups;
    if (guess === cups) return routeWith(cups);
    const choice = (count: number, why: string) => ({
      label: `${counted(count, 'cup')}, ${why}`,
      run: () => shell.open(routeWith(count)),
    });
    return {
      screen: 'question',
      title: 'For how many cups was the program run?',
      choices: [choice(cups, 'as set in the menu'), choice(guess, 'a guess from its first games')],
    };
  }
  shell.open({ screen: 'filePicker', title: "Your program's listing", routeFor });
}

function* check({ file, catalogue }: Listing): Generator<number, Verdict> {
  const verifier = new Verifier(catalogue, { mostExamples: MOST_LISTED });
  let share = 0;
  for (const piece of readListing(file, (done) => (share = done))) {
    verifier.write(piece);
    yield share;
  }
  return verifier.finish();
}

const checkOrProblem = (listing: Listing) => orProblem(check(listing));

function reduce({ listing }: State, action: Action): State {
  if (action.type === 'changed') return { listing: action.listing, page: VERDICT, selected: 0 };
  const { verdict } = action;
  const state = { listing, page: VERDICT, selected: 0 };
  if (verdict instanceof InputError)
    return { ...state, result: { report: { sections: [verdict.message] }, faults: new Map() } };
  const report = verdictReport(verdict, { isCommand: false });
  return { ...state, result: { report, faults: faultsIn(verdict) } };
}

function askForCups({ state: { listing }, shell, dispatch }: KeyContext<State, Action>): void {
  const { rules, cups } = listing.catalogue;
  shell.open({
    screen: 'form',
    title: 'Cups',
    blanks: [{ question: 'For how many cups was your program run?', example: String(cups) }],
    does: 'check',
    save([typed]) {
      const catalogue = new Catalogue(rules, parseCups(typed.trim() || String(cups)));
      dispatch({ type: 'changed', listing: { ...listing, catalogue } });
    },
  });
}

const pagesOf = ({ result }: State) => [VERDICT, ...(result?.faults.keys() ?? [])];

function keys(state: State): KeyTable<State, Action> {
  const { listing, result, page, selected } = state;
  const faults = result?.faults.get(page);
  const turn = pageKey(pagesOf(state), state);
  const { copy, save, copyAs } = captureKeys(result && captureOf('verdict', result.report));
  return [
    faults ? listKey(faults.shown.length) : SCROLL,
    withSubject(
      faults?.shown.at(selected),
      { keys: [], does: 'replay', about: 'Step through this game', button: 'Replay' },
      ({ game }, shell) => shell.open({ screen: 'replay', catalogue: listing.catalogue, ...game }),
    ),
    {
      ...turn,
      update: (_, key, rows) => ({ ...(turn.update?.(state, key, rows) ?? state), selected: 0 }),
    },
    {
      keys: [],
      does: 'check again',
      about: 'Read the file again',
      button: 'Check again',
      run: ({ dispatch }) => dispatch({ type: 'changed', listing: { ...listing } }),
    },
    {
      keys: [],
      does: 'set cups',
      about: 'Check it for another number of cups',
      button: 'Cups',
      run: askForCups,
    },
    copy,
    save,
    copyAs,
    ...USUAL,
  ];
}

export const listingScreen: Screen<Listing, State, Action> = {
  open: (listing) => ({ listing, page: VERDICT, selected: 0 }),
  reduce,
  keys,
  heading: (state) => ({
    title: titleOf(state.listing.catalogue, ' · '),
    status: <Tabs names={pagesOf(state)} current={state.page} />,
  }),
  explain: ({ listing }) => rulesInWords(listing.catalogue.rules),
  View,
};

function View({ state: { listing, result, page, selected }, dispatch }: ViewProps<State, Action>) {
  const faults = result?.faults.get(page);
  if (faults) return <FaultList faults={faults} selected={selected} />;
  return (
    <Panel title={printable(basename(listing.file))} {...FILL}>
      {result ? (
        <Reports reports={[result.report]} />
      ) : (
        <Task
          begin={checkOrProblem}
          subject={listing}
          onDone={(verdict) => dispatch({ type: 'checked', verdict })}
        >
          Checking the listing…
        </Task>
      )}
    </Panel>
  );
}

function FaultList({ faults: { title, shown }, selected }: { faults: Faults; selected: number }) {
  const { width, height } = useShell().size;
  const { place, text, reason } = shown[selected];
  const placeWidth = widest(shown.map((fault) => fault.place));
  const visible = inView(selected, shown.length, height);
  const texts = shortenedApart(
    visible.map((at) => shown[at].text),
    width - placeWidth - 8,
  );
  return (
    <>
      <Panel title={`${grouped(selected + 1)} of ${title}`} {...FILL}>
        <List count={shown.length} selected={selected}>
          {(at) => `${pad(shown[at].place, placeWidth)}  ${texts[at - visible[0]]}`}
        </List>
      </Panel>
      <Panel title={capitalized(place)} height={height >= 20 ? 6 : 3}>
        <Paragraph {...tone.loss}>{reason}</Paragraph>
        <Paragraph>{text}</Paragraph>
      </Panel>
    </>
  );
}
