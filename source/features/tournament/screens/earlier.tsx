// The tournaments that are kept in the data folder, and the way to any other results file.
import { basename } from 'node:path';
import { shortName } from '#domain/about.js';
import { InputError, messageOf } from '#domain/errors.js';
import { counted, printable } from '#domain/words.js';
import { localTime } from '#report/time.js';
import { finishInTurns } from '#platform/event-loop.js';
import { Paragraph, Paragraphs } from '#ui/components/text.js';
import { brokenItem, menuScreenOf, type MenuItem } from '#ui/parts/menu.js';
import type { Route } from '#ui/routes.js';
import { orProblem, useTask } from '#ui/task.js';
import { tone } from '#ui/theme.js';
import { standingsOf } from '../model/standings.js';
import { disqualifiedInWords, verdict } from '../report/verdict.js';
import { tournamentTerms } from '../report/words.js';
import { firstHeaderIn, noTournamentIn, readResults } from '../results-reader.js';
import { withNames } from './names.js';

async function standingsIn(path: string): Promise<Route> {
  return { screen: 'standings', kept: { path, ledger: await finishInTurns(readResults([path])) } };
}

function itemFor(path: string): MenuItem<never> {
  try {
    const header = firstHeaderIn(path);
    if (!header) throw noTournamentIn(path);
    return {
      label: `${localTime(header.started)}  ${shortName(header.game)}`,
      title: header.game.name,
      texts: [],
      preview: <Preview path={path} />,
      choose: async ({ shell }) => shell.open(await standingsIn(path)),
    };
  } catch (error) {
    const name = printable(basename(path));
    return brokenItem(name, name, messageOf(error));
  }
}

const read = (path: string) => orProblem(readResults([path]));

function Preview({ path }: { readonly path: string }) {
  const { result } = useTask(read, path);
  if (!result) return null;
  if (result instanceof InputError) return <Paragraph {...tone.loss}>{result.message}</Paragraph>;
  const standings = withNames(standingsOf(result.results));
  const { rows, played, total } = standings;
  const texts = [
    tournamentTerms(standings),
    played === total ? verdict(standings) : 'Open it to go on.',
    disqualifiedInWords(standings) ?? [],
    `${counted(rows.length, 'player')}: ${printable(rows.map(({ name }) => name).join(', '))}.`,
  ];
  return <Paragraphs texts={texts.flat()} />;
}

const ANY_FILE: MenuItem<never> = {
  label: 'A results file…',
  texts: [
    'Open a file that "throwdown tournament --results" wrote, to see its standings and replay its matches.',
    'Every tournament that is started here is kept, and is listed above.',
  ],
  isApart: true,
  choose: ({ shell }) =>
    shell.open({ screen: 'filePicker', title: 'Open a results file', routeFor: standingsIn }),
};

export const earlierScreen = menuScreenOf<Route<'tournaments'>>({
  itemsOf: (_, { tournaments }) => [...tournaments.files().map(itemFor), ANY_FILE],
  heading: 'Tournament',
  title: () => 'Earlier tournaments',
});
