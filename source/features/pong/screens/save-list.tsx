import { useCallback } from 'react';
import { InputError } from '#domain/errors.js';
import type { Catalogue } from '#domain/pong/catalogue.js';
import { counted, printable } from '#domain/words.js';
import { Task } from '#ui/components/text.js';
import { useSurroundings } from '#ui/context.js';
import { CLOSE } from '#ui/keys.js';
import { Dialog } from '#ui/parts/dialog.js';
import type { Route } from '#ui/routes.js';
import type { Screen, ShellApi, ViewProps } from '#ui/screen.js';
import { orProblem } from '#ui/task.js';
import { countIn } from '../report/numbers.js';
import { bytesOfListing, saveListing } from '../save-list.js';

const MEGABYTE = 1e6;
const GIGABYTE = 1e9;
/** Above this it asks first, and above the limit it refuses. */
const LARGE = 100 * MEGABYTE;
const LIMIT = 100 * GIGABYTE;

const sizeInWords = (bytes: number) =>
  bytes < GIGABYTE
    ? `${Math.round(bytes / MEGABYTE)} MB`
    : `${Number((bytes / GIGABYTE).toPrecision(2))} GB`;

export function saveList(shell: ShellApi, catalogue: Catalogue): void {
  const bytes = bytesOfListing(catalogue);
  const games = `${countIn(20, catalogue.size)} games`;
  const run = () => shell.open({ screen: 'saveList', catalogue });
  if (bytes > LIMIT)
    throw new InputError(`${games} take over ${sizeInWords(LIMIT)}. Use fewer cups, or a filter.`);
  if (bytes <= LARGE) return run();
  shell.ask({
    title: 'Save so large a list?',
    text: `${games} take about ${sizeInWords(bytes)}.`,
    choices: [{ label: 'Do not save it' }, { label: 'Save it', run }],
  });
}

type State = Route<'saveList'>;

export const saveListScreen: Screen<State, State> = {
  isDialog: true,
  open: (route) => route,
  keys: () => [{ ...CLOSE, does: 'cancel', about: 'Stop, and keep nothing' }],
  View,
};

function View({ state: { catalogue } }: ViewProps<State>) {
  const { shell, layer } = useSurroundings();
  const begin = useCallback(
    (list: Catalogue) =>
      orProblem(
        saveListing(list, (extension) =>
          shell.services.save(`throwdown-${list.rules.id}-${list.cups}`, extension, ''),
        ),
      ),
    [shell],
  );
  function finish(result: string | InputError): void {
    shell.enqueue(() => {
      if (shell.top === layer) shell.close();
      shell.notify(typeof result === 'string' ? `Saved ${printable(result)}` : result.message);
    });
  }
  return (
    <Dialog title="Save the list" height={7}>
      <Task begin={begin} subject={catalogue} onDone={finish}>
        {`Writing ${counted(catalogue.size, 'game')}…`}
      </Task>
    </Dialog>
  );
}
