#!/usr/bin/env node
/**
 * The Runner: throwdown's entry point. The program stands on five parts, in source/domain:
 *
 *   GameKeeper  knows the rules. Every game is a JSON file, and no game has code of its own.
 *   Thinker     chooses the Computer's throw, before the Friend's is known.
 *   Talker      words what is said, and understands what is typed.
 *   Reporter    sums a match up.
 *   Studier     collects feedback.
 *
 * Beside them are the one Match engine, the exact solver and Pong's catalogue. Everything that a
 * user can do is a folder in source/features: playing, Party Pong, history and feedback; games of
 * one's own, with their importer, analysis and workshop; grading; bots and tournaments.
 * source/app joins the features into commands and a menu. Imports run one way:
 *
 *   app → features → ui → platform → report → domain
 *
 * docs/architecture.md says more.
 */
import module from 'node:module';
import { requireNode } from '#platform/node-version.js';
import { engines } from './package.json';

requireNode(engines.node);
// From Node 22.8 on, this speeds up the next start. A damaged or unwritable cache is ignored.
(module as { enableCompileCache?: () => unknown }).enableCompileCache?.();
// No top-level await: Node 12 must be able to parse this file.
void import('#app/run.js').then(({ runCommand }) => runCommand(process.argv.slice(2)));
