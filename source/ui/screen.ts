// What a screen is: a pure reducer, a key table and a view. The Shell holds its state, so a key
// always meets the newest state, whether or not that has been drawn yet.
import type { ComponentType, ReactNode } from 'react';
import type { Key } from '#platform/terminal/key-decoder.js';
import type { Services } from './routes.js';
import type { Shell } from './shell.js';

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

/** How a key is described. The key bar, the help, the list of actions and the manual all use it. */
export interface KeyHelp {
  /** Names of keys, or characters in lower case. "text" is any printable character. */
  readonly keys: readonly string[];
  /** A word or two for the key bar. Without them, the key is shown in the help alone. */
  readonly does?: string;
  readonly about: string;
  /** How to write the keys, where their names would not do. */
  readonly label?: string;
  /** Also in the list of actions, which arrows and Enter reach on any keyboard layout. */
  readonly listed?: boolean;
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
  readonly shell: Shell;
}
