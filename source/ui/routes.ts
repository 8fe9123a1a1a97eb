import type { GestureGame } from '#domain/gestures/game.js';
import type { MatchRecord } from '#domain/gestures/setup.js';
import type { PongGame } from '#domain/pong/game.js';
import type { CopyResult } from '#platform/clipboard.js';
import type { Session } from '#features/play/session.js';
import type { Stores } from '#app/stores.js';
import type { Opened } from '#features/workshop/rule-files.js';
import type { TournamentRun } from '#features/tournament/run.js';
import type { KeyHelp } from './screen.js';

/** What each screen needs in order to open. Screens reach each other only by these names. */
export interface Routes {
  menu: { readonly group?: string };
  welcome: { readonly game: GestureGame };
  analysis: { readonly game: GestureGame };
  throw: { readonly session: Session };
  /** `session` is there when the match has only just ended. */
  summary: { readonly record: MatchRecord; readonly session?: Session };
  pong: { readonly game: PongGame; readonly cups?: number };
  challenge: { readonly game?: GestureGame };
  workshop: object;
  /** `unsaved` is the id of work that is waiting. */
  editor: Opened | { readonly unsaved: string };
  tournament: object;
  history: object;
  feedback: object;
  help: { readonly keys: readonly KeyHelp[]; readonly explanation: readonly string[] };
  question: Question;
  form: Form;
}

export type Route<Name extends keyof Routes = keyof Routes> = {
  [Screen in Name]: { readonly screen: Screen } & Routes[Screen];
}[Name];

/** A short list of choices that takes a screen's place until one is made, or Esc is pressed. */
export interface Question {
  readonly title: string;
  readonly text?: string;
  readonly choices: readonly Choice[];
}

export interface Choice {
  readonly label: string;
  /** The key that chooses it at once. */
  readonly shortcut?: string;
  readonly run?: () => void | Promise<void>;
}

export interface Form {
  readonly title: string;
  readonly blanks: readonly Blank[];
  /** Returns what to say afterwards. After an InputError the form stays as it is. */
  readonly save: (answers: string[]) => string | undefined;
}

export interface Blank {
  readonly question: string;
  /** Shown between the question and what is typed. */
  readonly note?: string;
  readonly initial: string;
  /** With these, the answer is chosen instead of typed. */
  readonly choices?: readonly string[];
}

/** All that screens need from the machine. They are handed it, so a test can hand them another. */
export interface Services extends Stores {
  readonly freshSeed: () => number;
  readonly tournament: (...given: ConstructorParameters<typeof TournamentRun>) => TournamentRun;
  readonly copy: (text: string) => Promise<CopyResult>;
  /** Returns the path of the new file. */
  readonly save: (name: string, extension: string, text: string) => string;
}
