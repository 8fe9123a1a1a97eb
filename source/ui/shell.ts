import { InputError } from '#domain/errors.js';
import type { Key } from '#platform/terminal/key-decoder.js';
import type { Size } from '#platform/terminal/painter.js';
import { controlsOf, isOffered, PAST_THE_END, type AnyBinding, type Controls } from './buttons.js';
import { bindingFor, clampIndex, ownerOf, SCROLL, SCROLL_DOWN } from './keys.js';
import type { Question, Route, Screens, Services } from './routes.js';
import type { Screen, ShellApi } from './screen.js';

export const SMALLEST: Size = { width: 36, height: 12 };

/** The rows of a window that a list cannot have: the heading, two bars and two borders. */
const ROWS_AROUND_A_LIST = 6;
/** The longest that one key may hold up a Ctrl+C or an Esc behind it. */
const STUCK_MS = 200;
/** What these characters stand for, wherever they are not text. */
const STAND_INS: Partial<Record<string, string>> = { j: 'down', k: 'up', ' ': 'enter' };

const WIDE = /[\u1100-\u115f\u2e80-\u{10ffff}\p{Emoji_Presentation}]/u;

type AnyScreen = Screen<unknown, unknown, unknown>;
type Job = () => void | Promise<void>;
export type Axis = 'x' | 'y';

const scrolls = (binding: AnyBinding) => binding.run === SCROLL.run && isOffered(binding);

/** An open screen. */
export interface Layer {
  readonly id: number;
  readonly route: Route;
  readonly screen: AnyScreen;
  readonly dispatch: (action: unknown) => void;
  state: unknown;
  /** The Shell's version when the state last changed. */
  changed: number;
  /** How far its Scroll or its table is scrolled, and how far it can be. */
  scroll: Record<Axis, number>;
  readonly furthest: Record<Axis, number>;
  /** The button that the arrows have moved to. */
  pointed?: string;
}

export interface ShellOptions {
  /** Those needed for the first frame. `loadScreens` adds the rest. */
  readonly screens: Partial<Screens>;
  readonly services: Services;
  readonly size: Size;
  readonly ascii: boolean;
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
  /** Whether the screen in view has shown a character that is two cells wide. */
  hasWideText = false;
  layers: readonly Layer[] = [];
  /** Rises with every change that React is told of. */
  version = 0;

  private screens: Partial<Screens>;
  private queue: Job[] = [];
  private working = false;
  private handled = 0;
  private opened = 0;
  private drawnVersion = -1;
  private pendingDraw: NodeJS.Immediate | undefined;
  private onChange: (() => void) | undefined;
  private onDrawn: (() => void) | undefined;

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

  /** The keys and buttons that work just now. A key whose earlier binding has taken it does not. */
  controlsOf(layer: Layer): Controls {
    const own = layer.screen
      .keys(layer.state)
      .filter(isOffered)
      .map((binding) => (scrolls(binding) && layer.furthest.x === 0 ? SCROLL_DOWN : binding));
    const { bindings, ...controls } = controlsOf(own, {
      width: this.size.width - 2,
      pointed: layer.pointed,
      point: (id) => (layer.pointed = id),
      press: (binding) => this.perform(binding, { name: binding.keys.at(0) ?? '', text: '' }),
    });
    const works = (binding: AnyBinding) =>
      binding.keys.length === 0 || binding.keys.some((key) => ownerOf(bindings, key) === binding);
    return { ...controls, bindings: bindings.filter(works) };
  }

  // Keys

  press(keys: readonly Key[]): void {
    for (const key of keys) {
      this.queue.push(() => this.handle(key));
      if (key.name === 'ctrl+c') this.quitIfStuck();
    }
    if (!this.working) void this.work();
  }

