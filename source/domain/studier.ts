// The Studier asks people what they thought, and keeps what was decided about each answer.
import * as z from 'zod/mini';
import { readVersioned, Time } from './stored.js';

const VERSION = 1;

export interface Question {
  readonly text: string;
  /** The only answers allowed. Without them, the answer is free text. */
  readonly choices?: readonly string[];
}

export const QUESTIONS: readonly Question[] = [
  { text: 'Were the instructions clear?' },
  { text: 'Did the rounds go smoothly?' },
  { text: 'Did anything surprise or annoy you?' },
  { text: 'What is missing?' },
  { text: 'Do the statistics look right and useful?' },
  { text: 'What grade would you give it, from A to F?', choices: ['A', 'B', 'C', 'D', 'E', 'F'] },
];

// Each answer keeps its question, so that rewording the form cannot change an old response.
const Stored = z.looseObject({
  recorded: Time,
  who: z.string(),
  game: z.string(),
  answers: z.array(
    z.looseObject({ question: z.string(), answer: z.string(), decision: z.string() }),
  ),
});

export type Response = z.infer<typeof Stored>;

/** A filled-in form. `answers` follows QUESTIONS, and anything may be left empty. */
export interface Form {
  readonly who: string;
  readonly game: string;
  readonly answers: readonly string[];
}

export function responseTo({ who, game, answers }: Form, recorded: string): Response {
  return {
    recorded,
    who: who.trim(),
    game,
    answers: QUESTIONS.map(({ text }, at) => ({
      question: text,
      answer: answers[at].trim(),
      decision: '',
    })),
  };
}

export function withDecision(response: Response, question: number, decision: string): Response {
  const decided = { ...response.answers[question], decision: decision.trim() };
  return { ...response, answers: response.answers.with(question, decided) };
}

export const readResponse = (text: string): Response => readVersioned(text, VERSION, Stored);

export function writeResponse(response: Response): string {
  return `${JSON.stringify({ version: VERSION, ...response }, null, 2)}\n`;
}
