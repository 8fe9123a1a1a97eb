import { createContext, use } from 'react';
import { InputError } from '#domain/errors.js';
import type { Key } from '#platform/terminal/key-decoder.js';
import type { Size } from '#platform/terminal/painter.js';
import { labelOf } from './key-help.js';
import { bindingFor, distanceOf } from './keys.js';
import type { Choice, Question, Route, Screens, Services } from './routes.js';
import type { Binding, Pressed, Screen, ShellApi } from './screen.js';

export const SMALLEST: Size = { width: 36, height: 12 };

/** The rows of a window that a list cannot have: the heading, the key bar and two borders. */
const ROWS_AROUND_A_LIST = 6;
/** The longest that one key may hold up a Ctrl+C or an Esc behind it. */
const STUCK_MS = 200;
const VIM_KEYS: Partial<Record<string, string>> = { j: 'down', k: 'up' };
const INK_SEQUENCES: Partial<Record<string, string>> = {
  up: '\x1b[A',
  down: '\x1b[B',
  enter: '\r',
};

type AnyAction = Pressed<string>;
type AnyScreen = Screen<unknown, unknown, AnyAction>;
export type Axis = 'x' | 'y';

/** An open screen. */
export interface Layer {
  readonly id: number;
  readonly screen: AnyScreen;
  readonly dispatch: (action: AnyAction) => void;
  state: unknown;
  /** How far its Scroll or its table is scrolled. */
  scroll: Record<Axis, number>;
}

export interface ShellOptions {
  /** Those needed for the first frame. `loadScreens` adds the rest. */
  readonly screens: Partial<Screens>;
  readonly services: Services;
  readonly size: Size;
  readonly ascii: boolean;
  readonly sendToInk: (sequence: string) => void;
  readonly onOpen: (route: Route) => void;
  readonly onQuit: () => void;
}

/**
 * The stack of open screens, and the queue of keys on their way to the top one. It lives outside
 * React, which only draws it, so a burst of keys is handled in order and drawn once.
 */
export class Shell implements ShellApi {
  readonly services: Services;
  readonly ascii: boolean;
  size: Size;
  /** A message that stays until the next key. */
  notice: string | undefined;
  layers: readonly Layer[] = [];
  /** Rises with every change that React is told of. */
  version = 0;

  private screens: Partial<Screens>;
  private queue: (() => void | Promise<void>)[] = [];
  private working = false;
  private handled = 0;
  private opened = 0;
  private pendingDraw: NodeJS.Immediate | undefined;
  private onChange: (() => void) | undefined;
  private awaitingDraw: { readonly version: number; readonly resolve: () => void } | undefined;

  constructor(private readonly options: ShellOptions) {
    this.screens = options.screens;
    this.services = options.services;
    this.ascii = options.ascii;
    this.size = options.size;
  }

  get top(): Layer {
    return this.layers[this.layers.length - 1];
  }

  get isTooSmall(): boolean {
    return this.size.width < SMALLEST.width || this.size.height < SMALLEST.height;
  }

  /** Whether every key has been handled, and React has been told. */
  get isIdle(): boolean {
    return !this.working && !this.pendingDraw;
  }

  /** The keys that work just now. One whose every key an earlier one has taken does not. */
  get bindings(): Binding<unknown, AnyAction>[] {
    const { screen, state } = this.top;
    const available = screen.keys(state).filter(({ when }) => when?.(state) ?? true);
    const ownerOf = (key: string) => available.find(({ keys }) => keys.includes(key));
    return available.filter((binding) => binding.keys.some((key) => ownerOf(key) === binding));
  }

  // Keys

  press(keys: readonly Key[]): void {
    for (const key of keys) {
      this.queue.push(() => this.handle(key));
      if (key.name === 'ctrl+c') this.quitIfStuck();
    }
    if (!this.working) void this.work();
  }

  /** Ctrl+C takes its turn, so that the throws before it are saved, unless the queue stands still. */
  private quitIfStuck(): void {
    const { handled } = this;
    const look = () => (this.handled === handled ? this.quit() : this.quitIfStuck());
    if (this.queue.length > 0) setTimeout(look, STUCK_MS).unref();
  }

  private async work(): Promise<void> {
    this.working = true;
    for (let job; (job = this.queue.shift());) {
      try {
        await job();
      } catch (error) {
        if (!(error instanceof InputError)) throw error;
        this.notice = error.message;
      }
      this.handled++;
      this.redraw();
    }
    this.working = false;
  }

  private handle(typed: Key): void | Promise<void> {
    if (typed.name === 'ctrl+c') return this.quit();
    if (this.isTooSmall) return;
    this.notice = undefined;
    const { bindings } = this;
    const key = bindingFor(bindings, typed)
      ? typed
      : { name: VIM_KEYS[typed.text] ?? '', text: '' };
    const binding = bindingFor(bindings, key);
    return binding && this.perform(binding, key);
  }

