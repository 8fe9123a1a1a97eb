import type { ReactNode } from 'react';
import type { GameKeeper } from '#domain/keeper/keeper.js';
import type { CopyResult } from '#platform/clipboard.js';
import type { KeyHelp } from './key-help.js';

/**
 * What each screen needs in order to open. Screens reach each other only by these names, so they
 * need not import each other. Each feature adds its own in its screens/index.ts.
 */
export interface Routes {
  menu: object;
  help: { readonly keys: readonly KeyHelp[]; readonly explanation: readonly string[] };
  question: Question;
  form: Form;
  filePicker: FilePicker;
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

/** A short list of choices that lies over a screen until one is made, or Esc is pressed. */
export interface Question {
  readonly title: string;
  readonly text?: string;
  readonly choices: readonly Choice[];
}

export interface Choice {
  readonly label: string;
  /** The key that does the same on the screen beneath. */
  readonly key?: KeyHelp;
  /** At the right, where there is no key. */
  readonly aside?: string;
  readonly run?: () => void | Promise<void>;
}

export interface Form {
  readonly title: string;
  readonly blanks: readonly FormField[];
  /** What Enter does to a single answer, for the key bar. */
  readonly does?: string;
  /** Shown beneath the answers, as they are typed. */
  readonly preview?: (answers: string[]) => ReactNode;
  /** After an InputError the form stays as it is. */
  readonly save: (answers: string[]) => void | Promise<void>;
}

export interface FormField {
  readonly question: string;
  /** Shown between the question and what is typed. */
  readonly note?: string;
  readonly initial?: string;
  /** Shown until something is typed. */
  readonly example?: string;
  /** With these, the answer is chosen instead of typed. */
  readonly choices?: readonly string[];
}

export interface FilePicker {
  readonly title: string;
  /** A folder can be chosen too. */
  readonly takesFolders?: boolean;
  /** The screen for a chosen file. After an InputError the picker stays open. */
  readonly routeFor: (path: string) => Route | Promise<Route>;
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
