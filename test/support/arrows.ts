// Somebody who has only the arrows and Enter, and goes by what the screen shows.
import { KEY } from './keys.js';

const MOST_STEPS = 120;

async function until(app, isThere, nextKey, what) {
  for (let step = 0; !isThere(); step++) {
    if (step === MOST_STEPS) throw new Error(`The arrows never reached ${what} on:\n${app.screen}`);
    await app.press(nextKey()).sees();
  }
  return app;
}

/** Moves the pointer to the row that begins so. */
export async function pointAt(app, label) {
  await app.sees();
  const rowOf = (text) => app.screen.split('\n').findLastIndex((row) => row.includes(text));
  const isAbove = () => rowOf(`│   ${label}`) >= 0 && rowOf(`│   ${label}`) < rowOf('❯ ');
  return until(
    app,
    () => rowOf(`❯ ${label}`) >= 0,
    () => (isAbove() ? KEY.up : KEY.down),
    label,
  );
}

export const choose = async (app, label) => (await pointAt(app, label)).press(KEY.enter).sees();

/** Lights the button with this label. The key bar says which arrow leads to the buttons. */
export async function pointAtButton(app, label) {
  await app.sees();
  // A message hides the key bar until the next key.
  const nextKey = () => (app.screen.includes('↓ buttons') ? KEY.down : KEY.right);
  return until(app, () => app.screen.includes(`‹ ${label} ›`), nextKey, label);
}

/** With `entry`, goes on to choose that from the list that the button opens. */
export async function pressButton(app, label, entry) {
  await (await pointAtButton(app, label)).press(KEY.enter).sees();
  return entry ? choose(app, entry) : app;
}
