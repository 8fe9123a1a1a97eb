#!/usr/bin/env node
/**
 * The Runner. throwdown has five main parts:
 *
 *   GameKeeper  knows the rules. Every game is a JSON file, and no code knows one by name.
 *   Thinker     chooses the Computer's throw, before the Friend's is known.
 *   Talker      words what is said, and understands what is typed.
 *   Reporter    sums a match up.
 *   Studier     collects feedback.
 *
 * They are pure and live in source/domain, with the one Match engine, the exact solver, and a Pong
 * catalogue that finds any game by counting instead of listing. Imports run one way:
 *
 *   cli.tsx → commands, ui → format, platform → domain
 *
 * Commands and screens never import each other; they meet here. React is loaded only when a
 * screen is wanted, so the other commands start almost as quickly as Node does.
 */
import { leaveDeletedFolder, prepareNode } from '#platform/runtime.js';

prepareNode();
const { runCommand } = await import('#app/run.js');

await runCommand(process.argv.slice(2), async (opening, options) => {
  leaveDeletedFolder();
  // The rule files are read while another thread compiles Ink's layout engine.
  const screens = import('#ui/show.js');
  const keeper = await (await import('#features/games/find.js')).loadKeeper();
  const stores = (await import('#app/stores.js')).openStores(keeper);
  if (opening.screen === 'menu') stores.keeper.list();
  await (await screens).showScreens(opening, stores, options);
});
