// Check a summary table, from a paste or a file.
import { basename, resolve } from 'node:path';
import { FILL, Panel } from '#ui/components/layout.js';
import { Paragraphs } from '#ui/components/text.js';
import { USUAL } from '#ui/keys.js';
import type { Route } from '#ui/routes.js';
import type { KeyTable, Screen, ShellApi } from '#ui/screen.js';
import { ExampleTable } from '../components/example.js';
import type { TableVerdict } from '../model/tables/verify.js';
import { HOW_TABLES_LOOK, tablesReport } from '../report/tables.js';
import { gamesIn, verifyFile, verifyText } from '../tables.js';

const HEADING = 'Check a summary table';

/** The panel has the file's name, so the verdicts need only their lines. */
function routeTo(subject: string, verdicts: readonly TableVerdict[]): Route {
  const report = tablesReport(verdicts.map((verdict) => ({ ...verdict, file: '' })));
  return { screen: 'verdict', heading: HEADING, subject, result: { report } };
}

const gamesOf = ({ services }: ShellApi) => gamesIn(services.keeper);

const KEYS: KeyTable<object> = [
  {
    keys: ['paste'],
    does: 'check',
    about: 'Paste a text to check its tables',
    isTyped: true,
    run: ({ shell, key }) =>
      shell.open(routeTo('What you pasted', verifyText('', key.text, gamesOf(shell)))),
  },
  {
    keys: [],
    does: 'open file',
    about: 'Check the tables in a file',
    button: 'Open a file…',
    run: ({ shell }) =>
      shell.open({
        screen: 'filePicker',
        title: 'A text with summary tables',
        routeFor: async (path) =>
          routeTo(basename(path), await verifyFile(resolve(path), gamesOf(shell))),
      }),
  },
  ...USUAL,
];

export const tablesScreen: Screen<Route<'tables'>, object> = {
  open: () => ({}),
  keys: () => KEYS,
  heading: () => ({ title: HEADING }),
  explain: () => [
    HOW_TABLES_LOOK,
    "It is right if every cell has the sign of its pair's outcome, ties are 0, the totals add up, and the cells hold all the rounds.",
  ],
  View: () => (
    <Panel title="Paste a table" {...FILL}>
      <Paragraphs
        texts={[
          'Paste your tables here, or open a file. Other text around them does no harm. A table looks like this:',
        ]}
      />
      <ExampleTable />
    </Panel>
  ),
};
