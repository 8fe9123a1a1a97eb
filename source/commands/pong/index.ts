import type { Command } from 'commander';
import type { ShowScreens } from '../screens.js';

export const addPongCommands: (program: Command, showScreens: ShowScreens) => void = () => {};
