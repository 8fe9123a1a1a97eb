import { messageOf } from '#domain/errors.js';
import { cannotOpen } from '#domain/stored.js';
import { QUESTIONS, withDecision, type Response } from '#domain/studier.js';
import { escapeControls, printable } from '#domain/words.js';
import { localTime } from '#report/time.js';
import { FILL, Panel, Stack } from '#ui/components/layout.js';
import { Line, Paragraph } from '#ui/components/text.js';
import { useShell } from '#ui/context.js';
import { CHOOSE, USUAL } from '#ui/keys.js';
import { List, listKey } from '#ui/parts/list.js';
import type { Form, Route, Services } from '#ui/routes.js';
import type { KeyContext, Screen, ShellApi, ViewProps } from '#ui/screen.js';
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

function load({ feedback }: Services): Omit<State, 'selected'> {
  try {
    const { responses, unreadable } = feedback.all();
    return { responses: responses.toReversed(), trouble: unreadable.map(cannotOpen).join(' ') };
  } catch (error) {
    return { responses: [], trouble: messageOf(error) };
  }
}

const nameOf = ({ response }: SavedResponse) => printable(response.who) || 'Anonymous';

function questionnaire(shell: ShellApi): Form {
  const { keeper, feedback } = shell.services;
  const games = keeper.list().map(({ name }) => name);
  return {
    title: 'How did it go?',
    blanks: [
      { question: 'Your name or ID (optional)' },
      { question: 'Which game did you try?', choices: ['', ...games] },
      ...QUESTIONS.map(({ text, choices }) => ({
        question: text,
        choices: choices && ['', ...choices],
      })),
    ],
    save([who, game, ...answers]) {
      feedback.add({ who, game, answers });
      shell.notify('Thank you! Your answers are saved.');
    },
  };
}

function decisionsOn(saved: SavedResponse, shell: ShellApi): Form {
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
      shell.services.feedback.update(saved.id, (response) => decisions.reduce(merge, response));
      shell.notify(notice);
    },
  };
}

function openForm({ state: { responses, selected }, shell }: KeyContext<State>): void {
  const form = selected ? decisionsOn(responses[selected - 1], shell) : questionnaire(shell);
  shell.open({ screen: 'form', ...form });
}

export const feedbackScreen: Screen<Route<'feedback'>, State> = {
  open: (_, services) => ({ ...load(services), selected: 0 }),
  refresh({ selected }, services) {
    const loaded = load(services);
    return { ...loaded, selected: Math.min(selected, loaded.responses.length) };
  },
  keys: ({ responses }) => [listKey(responses.length + 1), { ...CHOOSE, run: openForm }, ...USUAL],
  heading: ({ trouble }) => ({ title: 'Feedback', warning: trouble }),
  View,
};

function View({ state: { responses, selected } }: ViewProps<State>) {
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
