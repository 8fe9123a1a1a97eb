// A program's listing, checked: the verdict, and a page for each kind of game that is wrong.
import { basename } from 'node:path';
import { InputError } from '#domain/errors.js';
import { Catalogue } from '#domain/pong/catalogue.js';
import type { PongGame } from '#domain/pong/game.js';
import { writeGame } from '#domain/pong/notation.js';
import { counted, quoted } from '#domain/words.js';
import { Task } from '#ui/components/text.js';
import type { Route } from '#ui/routes.js';
import type { KeyContext, Screen, ShellApi, ViewProps } from '#ui/screen.js';
import { orProblem } from '#ui/task.js';
import { parseCups } from '../commands/options.js';
import {
  AT_VERDICT,
  CHECK_AGAIN,
  checkedKeys,
  CheckedPages,
  checkedTabs,
  SET_CUPS,
  type CheckedState,
} from '../components/checked.js';
import { guessCups, looksLikeListing } from '../model/verify/sample.js';
import { Verifier, type Verdict } from '../model/verify/verify.js';
import { readListing } from '../read-listing.js';
import { faultsIn } from '../report/faults.js';
import { titleOf } from '../report/title.js';
import { verdictReport } from '../report/verdict.js';
import { rulesInWords } from './settings.js';

/** Of each kind. The verdict counts them all. */
const MOST_LISTED = 1000;

export interface Listing {
  readonly file: string;
  readonly catalogue: Catalogue;
}

interface State extends CheckedState {
  readonly listing: Listing;
}
type Action =
  | { readonly type: 'checked'; readonly verdict: Verdict | InputError }
  | { readonly type: 'changed'; readonly listing: Listing };

/** Listing other cups than were asked for is a common bug, so a guess never replaces them unasked. */
export function pickListing(shell: ShellApi, rules: PongGame, cups: number): void {
  function routeFor(file: string): Route {
    if (/\.(java|zip)$/i.test(file)) return { screen: 'program', file, rules, cups };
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
  shell.open({ screen: 'filePicker', title: 'Your Java file, or a listing', routeFor });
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
  if (action.type === 'changed') return { listing: action.listing, ...AT_VERDICT };
  const { verdict } = action;
  const state = { listing, ...AT_VERDICT };
  if (verdict instanceof InputError)
    return { ...state, result: { report: { sections: [verdict.message] } } };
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

export const listingScreen: Screen<Listing, State, Action> = {
  open: (listing) => ({ listing, ...AT_VERDICT }),
  reduce,
  keys: (state) =>
    checkedKeys<State, Action>(state, [
      {
        ...CHECK_AGAIN,
        run: ({ dispatch }) => dispatch({ type: 'changed', listing: { ...state.listing } }),
      },
      { ...SET_CUPS, run: askForCups },
    ]),
  heading: (state) => ({
    title: titleOf(state.listing.catalogue, ' · '),
    status: checkedTabs(state),
  }),
  explain: ({ listing }) => rulesInWords(listing.catalogue.rules),
  View,
};

function View({ state, dispatch }: ViewProps<State, Action>) {
  return (
    <CheckedPages title={basename(state.listing.file)} state={state}>
      <Task
        begin={checkOrProblem}
        subject={state.listing}
        onDone={(verdict) => dispatch({ type: 'checked', verdict })}
      >
        Checking the listing…
      </Task>
    </CheckedPages>
  );
}
