import type { GameKeeper } from '#domain/keeper/keeper.js';
import type { CopyResult } from '#platform/clipboard.js';
import type { KeyHelp } from './key-help.js';

/**
 * What each screen needs in order to open. Screens reach each other only by these names, so they
 * need not import each other. Each feature adds its own in its screens/index.ts.
 */
export interface Routes {
  menu: { readonly group?: string };
  help: { readonly keys: readonly KeyHelp[]; readonly explanation: readonly string[] };
  question: Question;
  form: Form;
}

export type Route<Name extends keyof Routes = keyof Routes> = {
  [Screen in Name]: { readonly screen: Screen } & Routes[Screen];
}[Name];

/** A screen for each of these routes. */
export type Screens<Names extends keyof Routes = keyof Routes> = {
  readonly [Name in Names]: { open: (route: Route<Name>, services: Services) => unknown };
};

/** Runs the full-screen application. A command is given it, and so never imports React. */
export type ShowScreens = (opening: Route) => Promise<void>;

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
  readonly blanks: readonly FormField[];
  /** Returns what to say afterwards. After an InputError the form stays as it is. */
  readonly save: (answers: string[]) => string | undefined;
}

export interface FormField {
  readonly question: string;
  /** Shown between the question and what is typed. */
  readonly note?: string;
  readonly initial: string;
  /** With these, the answer is chosen instead of typed. */
  readonly choices?: readonly string[];
}

/** All that screens need from the machine, so that a test can replace it. app/ adds the stores. */
export interface Services {
  readonly keeper: GameKeeper;
  readonly freshSeed: () => number;
  readonly copy: (text: string) => Promise<CopyResult>;
  /** Returns the path of the new file. */
  readonly save: (name: string, extension: string, text: string) => string;
}

export type Stores = Omit<Services, 'freshSeed' | 'copy' | 'save'>;
