// What a screen is: a pure reducer, a key table and a view. The Shell holds its state, so a key
// always meets the newest state, whether or not that has been drawn yet.
import type { ComponentType, ReactNode } from 'react';
import type { Key } from '#platform/terminal/key-decoder.js';
import type { KeyHelp } from './key-help.js';
import type { Question, Route, Services } from './routes.js';

export interface Screen<Route, State, Action = never> {
  /** It lies over the screen beneath, which stays in view. */
  readonly isDialog?: boolean;
  /** The first state. An InputError keeps the screen from opening, and is shown instead. */
  readonly open: (route: Route, services: Services) => State;
  /** The state on coming back from another screen, which may have changed what is saved. */
  readonly refresh?: (state: State, services: Services) => State;
  /** Ends work that would outlive the screen. It is called on leaving, and on quitting. */
  readonly close?: (state: State, services: Services) => void;
  /** An InputError leaves the state as it was, and is shown. */
  readonly reduce?: (state: State, action: Action) => State;
  /** Sees every key first, and returns whether it is used up. If not, the top screen then gets it. */
  readonly intercept?: (context: KeyContext<State, Action>) => boolean;
  readonly keys: (state: State) => KeyTable<State, Action>;
  /** Without one, the heading of the screen beneath stays. */
  readonly heading?: (state: State) => Heading;
  /** Paragraphs for the help. */
  readonly explain?: (state: State) => readonly string[];
  readonly View: ComponentType<ViewProps<State, Action>>;
}

export interface Heading {
  readonly title: string;
  /** At the right of the title: text, or Tabs. */
  readonly status?: ReactNode;
  /** Stays above the buttons for as long as it is given. */
  readonly warning?: string;
  /** The buttons are shown as out of use. */
  readonly isMuted?: boolean;
}

export interface ViewProps<State, Action = never> {
  readonly state: State;
  /** For what happens without a key, such as the end of long work. */
  readonly dispatch: (action: Action) => void;
}

/** A key either gives the next state, or runs an effect such as saving or leaving. */
export interface Binding<State, Action = never> extends KeyHelp {
  /** While this is false, the key does nothing and is not shown. */
  readonly when?: boolean;
  /** Pure. `page` is how many rows Page Down should move. */
  readonly update?: (state: State, key: Key, page: number) => State;
  /** The next key waits until it is done. An InputError is shown. */
  readonly run?: (context: KeyContext<State, Action>) => void | Promise<void>;
}

export type KeyTable<State, Action = never> = readonly Binding<State, Action>[];

export interface KeyContext<State, Action = never> extends ViewProps<State, Action> {
  readonly key: Key;
  readonly shell: ShellApi;
}

/** What a key may ask of the Shell. */
export interface ShellApi {
  readonly services: Services;
  open(route: Route): void;
  /** Opens a screen in place of the top one. */
  replace(route: Route): void;
  /** Closes the top screen, and refreshes the one beneath. */
  back(): void;
  /** Closes a screen, such as the help, that has changed nothing that is saved. */
  close(): void;
  /** Has the top screen read what is saved again. */
  refresh(): void;
  quit(): void;
  ask(question: Question): void;
  showHelp(): void;
  notify(notice: string): void;
  scrollBy(key: Key): void;
}
