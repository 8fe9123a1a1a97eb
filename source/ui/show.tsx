import { render } from 'ink';
import type { Format } from '../format/summary/formats.js';
import { copyText } from '../platform/clipboard.js';
import { saveExport } from '../platform/files.js';
import { freshSeed } from '../platform/seed.js';
import type { Stores } from '../platform/stores.js';
import { Painter, type Size } from '../platform/terminal/painter.js';
import { Terminal } from '../platform/terminal/terminal.js';
import { App } from './app.js';
import { inAscii } from './drawing/ascii.js';
import { Farewell } from './farewell.js';
import { FrameSink, KeySource } from './ink-streams.js';
import { Keyboard } from './input/keyboard.js';
import type { Route } from './routes.js';
import type { Services } from './services.js';
import { chooseColour } from './theme.js';

/** Beyond this, lines are too long to read and frames too slow to draw. */
const LARGEST: Size = { width: 120, height: 36 };

/** Joins the application to the real terminal and files, and runs it until it is quit. */
export async function showScreens(
  opening: Route & { readonly format?: Format },
  stores: Stores,
  { ascii } = { ascii: false },
): Promise<void> {
  chooseColour(process.env);
  const terminal = new Terminal();
  const painter = new Painter();
  const farewell = new Farewell(stores.matches, opening.format ?? 'text');
  const stdin = new KeySource();
  const keyboard = new Keyboard(stdin.send);
  const services: Services = {
    ...stores,
    freshSeed,
    copy: (text) => copyText(text, terminal),
    save: saveExport,
  };

  const size = (): Size => ({
    width: Math.min(terminal.size.width, LARGEST.width),
    height: Math.min(terminal.size.height, LARGEST.height),
  });
  const stdout = new FrameSink((frame) =>
    terminal.draw(painter.changes(ascii ? inAscii(frame) : frame, size(), terminal.size)),
  );
  const app = () => {
    stdout.columns = size().width;
    const parts = { opening, services, keyboard, size: size(), ascii, quit };
    return <App {...parts} onVisit={farewell.note} />;
  };
  function quit() {
    keyboard.stop();
    terminal.close();
    ink.unmount();
  }

  farewell.note(opening);
  terminal.open();
  const ink = render(app(), {
    stdin: stdin as unknown as NodeJS.ReadStream,
    stdout: stdout as unknown as NodeJS.WriteStream,
    debug: true,
    exitOnCtrlC: false,
    patchConsole: false,
    isScreenReaderEnabled: false,
  });
  terminal.on('keys', (keys) => keyboard.press(keys));
  terminal.on('dying', () => farewell.rescueUnsaved());
  terminal.on('disturbed', () => {
    painter.forget();
    ink.rerender(app());
  });

  try {
    await ink.waitUntilExit();
  } finally {
    terminal.close();
    farewell.rescueUnsaved();
  }
  farewell.say();
}
