import { messageOf } from '#domain/errors.js';
import { printable } from '#domain/words.js';
import { localTime } from '#report/time.js';
import { captureKeys, type Capturable } from '#ui/capture.js';
import { FILL, Panel } from '#ui/components/layout.js';
import { Paragraph } from '#ui/components/text.js';
import { REMOVE, SCROLL, USUAL, withSubject } from '#ui/keys.js';
import { listKey } from '#ui/parts/list.js';
import { pageKey, Tabs } from '#ui/parts/pages.js';
import { captureOf } from '#ui/parts/report.js';
import type { Route, Services } from '#ui/routes.js';
import type { KeyContext, KeyTable, Screen, ViewProps } from '#ui/screen.js';
import { resumeMatch } from '#features/play/components/index.js';
import { whyNotResumable } from '#features/play/model/index.js';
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
    choices: [{ label: 'No, keep it' }, { label: 'Yes, remove it', run: remove }],
  });
}

function capturable(state: State): Capturable | undefined {
  const { page, totals } = state;
  const match = selectedMatch(state);
  if (match) return summaryOf(match);
  if (page === 'Matches' || !totals) return undefined;
  if (page === 'Lifetime') return captureOf('lifetime', totals.lifetime);
  return {
    name: 'latest',
    formats: ['text', 'markdown'],
    write: (format) => formatSummaries(totals.latest, format === 'markdown' ? format : 'text'),
  };
}

const hasMatches = ({ archive }: State) => archive.ids.length > 0;
const isOnList = (state: State) => state.page === 'Matches';

function keys(state: State): KeyTable<State, Action> {
  if (!hasMatches(state)) return USUAL;
  const match = selectedMatch(state);
  const { copy, save, copyAs } = captureKeys(capturable(state));
  const turn = pageKey(PAGES, state);
  if (!isOnList(state)) return [SCROLL, copy, save, turn, copyAs, ...USUAL];
  return [
    listKey(state.archive.ids.length),
    withSubject(
      match,
      { keys: [], does: 'open', about: 'Open the summary', button: 'Open' },
      (record, shell) => shell.open({ screen: 'summary', record }),
    ),
    withSubject(
      match && !whyNotResumable(match) ? match : undefined,
      { keys: [], does: 'resume', about: 'Go on with this match', button: 'Resume' },
      ({ id }, shell) => resumeMatch(shell, id),
    ),
    copy,
    save,
    turn,
    copyAs,
    { ...REMOVE, about: 'Remove this match', run: confirmRemoval },
    ...USUAL,
  ];
}

export const historyScreen: Screen<Route<'history'>, State, Action> = {
  open: (_, services) => ({ archive: openArchive(services), page: PAGES[0], selected: 0 }),
  refresh: (state, services) => reduce(state, { type: 'reopened', archive: openArchive(services) }),
  reduce,
  keys,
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
