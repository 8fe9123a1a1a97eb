import { MAIN_THINKER_IDS } from '#domain/gestures/thinkers/thinker.js';
import { QUESTIONS } from '#domain/studier.js';
import { Diagram } from '#ui/components/illustration.js';
import { Faces } from '#ui/components/pictures.js';
import { Paragraph } from '#ui/components/text.js';
import { menuScreenOf } from '#ui/parts/menu.js';
import type { Route, Services } from '#ui/routes.js';
import { tone } from '#ui/theme.js';
import { ExampleTable } from '#features/grading/components/index.js';
import { gamesIn, type Item } from './games.js';

const opening = (
  screen: 'workshop' | 'tournament' | 'grading' | 'tables' | 'feedback',
): Pick<Item, 'choose'> => ({
  choose: ({ shell }) => shell.open({ screen }),
});

export function toolItems({ keeper }: Services): (Item & { readonly purpose: string })[] {
  const example = gamesIn(undefined, keeper).at(-1);
  return [
    {
      label: 'Workshop',
      purpose: 'invent a game',
      texts: [
        'Invent a game, or change one. Take advice on its balance, try it at once, and keep it under More games.',
      ],
      preview: example && <Diagram game={example} />,
      ...opening('workshop'),
    },
    {
      label: 'Tournament',
      purpose: 'find the best bot',
      texts: [
        'Whose bot is best? Let the Thinkers play each other, and programs of your own.',
        'A bot takes three lines in any language, and those written for Kaggle, freeCodeCamp and rpscontest run as they are.',
      ],
      preview: <Faces of={MAIN_THINKER_IDS} />,
      ...opening('tournament'),
    },
    {
      label: 'Grade a class',
      purpose: 'mark an export',
      texts: [
        'Mark Party Pong programs or summary tables, straight from the export of Canvas, Moodle, Gradescope or GitHub Classroom.',
        'You get a gradebook, and a page of feedback for each student.',
      ],
      ...opening('grading'),
    },
    {
      label: 'Check a summary table',
      purpose: 'does it add up?',
      texts: [
        'Paste the table that your program printed, or open its file. You see what does not add up.',
      ],
      preview: <ExampleTable />,
      ...opening('tables'),
    },
    {
      label: 'Feedback',
      purpose: 'say how it went',
      texts: ['A few optional questions. The answers stay on this machine.'],
      preview: QUESTIONS.map(({ text }) => (
        <Paragraph key={text} {...tone.quiet}>
          · {text}
        </Paragraph>
      )),
      ...opening('feedback'),
    },
  ];
}

export const toolsScreen = menuScreenOf<Route<'tools'>>({
  itemsOf: (_, services) => toolItems(services),
  heading: 'Tools',
  title: () => 'Tools',
});
