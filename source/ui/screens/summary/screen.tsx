import { useState } from 'react';
import { HOW_TO_READ } from '../../../format/summary/grid.js';
import type { Key } from '../../../platform/terminal/key-decoder.js';
import { Screen } from '../../components/screen.js';
import { tabs } from '../../drawing/text.js';
import { capturable, useCapture } from '../../hooks/capture.js';
import { useGridScroller, useScroller } from '../../hooks/scroller.js';
import type { Route } from '../../routes.js';
import { useShell } from '../../shell.js';
import { useGuard } from './guard.js';
import { HabitsPage } from './habits-page.js';
import { SUMMARY_KEYS } from './keys.js';
import { TablePage } from './table-page.js';

const EXPLANATION = [
  `${HOW_TO_READ} Ties count 0. Tot sums the rows and the columns, and the corner is the Computer's net score over the rounds played. The Friend is you.`,
];
const BACK_TO_TABLE = { ...SUMMARY_KEYS.page, does: 'table', about: 'The table' };

export function SummaryScreen({ record, session }: Route<'summary'>) {
  const { services, replace, back, keyboard } = useShell();
  const { game } = record.setup;
  const guard = useGuard(game, session?.over === true);
  const [onHabits, showHabits] = useState(false);
  const [tableScroller, habitsScroller] = [useGridScroller(), useScroller()];
  const capture = useCapture(capturable(record));

  function scroll(key: Key) {
    (onHabits ? habitsScroller : tableScroller).move(key);
    if (!guard.up) return;
    guard.drop();
    keyboard.settle();
  }
  function again() {
    const setup = { ...record.setup, seed: services.freshSeed() };
    replace({ screen: 'throw', session: services.matches.start(setup) });
  }

  return (
    <Screen
      title={game.name}
      status={tabs(['Summary', 'Your habits'], onHabits ? 1 : 0)}
      warning={session?.warning}
      explanation={() => EXPLANATION}
      keys={{
        absorb: guard.binding,
        ...SUMMARY_KEYS,
        page: onHabits ? BACK_TO_TABLE : SUMMARY_KEYS.page,
      }}
      on={{
        absorb: guard.up && guard.absorb,
        again,
        page: () => showHabits(!onHabits),
        ...capture,
        scroll,
        back,
      }}
    >
      {onHabits ? (
        <HabitsPage record={record} scroller={habitsScroller} />
      ) : (
        <TablePage record={record} scroller={tableScroller} />
      )}
    </Screen>
  );
}
