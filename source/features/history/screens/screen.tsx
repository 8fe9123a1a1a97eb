import { messageOf } from '#domain/errors.js';
import { printable } from '#domain/words.js';
import { localTime } from '#report/time.js';
import { captureKeys, type Capturable } from '#ui/capture.js';
import { FILL, Panel } from '#ui/components/layout.js';
import { Paragraph, Tabs } from '#ui/components/text.js';
import { ACTIONS, BACK, HELP, MOVE, QUIT, SCROLL, withSubject } from '#ui/keys.js';
import type { Route, Services } from '#ui/routes.js';
import type { KeyContext, KeyTable, Screen, ViewProps } from '#ui/screen.js';
import { resumeMatch } from '#features/play/components/index.js';
import { whyNotResumable, type SavedMatch } from '#features/play/model/index.js';
import { formatSummaries, summaryOf } from '#features/play/report/index.js';
import { resultOf } from '../report.js';
import { MatchList } from './match-list.js';
import { PAGES, reduce, selectedMatch, type Action, type Archive, type State } from './state.js';
import { Totals } from './totals.js';

type Context = KeyContext<State, Action>;

/** The ids now, and each match when it is first asked for, so that any number opens at once. */
function openArchive({ matches }: Services): Archive {
  const readings = new Map<string, ReturnType<Archive['read']>>();
  const read = (id: string) => {
    const reading = readings.get(id) ?? matches.read(id);
    readings.set(id, reading);
    return reading;
  };
  try {
    return { ids: matches.ids(), read };
  } catch (error) {
    return { ids: [], read, trouble: messageOf(error) };
  }
}

function confirmRemoval({ state, shell, dispatch }: Context): void {
  const id = state.archive.ids[state.selected];
  const match = selectedMatch(state);
  function remove() {
    shell.services.matches.remove(id);
    dispatch({ type: 'reopened', archive: openArchive(shell.services) });
  }
  shell.ask({
    title: 'Remove this match for good?',
    text: match
      ? `${match.setup.game.name}, ${localTime(match.started)}, ${resultOf(match)}.`
      : printable(id),
    choices: [
      { label: 'No, keep it', shortcut: 'n' },
      { label: 'Yes, remove it', shortcut: 'y', run: remove },
    ],
  });
}

function capturable(state: State): Capturable | undefined {
  const { page, lifetime } = state;
  const match = selectedMatch(state);
  if (match) return summaryOf(match);
  if (page !== 'Latest tables' || !lifetime) return undefined;
  return {
    name: 'latest',
    formats: ['text', 'markdown'],
    write: (format) => formatSummaries(lifetime.latest, format === 'markdown' ? format : 'text'),
  };
}

function resumable(state: State): SavedMatch | undefined {
  const match = selectedMatch(state);
  return match && !whyNotResumable(match) ? match : undefined;
}

const hasMatches = ({ archive }: State) => archive.ids.length > 0;
const isOnList = (state: State) => hasMatches(state) && state.page === 'Matches';

export const HISTORY_KEYS: KeyTable<State, Action> = [
  { ...ACTIONS, when: hasMatches },
  {
    keys: ['left', 'right', 'tab', 'shift+tab'],
    label: '←→',
    does: 'page',
    about: 'Matches, lifetime results, or the latest table of each game',
    when: hasMatches,
    action: 'page',
  },
  withSubject(
    selectedMatch,
    { keys: ['o'], does: 'open', about: 'Open the summary', listed: true },
    (record, shell) => shell.open({ screen: 'summary', record }),
  ),
  withSubject(
    resumable,
    { keys: ['r'], does: 'resume', about: 'Resume', listed: true },
    ({ id }, shell) => resumeMatch(shell, id),
  ),
  ...Object.values(captureKeys(capturable)),
  {
    keys: ['d', 'delete'],
    label: 'd',
    does: 'remove',
    about: 'Remove',
    listed: true,
    when: isOnList,
    run: confirmRemoval,
  },
  { ...MOVE, when: isOnList, action: 'move' },
  { ...SCROLL, label: '↑↓', does: 'scroll', when: ({ page }) => page !== 'Matches' },
  HELP,
  BACK,
  QUIT,
];

export const historyScreen: Screen<Route<'history'>, State, Action> = {
  open: (_, services) => ({ archive: openArchive(services), page: PAGES[0], selected: 0 }),
  refresh: (state, services) => reduce(state, { type: 'reopened', archive: openArchive(services) }),
  reduce,
  keys: () => HISTORY_KEYS,
  heading: (state) => ({
    title: 'History',
    status: hasMatches(state) && <Tabs names={PAGES} current={state.page} />,
  }),
  View,
};

function View(props: ViewProps<State, Action>) {
  const { state } = props;
  if (hasMatches(state)) return isOnList(state) ? <MatchList {...state} /> : <Totals {...props} />;
  return (
    <Panel title="Matches" {...FILL}>
      <Paragraph>
        {state.archive.trouble ??
          'No match has been saved yet. Play one: every throw is kept as it is made.'}
      </Paragraph>
    </Panel>
  );
}
