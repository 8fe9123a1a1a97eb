// What a screen is: a pure reducer, a key table and a view. The Shell holds its state, so a key
// always meets the newest state, whether or not that has been drawn yet.
import type { ComponentType, ReactNode } from 'react';
import type { Key } from '#platform/terminal/key-decoder.js';
import type { KeyHelp } from './key-help.js';
import type { Choice, Question, Route, Services } from './routes.js';

export interface Screen<Route, State, Action = never> {
  /** The first state. An InputError keeps the screen from opening, and is shown instead. */
  readonly open: (route: Route, services: Services) => State;
  /** The state on coming back from another screen, which may have changed what is saved. */
  readonly refresh?: (state: State, services: Services) => State;
  /** Ends work that would outlive the screen. It is called on leaving, and on quitting. */
  readonly close?: (state: State) => void;
  /** An InputError leaves the state as it was, and is shown. */
  readonly reduce?: (state: State, action: Action) => State;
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
  /** Stays above the key bar for as long as it is given. */
  readonly warning?: string;
}

export interface ViewProps<State, Action = never> {
  readonly state: State;
  /** For what happens without a key, such as the end of long work. */
  readonly dispatch: (action: Action) => void;
}

/** A key either sends an action to the reducer, or runs an effect such as saving or leaving. */
export interface Binding<State, Action = never> extends KeyHelp {
  /** While this is false, the key does nothing and is not shown. */
  readonly when?: (state: State) => boolean;
  readonly action?: Extract<Action, Pressed<string>>['type'];
  /** The next key waits until it is done. An InputError is shown. */
  readonly run?: (context: KeyContext<State, Action>) => void | Promise<void>;
}

export type KeyTable<State, Action = never> = readonly Binding<State, Action>[];

/** The action that a key sends. `page` is how many rows Page Down should move. */
export interface Pressed<Type extends string> {
  readonly type: Type;
  readonly key: Key;
  readonly page: number;
}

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
  /** Opens a screen that has no route, because only the screen beneath knows of it. */
  push<Given, State, Action>(screen: Screen<Given, State, Action>, given: Given): void;
  /** Closes the top screen, and refreshes the one beneath. */
  back(): void;
  /** Closes a screen, such as the help, that has changed nothing that is saved. */
  close(): void;
  quit(): void;
  ask(question: Question): void;
  /** Closes the question, and does what was chosen before any further key. */
  answer(choice: Choice): void;
  showHelp(): void;
  listActions(): void;
  notify(notice: string): void;
  scrollBy(key: Key): void;
  /** Hands a key to a component that reads Ink's own input, once that component is drawn. */
  forward(key: Key): Promise<void>;
}
