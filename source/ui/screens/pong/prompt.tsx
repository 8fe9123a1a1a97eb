import type { Key } from '../../../platform/terminal/key-decoder.js';
import { Screen } from '../../components/screen.js';
import { useLatest } from '../../hooks/latest.js';
import { edited, fieldLine, fieldOf, textOf } from '../../input/field.js';
import { useShell } from '../../shell.js';
import { theme } from '../../theme.js';
import { GameList } from './game-list.js';
import { PROMPT_KEYS } from './keys.js';
import { goneTo, withTypedCups, type Place } from './place.js';

const PROMPTS = {
  goTo: { label: 'Go to', example: 'a number, 50%, or a pasted game', follow: goneTo },
  setCups: { label: 'Cups', example: 'from 0 to 200', follow: withTypedCups },
};

interface Props {
  readonly title: string;
  readonly place: Place;
  readonly prompt: keyof typeof PROMPTS;
  readonly close: (place: Place) => void;
}

/** One line of input beneath the list. What cannot be followed stays there to be mended. */
export function PromptScreen({ title, place, prompt, close }: Props) {
  const { size } = useShell();
  const { label, example, follow } = PROMPTS[prompt];
  const [field, update] = useLatest(() => fieldOf(''));
  const text = textOf(field).trim();
  const edit = (key: Key) => update((now) => edited(now, key));
  const line = fieldLine(field, size.width - label.length - 4) + (text ? '' : theme.quiet(example));
  return (
    <Screen
      title={title}
      keys={PROMPT_KEYS}
      on={{
        type: edit,
        cursor: edit,
        accept: () => close(text ? follow(place, text) : place),
        cancel: () => close(place),
      }}
    >
      <GameList place={place} footer={[`${theme.selected(`${label}:`)} ${line}`]} />
    </Screen>
  );
}
