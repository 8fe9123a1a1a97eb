// The least that any reader of a results file must do: parse each line.
// parse-lines.js FILE
import { createReadStream } from 'node:fs';
import { createInterface } from 'node:readline';

for await (const line of createInterface({ input: createReadStream(process.argv[2]) }))
  JSON.parse(line);
