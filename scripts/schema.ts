// Writes rules.schema.json from the same field definitions that check every rule file.
import { writeFileSync } from 'node:fs';
import { ruleFileSchema } from './schema/rule-file-schema.js';

const path = new URL('../rules.schema.json', import.meta.url);
writeFileSync(path, `${JSON.stringify(ruleFileSchema(), null, 2)}\n`);