  /** Does this in its turn among the keys. */
  enqueue(job: Job): void {
    this.queue.push(job);
    this.press([]);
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

  private async handle(typed: Key): Promise<void> {
    const { top } = this;
    const isUsedUp = top.screen.intercept?.({ ...top, key: typed, shell: this });
    if (!isUsedUp && this.top !== top) return this.handle(typed);
    if (typed.name === 'ctrl+c') {
      this.quit();
      return;
    }
    if (this.isTooSmall || isUsedUp) return;
    this.notice = undefined;
    // Whether an arrow scrolls depends on what fits, which only a drawn view knows.
    let controls = this.controlsOf(top);
    if (SCROLL.keys.includes(typed.name) && controls.own.some(scrolls)) {
      while (this.drawnVersion <= top.changed) await this.nextFrame();
      controls = this.controlsOf(top);
    }

    const { bindings, own } = controls;
    const key = bindingFor(bindings, typed)
      ? typed
      : { name: STAND_INS[typed.text] ?? typed.name, text: '' };
    const binding = bindingFor(bindings, key);
    const [state, scrolled] = [top.state, top.scroll.y];
    if (binding && own.includes(binding)) top.pointed = undefined;
    if (binding) await this.perform(binding, key);
    if (key.name !== 'down' || top.state !== state || top.scroll.y !== scrolled) return;
    const onward = ownerOf(bindings, PAST_THE_END);
    if (onward) await this.perform(onward, key);
  }

  private perform({ update, run }: AnyBinding, key: Key): void | Promise<void> {
    const { top } = this;
    if (!update) return run?.({ ...top, key, shell: this });
    const next = update(top.state, key, this.size.height - ROWS_AROUND_A_LIST);
    if (next !== top.state) top.scroll = { x: 0, y: 0 };
    this.setState(top, next);
  }

  private setState(layer: Layer, state: unknown): void {
    layer.state = state;
    layer.changed = this.version;
    this.redraw();
  }

  // Going from screen to screen

  /** Keys wait meanwhile, so none can open a screen that has not loaded. */
  loadScreens(load: () => Promise<Screens>): void {
    this.enqueue(async () => void (this.screens = await load()));
  }

  open(route: Route): void {
    // On coming back, the arrows are in the screen's own list again.
    const beneath = this.layers.at(-1);
    if (beneath && this.controlsOf(beneath).isOnButtons) beneath.pointed = undefined;
    const screen = this.screens[route.screen] as AnyScreen;
    const layer: Layer = {
      id: this.opened++,
      route,
      screen,
      state: screen.open(route, this.services),
      changed: this.version,
      scroll: { x: 0, y: 0 },
      furthest: { x: 0, y: 0 },
      dispatch: (action) =>
        this.setState(layer, screen.reduce?.(layer.state, action) ?? layer.state),
    };
    this.layers = [...this.layers, layer];
    this.hasWideText &&= screen.isDialog === true;
    this.options.onOpen(route);
  }

  replace(route: Route): void {
    this.open(route);
    this.remove(this.layers[this.layers.length - 2]);
  }

  back(): void {
    this.close();
    if (this.layers.length === 0) this.open({ screen: 'menu' });
    else this.refresh();
  }

  close(): void {
    this.remove(this.top);
  }

  refresh(): void {
    const { top } = this;
    this.setState(top, top.screen.refresh?.(top.state, this.services) ?? top.state);
  }

  private remove(layer: Layer): void {
    layer.screen.close?.(layer.state, this.services);
    this.layers = this.layers.filter((other) => other !== layer);
  }

  quit(): void {
    this.queue = [];
    for (const { screen, state } of this.layers) screen.close?.(state, this.services);
    this.options.onQuit();
  }

  ask(question: Question): void {
    this.open({ screen: 'question', ...question });
  }

  showHelp(): void {
    const { screen, state } = this.top;
    const keys = screen.keys(state).filter(isOffered);
    this.open({ screen: 'help', keys, explanation: screen.explain?.(state) ?? [] });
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

  scrollBy(key: Key): void {
    const axis = ['left', 'right'].includes(key.name) ? 'x' : 'y';
    const { scroll, furthest } = this.top;
    const page = this.size.height - ROWS_AROUND_A_LIST;
    scroll[axis] = clampIndex(scroll[axis], key, furthest[axis] + 1, page);
  }

  /** Only a view knows where scrolling ends. */
  limitScroll({ scroll, furthest }: Layer, axis: Axis, limit: number): void {
    // The buttons have ←→ only while nothing scrolls across.
    if (axis === 'x' && limit > 0 !== furthest.x > 0) this.redraw();
    furthest[axis] = limit;
    scroll[axis] = Math.min(scroll[axis], limit);
  }

  /** React is told once the keys at hand are done, since they take only microtasks. */
  redraw(): void {
    this.pendingDraw ??= setImmediate(() => {
      this.pendingDraw = undefined;
      this.version++;
      this.onChange?.();
    });
  }

  private nextFrame(): Promise<void> {
    this.redraw();
    return new Promise((resolve) => (this.onDrawn = resolve));
  }

  readonly subscribe = (onChange: () => void): (() => void) => {
    this.onChange = onChange;
    return () => (this.onChange = undefined);
  };

  painted(frame: string): void {
    if (this.hasWideText || !WIDE.test(frame)) return;
    this.hasWideText = true;
    if (this.top.screen.isDialog) this.redraw();
  }

  drawn(version: number): void {
    this.drawnVersion = version;
    this.onDrawn?.();
  }
}
