import { expect, test, vi } from 'vitest';
import { Shell } from '#ui/shell.js';

test('keys wait for screens that are still loading, and then open them', async () => {
  const open = { keys: ['enter'], run: ({ shell }) => shell.open({ screen: 'history' }) };
  const menu = { open: () => 'menu', keys: () => [open] };
  const history = { open: () => 'history', keys: () => [] };
  const shell = new Shell({ screens: { menu }, size: { width: 80, height: 24 }, onOpen() {} });
  shell.open({ screen: 'menu' });

  let finishLoading;
  shell.loadScreens(() => new Promise((resolve) => (finishLoading = resolve)));
  shell.press([{ name: 'enter', text: '' }]);
  expect(shell.top.state).toBe('menu');
  finishLoading({ menu, history });
  await vi.waitFor(() => expect(shell.top.state).toBe('history'));
});
