import { stripVTControlCharacters } from 'node:util';
import { render } from 'ink-testing-library';
import { onTestFinished, vi } from 'vitest';
import { openStores } from '../../source/platform/stores.js';
import { KeyDecoder } from '../../source/platform/terminal/key-decoder.js';
import { fullKeeper } from '../../source/platform/user-games.js';
import { App } from '../../source/ui/app.js';
import { Keyboard } from '../../source/ui/input/keyboard.js';

export { KEY, pasted } from './keys.js';

/** The application inside ink-testing-library, with a clipboard and exports that only take notes. */
export function openApp(opening, [width, height] = [80, 24]) {
  const services = {
    ...openStores(fullKeeper()),
    freshSeed: () => 7,
    copy: vi.fn(async () => 'copied'),
    save: vi.fn((name, extension) => `/saved/${name}.${extension}`),
  };
  const keyboard = new Keyboard((sequence) => ink.stdin.write(sequence));
  const parts = { opening, services, keyboard, size: { width, height } };
  const ink = render(<App {...parts} onVisit={() => {}} quit={() => ink.unmount()} />);
  onTestFinished(() => ink.unmount());

  const app = {
    services,
    get screen() {
      return stripVTControlCharacters(ink.lastFrame());
    },
    press(...keys) {
      const decoder = new KeyDecoder();
      keyboard.press(keys.flatMap((key) => [...decoder.feed(key), ...decoder.giveUp()]));
      return app;
    },
    async sees(...expected) {
      const shows = (one) =>
        one instanceof RegExp ? one.test(app.screen) : app.screen.includes(one);
      const look = () => {
        if (!expected.every(shows))
          throw new Error(`No ${expected.join(' and ')} on:\n${app.screen}`);
      };
      await vi.waitFor(look, { interval: 2, timeout: 60_000 });
      return app;
    },
  };
  return app;
}
