// The least that any runner must do: start two bots, and pass each one's lines to the other.
// relay.js PYTHON MATCHES THROWS
import { spawn } from 'node:child_process';
import { once } from 'node:events';

const [python, matches, throws] = process.argv.slice(2);
const BOT = `
import os, sys
os.write(1, b"0\\n")
for line in sys.stdin: os.write(1, line.encode())`;

for (let match = 0; match < matches; match++) {
  const bots = [0, 1].map(() => spawn(python, ['-c', BOT]));
  const thrown = [];
  let heard = 0;
  bots.forEach(({ stdout }, side) =>
    stdout.on('data', (line) => {
      thrown[side] = line;
      if (++heard % 2 === 1) return;
      if (heard / 2 < throws) bots.forEach(({ stdin }, to) => stdin.write(thrown[1 - to]));
      else bots.forEach(({ stdin }) => stdin.end());
    }),
  );
  await Promise.all(bots.map((bot) => once(bot, 'close')));
}
