#!/usr/bin/env node
import { runCommand } from './source/commands/program.js';

await runCommand(process.argv.slice(2), () => Promise.reject(new Error('No screen is built yet.')));
