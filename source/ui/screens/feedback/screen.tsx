import { useState, type ReactNode } from 'react';
import { messageOf } from '../../../domain/errors.js';
import { cannotOpen } from '../../../domain/stored.js';
import { QUESTIONS } from '../../../domain/studier.js';
import { printable } from '../../../domain/words.js';
import { localTime } from '../../../format/history.js';
import type { FeedbackStore, SavedResponse } from '../../../platform/feedback.js';
import { useArea } from '../../components/area.js';
import { Lines } from '../../components/lines.js';
import { Menu } from '../../components/menu.js';
import { Panel } from '../../components/panel.js';
import { Region } from '../../components/region.js';
import { Screen } from '../../components/screen.js';
import { paragraph } from '../../drawing/text.js';
import { moved } from '../../input/key-table.js';
import { useShell } from '../../shell.js';
import { theme } from '../../theme.js';
import { FormScreen } from './form.js';
import { FEEDBACK_KEYS } from './keys.js';

const INTRODUCTION =
  'Everything is optional, and stays on this machine. Open a response to add a decision to each answer. "throwdown feedback" prints them all.';

function load(store: FeedbackStore) {
  try {
    const { responses, unreadable } = store.all();
    return { responses: responses.toReversed(), trouble: unreadable.map(cannotOpen).join(' ') };
  } catch (error) {
    return { responses: [], trouble: messageOf(error) };
  }
}

const nameOf = ({ response }: SavedResponse) => printable(response.who) || 'Anonymous';

export function FeedbackScreen() {
  const { services, keyboard, notify, back } = useShell();
  const [{ responses, trouble }, setLoaded] = useState(() => load(services.feedback));
  const [selected, select] = useState(0);
  const [opened, setOpened] = useState(false);
  const cancel = () => setOpened(false);
  function saved(message: string) {
    setLoaded(load(services.feedback));
    setOpened(false);
    notify(message);
  }

  if (opened && selected === 0) {
    const games = services.keeper.list().map(({ name }) => name);
    const blanks = [
      { question: 'Your name or ID (optional)', initial: '' },
      { question: 'Which game did you try?', initial: '', choices: ['', ...games] },
      ...QUESTIONS.map(({ text, choices }) => ({
        question: text,
        initial: '',
        choices: choices && ['', ...choices],
      })),
    ];
    const save = ([who, game, ...answers]: string[]) => {
      services.feedback.add({ who, game, answers });
      saved('Thank you! Your answers are saved.');
    };
    return <FormScreen title="How did it go?" {...{ blanks, save, cancel }} />;
  }

  if (opened) {
    const { id, response } = responses[selected - 1];
    const blanks = response.answers.map(({ question, answer, decision }) => ({
      question: printable(question),
      note: printable(answer) || '(no answer)',
      initial: printable(decision),
    }));
    const save = (decisions: string[]) => {
      decisions.forEach((decision, at) => {
        if (decision !== blanks[at].initial) services.feedback.decide(id, at, decision);
      });
      saved('Your decisions are saved.');
    };
    const title = `${nameOf(responses[selected - 1])}: type a decision beneath each answer`;
    return <FormScreen {...{ title, blanks, save, cancel }} />;
  }

  const labels = responses.map(
    (saved) =>
      `${localTime(saved.response.recorded)}  ${nameOf(saved)}  ${printable(saved.response.game)}`,
  );
  const { forward } = keyboard;
  return (
    <Screen
      title="Feedback"
      warning={trouble}
      keys={FEEDBACK_KEYS}
      on={{
        move: forward,
        leap: (key) => select(moved(selected, key, labels.length + 1, Infinity)),
        choose: forward,
        back,
      }}
    >
      <Panel title="The study">
        <Introduced>
          <Menu
            labels={['Fill in the form', ...labels]}
            selected={selected}
            onMove={select}
            onChoose={() => setOpened(true)}
          />
        </Introduced>
      </Panel>
    </Screen>
  );
}

function Introduced({ children }: { readonly children: ReactNode }) {
  const { width, height } = useArea();
  const above = [...paragraph(INTRODUCTION, width, theme.quiet), ''].slice(
    0,
    Math.max(0, height - 3),
  );
  return (
    <>
      <Lines of={above} />
      <Region height={height - above.length}>{children}</Region>
    </>
  );
}
