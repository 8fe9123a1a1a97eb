// `npm start`: get ready, then be the command, in this same process so that signals reach it.
import './ready.js';

// npm moves to the project's folder, but paths in the arguments mean where they were typed.
process.chdir(process.env.INIT_CWD || '.');
import('../dist/cli.js');