  private perform({ action, run }: Binding<unknown, AnyAction>, key: Key): void | Promise<void> {
    const { top } = this;
    if (action === undefined) return run?.({ ...top, key, shell: this });
    top.dispatch({ type: action, key, page: this.size.height - ROWS_AROUND_A_LIST });
    top.scroll = { x: 0, y: 0 };
  }

  async forward({ name }: Key): Promise<void> {
    await new Promise<void>((resolve) => {
      this.awaitingDraw = { version: this.version + 1, resolve };
      this.redraw();
    });
    this.options.sendToInk(INK_SEQUENCES[name] ?? '');
  }

  // Going from screen to screen

  /** Keys wait meanwhile, so none can open a screen that has not loaded. */
  loadScreens(load: () => Promise<Screens>): void {
    this.queue.push(async () => void (this.screens = await load()));
    this.press([]);
  }

  open(route: Route): void {
    this.push(this.screens[route.screen] as AnyScreen, route);
    this.options.onOpen(route);
  }

  replace(route: Route): void {
    this.open(route);
    this.remove(this.layers[this.layers.length - 2]);
  }

  push<Given, State, Action>(definition: Screen<Given, State, Action>, given: Given): void {
    const screen = definition as unknown as AnyScreen;
    const layer: Layer = {
      id: this.opened++,
      screen,
      state: screen.open(given, this.services),
      scroll: { x: 0, y: 0 },
      dispatch: (action) => {
        layer.state = screen.reduce?.(layer.state, action) ?? layer.state;
        this.redraw();
      },
    };
    this.layers = [...this.layers, layer];
  }

  back(): void {
    if (this.layers.length === 1) return this.replace({ screen: 'menu' });
    this.close();
    const { top } = this;
    top.state = top.screen.refresh?.(top.state, this.services) ?? top.state;
  }

  close(): void {
    this.remove(this.top);
  }

  private remove(layer: Layer): void {
    layer.screen.close?.(layer.state);
    this.layers = this.layers.filter((other) => other !== layer);
  }

  quit(): void {
    this.queue = [];
    for (const { screen, state } of this.layers) screen.close?.(state);
    this.options.onQuit();
  }

  ask(question: Question): void {
    this.open({ screen: 'question', ...question });
  }

  answer({ run }: Choice): void {
    this.close();
    if (run) this.queue.unshift(run);
  }

  showHelp(): void {
    const { screen, state } = this.top;
    this.open({ screen: 'help', keys: this.bindings, explanation: screen.explain?.(state) ?? [] });
  }

  listActions(): void {
    const listed = this.bindings.filter((binding) => binding.listed);
    const choices = listed.map((binding) => ({
      label: binding.about,
      shortcut: labelOf(binding),
      run: () => this.perform(binding, { name: binding.keys[0], text: '' }),
    }));
    this.ask({ title: 'Actions', choices });
  }

  // What is shown

  notify(notice: string): void {
    this.notice = notice;
    this.redraw();
  }

  resize(size: Size): void {
    this.size = size;
    this.redraw();
  }

  /** Only a view knows where scrolling ends; it says so through `limitScroll`. */
  scrollBy(key: Key): void {
    const axis = ['left', 'right'].includes(key.name) ? 'x' : 'y';
    const { scroll } = this.top;
    const wanted = scroll[axis] + distanceOf(key, this.size.height - ROWS_AROUND_A_LIST);
    scroll[axis] = key.name === 'home' ? 0 : Math.max(0, wanted);
  }

  limitScroll(axis: Axis, furthest: number): void {
    this.top.scroll[axis] = Math.min(this.top.scroll[axis], furthest);
  }

  /** React is told once the keys at hand are done, since they take only microtasks. */
  redraw(): void {
    this.pendingDraw ??= setImmediate(() => {
      this.pendingDraw = undefined;
      this.version++;
      this.onChange?.();
    });
  }

  readonly subscribe = (onChange: () => void): (() => void) => {
    this.onChange = onChange;
    return () => (this.onChange = undefined);
  };

  drawn(version: number): void {
    if (this.awaitingDraw && version >= this.awaitingDraw.version) this.awaitingDraw.resolve();
  }
}

/** The version is part of the value, so that whatever reads the Shell is drawn again with it. */
export const ShellContext = createContext<{ shell: Shell; version: number } | undefined>(undefined);

export function useShell(): Shell {
  const context = use(ShellContext);
  if (!context) throw new Error('A screen must be drawn inside the App.');
  return context.shell;
}
