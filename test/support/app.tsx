import { join } from 'node:path';
import { stripVTControlCharacters } from 'node:util';
import { render } from 'ink-testing-library';
import { onTestFinished, vi } from 'vitest';
import { KeyDecoder } from '#platform/terminal/key-decoder.js';
import { App } from '#ui/app.js';
import { Shell } from '#ui/shell.js';
import { builtInKeeper } from '#features/games/built-in.js';
import { SCREENS } from '#app/screens.js';
import { openStores } from '#app/stores.js';
import { home } from './command.js';

export { KEY, pasted } from './keys.js';

export const FIRST_SEED = 1000;

/** The application inside ink-testing-library, with a clipboard and exports that only take notes. */
export function openApp(
  opening,
  [width, height] = [80, 24],
  { keeper = builtInKeeper(), ascii = false } = {},
) {
  let seed = FIRST_SEED;
  const services = {
    ...openStores(keeper),
    freshSeed: () => seed++,
    copy: vi.fn(async () => 'copied'),
    save: vi.fn((name, extension) => join(home(), `${name}.${extension}`)),
  };
  const opened = new Set();
  const shell = new Shell({
    screens: SCREENS,
    services,
    size: { width, height },
    ascii,
    onOpen: ({ screen }) => opened.add(screen),
    onQuit: () => ink.unmount(),
  });
  shell.open(opening);
  const ink = render(<></>);
  Object.defineProperty(ink.stdout, 'columns', { get: () => shell.size.width });
  const { write } = ink.stdout;
  ink.stdout.write = (frame) => {
    write(frame);
    shell.painted(frame);
  };
  ink.rerender(<App shell={shell} />);
  onTestFinished(() => shell.quit());

  const app = {
    services,
    shell,
    /** The routes of the screens that have been open. */
    opened,
    /** With its colours, if chalk has been told to use any. */
    get frame() {
      return ink.lastFrame();
    },
    /** Every frame so far. */
    get frames() {
      return ink.frames;
    },
    get screen() {
      return stripVTControlCharacters(ink.lastFrame());
    },
    press(...keys) {
      const decoder = new KeyDecoder();
      shell.press(keys.flatMap((key) => [...decoder.feed(key), ...decoder.giveUp()]));
      return app;
    },
    resize(width, height) {
      shell.resize({ width, height });
      return app;
    },
    /** Waits until every key has been handled and drawn, and the screen shows these. */
    async sees(...expected) {
      const shows = (one) =>
        one instanceof RegExp ? one.test(app.screen) : app.screen.includes(one);
      const look = () => {
        if (!shell.isIdle || !expected.every(shows)) {
          throw new Error(
            `No ${expected.filter((one) => !shows(one)).join(' and ')} on:\n${app.screen}`,
          );
        }
      };
      await vi.waitFor(look, { interval: 2, timeout: 60_000 });
      return app;
    },
  };
  return app;
}
