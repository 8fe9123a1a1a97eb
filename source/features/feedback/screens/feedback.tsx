import { messageOf } from '#domain/errors.js';
import { cannotOpen } from '#domain/stored.js';
import { QUESTIONS, withDecision, type Response } from '#domain/studier.js';
import { escapeControls, printable } from '#domain/words.js';
import { localTime } from '#report/time.js';
import { FILL, Panel, Stack } from '#ui/components/layout.js';
import { List } from '#ui/components/list.js';
import { Line, Paragraph } from '#ui/components/text.js';
import { BACK, CHOOSE, cycleIndex, HELP, MOVE, QUIT } from '#ui/keys.js';
import type { Form, Route, Services } from '#ui/routes.js';
import type { KeyContext, KeyTable, Pressed, Screen, ViewProps } from '#ui/screen.js';
import { useShell } from '#ui/shell.js';
import { tone } from '#ui/theme.js';
import type { SavedResponse } from '../store.js';

const INTRODUCTION =
  'Everything is optional, and stays on this machine. Open a response to add a decision to each answer. "throwdown feedback" prints them all.';

interface State {
  /** The newest first. They follow the row that opens a blank form. */
  readonly responses: readonly SavedResponse[];
  readonly trouble: string;
  readonly selected: number;
}
type Action = Pressed<'move'>;

function load({ feedback }: Services): Omit<State, 'selected'> {
  try {
    const { responses, unreadable } = feedback.all();
    return { responses: responses.toReversed(), trouble: unreadable.map(cannotOpen).join(' ') };
  } catch (error) {
    return { responses: [], trouble: messageOf(error) };
  }
}

const nameOf = ({ response }: SavedResponse) => printable(response.who) || 'Anonymous';

function questionnaire({ keeper, feedback }: Services): Form {
  const games = keeper.list().map(({ name }) => name);
  return {
    title: 'How did it go?',
    blanks: [
      { question: 'Your name or ID (optional)', initial: '' },
      { question: 'Which game did you try?', initial: '', choices: ['', ...games] },
      ...QUESTIONS.map(({ text, choices }) => ({
        question: text,
        initial: '',
        choices: choices && ['', ...choices],
      })),
    ],
    save([who, game, ...answers]) {
      feedback.add({ who, game, answers });
      return 'Thank you! Your answers are saved.';
    },
  };
}

function decisionsOn(saved: SavedResponse, { feedback }: Services): Form {
  const blanks = saved.response.answers.map(({ question, answer, decision }) => ({
    question: printable(question),
    note: printable(answer) || '(no answer)',
    initial: escapeControls(decision),
  }));
  return {
    title: `${nameOf(saved)}: type a decision beneath each answer`,
    blanks,
    save(decisions) {
      let notice = 'Your decisions are saved.';
      function merge(response: Response, decision: string, at: number): Response {
        if (decision === blanks[at].initial) return response;
        const stored = response.answers[at].decision;
        const isConflict = !['', saved.response.answers[at].decision, decision].includes(stored);
        if (isConflict) notice = 'A decision was changed elsewhere meanwhile, so both are saved.';
        return withDecision(response, at, isConflict ? `${stored} / ${decision}` : decision);
      }
      feedback.update(saved.id, (response) => decisions.reduce(merge, response));
      return notice;
    },
  };
}

function openForm({ state: { responses, selected }, shell }: KeyContext<State, Action>): void {
  const { services } = shell;
  const form = selected ? decisionsOn(responses[selected - 1], services) : questionnaire(services);
  shell.open({ screen: 'form', ...form });
}

const KEYS: KeyTable<State, Action> = [
  { ...MOVE, action: 'move' },
  { ...CHOOSE, run: openForm },
  HELP,
  BACK,
  QUIT,
];

export const feedbackScreen: Screen<Route<'feedback'>, State, Action> = {
  open: (_, services) => ({ ...load(services), selected: 0 }),
  refresh({ selected }, services) {
    const loaded = load(services);
    return { ...loaded, selected: Math.min(selected, loaded.responses.length) };
  },
  reduce: (state, { key, page }) => ({
    ...state,
    selected: cycleIndex(state.selected, key, state.responses.length + 1, page),
  }),
  keys: () => KEYS,
  heading: ({ trouble }) => ({ title: 'Feedback', warning: trouble }),
  View,
};

function View({ state: { responses, selected } }: ViewProps<State, Action>) {
  const describe = (saved: SavedResponse) =>
    [localTime(saved.response.recorded), nameOf(saved), printable(saved.response.game)].join('  ');
  const { height } = useShell().size;
  const pointed = selected > 0 ? responses[selected - 1] : undefined;
  const answers =
    pointed?.response.answers ?? QUESTIONS.map(({ text }) => ({ question: text, answer: '' }));
  return (
    <>
      <Panel title="The study" {...FILL}>
        {height > 15 && (
          <Paragraph {...tone.quiet} gap={1}>
            {INTRODUCTION}
          </Paragraph>
        )}
        <List count={responses.length + 1} selected={selected}>
          {(at) => (at === 0 ? 'Fill in the form' : describe(responses[at - 1]))}
        </List>
      </Panel>
      {height >= 24 && (
        <Panel title={pointed ? nameOf(pointed) : 'The questions'} height="60%">
          <Stack {...FILL} justifyContent="space-around">
            {answers.map(({ question, answer }, at) => (
              <Stack key={at}>
                <Line bold>{printable(question)}</Line>
                {answer !== '' && <Line {...tone.accent}>{printable(answer)}</Line>}
              </Stack>
            ))}
          </Stack>
        </Panel>
      )}
    </>
  );
}
