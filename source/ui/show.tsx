// Joins the screens to the real terminal. Ink is kept away from it: on its own it would clear the
// scrollback, draw nothing under CI=true, merge keys that arrive together, and crash on some.
import { EventEmitter } from 'node:events';
import { setImmediate } from 'node:timers/promises';
import { render } from 'ink';
import { copyText } from '#platform/clipboard.js';
import { saveExport } from '#platform/files.js';
import { freshSeed } from '#platform/seed.js';
import { Painter, type Size } from '#platform/terminal/painter.js';
import { Terminal } from '#platform/terminal/terminal.js';
import { App } from './app.js';
import { inAscii } from './drawing/ascii.js';
import type { Route, Screens, Stores } from './routes.js';
import { Shell } from './shell.js';
import { chooseColour } from './theme.js';

/** Beyond this, lines are too long to read and frames too slow to draw. */
const LARGEST: Size = { width: 120, height: 40 };

/** Stands in for stdout. In debug mode Ink writes each frame to it whole. */
class InkOutput extends EventEmitter {
  columns = 0;
  private frame: string | undefined;

  constructor(private readonly paint: (frame: string) => void) {
    super();
  }

  /** Ink draws again at once when a box has been measured, so only the last frame is painted. */
  write(frame: string): boolean {
    if (this.frame === undefined) queueMicrotask(() => this.flush());
    this.frame = frame;
    return true;
  }

  private flush(): void {
    this.paint(this.frame ?? '');
    this.frame = undefined;
  }
}

export interface Application {
  /** The opening screen, at least. The others are loaded once it has been drawn. */
  readonly screens: Partial<Screens>;
  readonly loadScreens: () => Promise<Screens>;
  readonly stores: Stores;
  readonly ascii: boolean;
  readonly onOpen: (route: Route) => void;
  /** Called on the normal screen however the application ends, even by a signal or a crash. */
  readonly onEnd: () => void;
}

/** Runs the application until it is quit. */
export async function runInTerminal(
  opening: Route,
  { screens, loadScreens, stores, ascii, onOpen, onEnd }: Application,
): Promise<void> {
  const filterColour = chooseColour(process.env);
  const terminal = new Terminal();
  const painter = new Painter();

  const size = (): Size => ({
    width: Math.min(terminal.size.width, LARGEST.width),
    height: Math.min(terminal.size.height, LARGEST.height),
  });
  const stdout = new InkOutput((frame) => {
    terminal.draw(
      painter.changes(filterColour(ascii ? inAscii(frame) : frame), size(), terminal.size),
    );
    shell.painted(frame);
  });
  const shell: Shell = new Shell({
    screens,
    services: {
      ...stores,
      freshSeed,
      copy: (text) => copyText(text, terminal),
      save: saveExport,
    },
    size: size(),
    ascii,
    onOpen,
    onQuit() {
      terminal.close();
      ink.unmount();
    },
  });

  shell.open(opening);
  terminal.open();
  stdout.columns = size().width;
  const ink = render(<App shell={shell} />, {
    // The Shell has the keys, so Ink gets an input on which none ever arrive.
    stdin: new EventEmitter() as unknown as NodeJS.ReadStream,
    stdout: stdout as unknown as NodeJS.WriteStream,
    debug: true,
    exitOnCtrlC: false,
    patchConsole: false,
    isScreenReaderEnabled: false,
  });
  shell.loadScreens(() => setImmediate().then(loadScreens));
  terminal.on('keys', (keys) => shell.press(keys));
  terminal.on('terminating', onEnd);
  terminal.on('redraw', () => {
    painter.forget();
    stdout.columns = size().width;
    shell.resize(size());
  });

  try {
    await ink.waitUntilExit();
  } finally {
    terminal.off('terminating', onEnd).close();
    onEnd();
  }
}
