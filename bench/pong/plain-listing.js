// The baseline: the plain recursion that joins strings and writes 64 KB at a time.
import { writeSync } from 'node:fs';

const PLAYS = [
  ['A', 0, 1],
  ['B', 0, 1],
  ['AB', 0, 2],
  ['AB+', 0, 3],
  ['X', 1, 0],
];
let pending = '';

function list(team, own, other, turns) {
  if (own < 0 || other < 0) return;
  if (own === 0 || other === 0) {
    pending += `Team ${other === 0 ? team : 3 - team} Wins: ${turns}\n`;
    if (pending.length >= 65_536) {
      writeSync(1, pending);
      pending = '';
    }
    return;
  }
  for (const [code, ownLoss, otherLoss] of PLAYS) {
    list(3 - team, other - otherLoss, own - ownLoss, `${turns}${team}:${code} `);
  }
}

const cups = Number(process.argv[2]);
list(1, cups, cups, '');
writeSync(1, pending);
