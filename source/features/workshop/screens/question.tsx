// Asks what a rule file cannot say, before the editor opens it.
import { InputError } from '#domain/errors.js';
import { orRulesError, RulesError } from '#domain/keeper/problems.js';
import { printable } from '#domain/words.js';
import { menuScreenOf, type MenuItem } from '#ui/parts/menu.js';
import type { Route } from '#ui/routes.js';
import type { ShellApi } from '#ui/screen.js';
import type { Answers } from '#features/importer/model/index.js';
import type { Question } from '../rule-files.js';

interface Reply {
  readonly label: string;
  readonly texts: readonly string[];
  /** Without them, the file is opened as it is. */
  readonly answers?: Answers;
}

const TITLES = {
  multipliers: 'Are these damage multipliers?',
  unlisted: 'Are the missing pairs ties?',
  wins: 'Which field lists the wins?',
};

function repliesTo(question: Question): Reply[] {
  if (question.about === 'wins') {
    return [...question.examples].map(([wins, example]) => ({
      label: printable(wins),
      texts: [`Then ${printable(example)}.`, 'The other fields are not read as rules.'],
      answers: { wins },
    }));
  }
  const example = `In this file, ${printable(question.example)}.`;
  if (question.about === 'unlisted') {
    return [
      {
        label: 'Yes, they are ties',
        texts: [example, 'That pair, and every other that the file leaves out, becomes a tie.'],
        answers: { unlisted: 'tie' },
      },
      {
        label: 'No, I will fill them in',
        texts: [example, 'Each such pair is marked "?" in the table until you choose its outcome.'],
      },
    ];
  }
  return [
    {
      label: 'Yes, they are multipliers',
      texts: [
        example,
        'Each cell is the damage that its row deals to its column. A pair is then worth what is dealt less what is taken.',
        'If the columns deal the damage, choose "Reverse every win" in the editor.',
      ],
      answers: { multipliers: true },
    },
    {
      label: 'No, they are something else',
      texts: [
        example,
        'Then the file cannot be opened. Write win, lose or tie in its cells, or points.',
      ],
    },
  ];
}

/** On screen a refusal has room only for its first problem. */
export async function routeToFileIn(
  shell: ShellApi,
  path: string,
  answers?: Answers,
  mayAsk?: boolean,
): Promise<Route> {
  const { routeToFile } = await shell.services.workshop.ruleFiles();
  const route = orRulesError(() => routeToFile(path, answers, mayAsk));
  if (route instanceof RulesError) throw new InputError(route.summary);
  return route;
}

function itemsOf({ question, path, answers: earlier }: Route<'fileQuestion'>): MenuItem<never>[] {
  return repliesTo(question).map(({ label, texts, answers }) => ({
    label,
    texts,
    async choose({ shell }) {
      shell.replace(
        await routeToFileIn(shell, path, { ...earlier, ...answers }, answers !== undefined),
      );
    },
  }));
}

export const fileQuestionScreen = menuScreenOf<Route<'fileQuestion'>>({
  itemsOf,
  heading: 'Workshop',
  title: ({ question }) => TITLES[question.about],
});
