// A class while it is marked and after: a row for each student, and Enter for their page.
import { Text } from 'ink';
import { useMemo } from 'react';
import { counted, grouped, printable } from '#domain/words.js';
import { pad, shortened, shortenedApart, widest } from '#report/columns.js';
import { expanded } from '#platform/paths.js';
import { captureKeys } from '#ui/capture.js';
import { FILL, Panel, Row, Stack } from '#ui/components/layout.js';
import { Line, Paragraph, ProgressBar } from '#ui/components/text.js';
import { useShell } from '#ui/context.js';
import { BACK, HELP, QUIT, withSubject } from '#ui/keys.js';
import { Label, List, listKey, POINTER_WIDTH } from '#ui/parts/list.js';
import type { Route } from '#ui/routes.js';
import type { KeyTable, Screen, ShellApi, ViewProps } from '#ui/screen.js';
import { tone } from '#ui/theme.js';
import { SHEET_FORMATS, type SheetFormat } from '../report/marksheet.js';
import { nameAndId } from '../report/students.js';
import { useProgress, type Progress } from './marking.js';

const PAGES_FOLDER = 'feedback';

interface State extends Progress, Omit<Route<'class'>, 'screen'> {
  readonly selected: number;
}
interface Action {
  readonly type: 'marked';
  readonly progress: Progress;
}

function askForFolder({ writePages }: NonNullable<Progress['finished']>, shell: ShellApi): void {
  shell.open({
    screen: 'form',
    title: 'Feedback pages',
    blanks: [
      {
        question: 'In which folder?',
        note: 'Each student gets a Markdown file.',
        example: PAGES_FOLDER,
      },
    ],
    save([typed]) {
      const folder = typed.trim() || PAGES_FOLDER;
      writePages(expanded(folder));
      shell.notify(`Saved the pages in ${printable(folder)}`);
    },
  });
}

function askToLeave(shell: ShellApi, isFinished: boolean): void {
  shell.ask({
    title: 'Leave this class?',
    text: isFinished
      ? 'Only what you have saved is kept.'
      : 'The marking stops, and nothing is kept.',
    choices: [{ label: 'Leave', run: () => shell.back() }, { label: 'Stay' }],
  });
}

function keys({ marking, rows, finished, selected }: State): KeyTable<State, Action> {
  const { copy, save, copyAs } = captureKeys<SheetFormat>(
    finished && { name: 'marks', formats: SHEET_FORMATS, write: finished.write },
  );
  return [
    listKey(rows.length),
    withSubject(
      rows[selected],
      { keys: [], does: 'open', about: "Open the student's page", button: 'Open' },
      (row, shell) =>
        shell.open({
          screen: 'verdict',
          heading: 'Grade a class',
          subject: marking.title,
          result: row.open(),
        }),
    ),
    save,
    withSubject(
      finished,
      { keys: [], does: 'save pages', about: 'Save a page for each student', button: 'Save pages' },
      askForFolder,
    ),
    copy,
    copyAs,
    QUIT,
    HELP,
    {
      ...BACK,
      run: ({ shell }) =>
        rows.some(Boolean) ? askToLeave(shell, finished !== undefined) : shell.back(),
    },
  ];
}

export const classScreen: Screen<Route<'class'>, State, Action> = {
  open: (route) => ({ ...route, rows: route.marking.authors.map(() => undefined), selected: 0 }),
  close: ({ marking }) => marking.stop(),
  reduce: (state, { progress }) => ({ ...state, ...progress }),
  keys,
  heading: ({ marking, warning }) => ({
    title: printable(marking.title),
    warning,
    status: counted(marking.authors.length, 'submission'),
  }),
  explain: () => [
    'Save keeps the marks of the whole class. As CSV they open in a spreadsheet, with the ids that the export gives.',
  ],
  View,
};

function View({ state, dispatch }: ViewProps<State, Action>) {
  const { marking, rows, selected, trouble } = state;
  useProgress(marking, (progress) => dispatch({ type: 'marked', progress }));
  const { width, height } = useShell().size;
  const author = marking.authors[selected];
  if (trouble && !rows.some(Boolean)) {
    return (
      <Panel title="Nobody was marked" {...FILL}>
        <Paragraph>{trouble}</Paragraph>
      </Panel>
    );
  }
  return (
    <>
      <Banner state={state} />
      <Panel title="Students" {...FILL}>
        <Students state={state} width={width - 4 - POINTER_WIDTH} />
      </Panel>
      {height >= 20 && (
        <Panel title={printable(nameAndId(author))} height={5}>
          <Paragraph>
            {printable(
              [
                rows[selected]?.comment ?? 'Not marked yet.',
                ...(rows[selected] ?? author).notes,
              ].join(' '),
            )}
          </Paragraph>
        </Panel>
      )}
    </>
  );
}

function Banner({ state: { rows, finished, trouble } }: { readonly state: State }) {
  const marked = rows.filter(Boolean).length;
  const words = trouble ?? finished?.summary;
  return (
    <Row paddingX={1} columnGap={2}>
      {words === undefined && (
        <Stack {...FILL}>
          <ProgressBar share={marked / rows.length} />
        </Stack>
      )}
      <Line {...(trouble ? tone.loss : tone.strong)}>
        {words ?? `${grouped(marked)} of ${grouped(rows.length)} marked`}
      </Line>
    </Row>
  );
}

function Students({ state: { marking, rows, selected }, width }: { state: State; width: number }) {
  const scoreWidth = widest(rows.map((row) => row?.score ?? ''));
  const room = width < 50 ? width - scoreWidth - 4 : Math.floor(width / 3);
  const { authors } = marking;
  const names = useMemo(() => {
    const hasNamesakes = new Set(authors.map(({ name }) => name)).size < authors.length;
    return shortenedApart(
      authors.map((author) => printable(hasNamesakes ? nameAndId(author) : author.name)),
      room,
    );
  }, [authors, room]);
  const nameWidth = widest(names);
  const rest = width - nameWidth - scoreWidth - 6;
  return (
    <List count={rows.length} selected={selected}>
      {(at, isSelected) => {
        const row = rows[at];
        return (
          <>
            <Text {...(row ? (row.passes ? tone.win : tone.loss) : tone.quiet)}>
              {row ? (row.passes ? '✓' : '✗') : '·'}{' '}
            </Text>
            <Label isSelected={isSelected}>
              {`${pad(names[at], nameWidth)}  ${pad(row?.score ?? '', scoreWidth, 'right')}`}
            </Label>
            {row && rest > 8 && (
              <Text {...tone.quiet}>{`  ${shortened(printable(row.comment), rest)}`}</Text>
            )}
          </>
        );
      }}
    </List>
  );
}
