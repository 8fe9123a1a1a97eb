import { shortName } from '#domain/about.js';
import { localTime } from '#report/time.js';
import { Diagram } from '#ui/components/illustration.js';
import type { MenuItem } from '#ui/parts/menu.js';
import type { Unsaved } from '../store.js';

export const unsavedItem = ({ id, design: { game }, changed }: Unsaved): MenuItem<never> => ({
  label: `Unsaved: ${shortName(game)}`,
  title: 'Unsaved work in the workshop',
  texts: [`${game.name}, last changed ${localTime(changed)}. Go on where you stopped.`],
  preview: <Diagram game={game} />,
  choose: ({ shell }) => shell.open({ screen: 'editor', unsaved: id }),
});
