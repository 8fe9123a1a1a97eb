import { useState } from 'react';
import { counted, grouped } from '../../../domain/words.js';
import type { Key } from '../../../platform/terminal/key-decoder.js';
import { Screen } from '../../components/screen.js';
import { rulesInFull } from '../../drawing/rules.js';
import { useLatest } from '../../hooks/latest.js';
import { useGridScroller } from '../../hooks/scroller.js';
import { termsOf, type Route } from '../../routes.js';
import { useShell } from '../../shell.js';
import { Board } from './board.js';
import { NAMING_KEYS, THROW_KEYS } from './keys.js';
import {
  pickerAt,
  withLetter,
  withPointerMoved,
  withWrongKey,
  withWrongName,
  type Picker,
} from './picker.js';

export function ThrowScreen({ session }: Route<'throw'>) {
  const { replace, back, ask } = useShell();
  const match = session;
  const { game } = match.setup;
  const { thinker, rounds } = termsOf(match.setup);
  const [, redraw] = useState(0);
  const named = game.keys.length === 0;
  const [picker, update] = useLatest(() => pickerAt(game, 0));
  const [showsTable, showTable] = useState(false);
  const scroller = useGridScroller();

  const showSummary = () => replace({ screen: 'summary', record: match, session });
  function play(gesture: number): Picker {
    void session.throw(1, gesture).then(() => {
      if (session.finished) showSummary();
      else redraw(session.log.length);
    });
    return pickerAt(game, gesture);
  }
  function type(now: Picker, key: Key): Picker {
    if (named) return withLetter(game, now, key);
    const gesture = game.keys.indexOf(key.text.toLowerCase());
    return gesture < 0 ? withWrongKey(game, now, key) : play(gesture);
  }
  function finish() {
    session.finish();
    showSummary();
  }
  function leave() {
    session.leave();
    back();
  }
  function pause() {
    const [computerWins, friendWins] = match.score.wins;
    const played = match.score.rounds;
    ask({
      title: 'Paused',
      text: `After ${counted(played, 'round')}: you ${grouped(friendWins)}, the Computer ${grouped(computerWins)}.`,
      choices: [
        { label: 'Go on' },
        { label: 'Finish now and see the summary', run: finish },
        {
          label: session.warning ? 'Leave; it cannot be resumed' : 'Leave, to resume later',
          run: leave,
        },
      ],
    });
  }

  const label = game.keys.join(' ');
  return (
    <Screen
      title={`${game.name} · ${thinker}`}
      status={`Round ${grouped(match.score.rounds + 1)} of ${grouped(rounds)}`}
      warning={session.warning}
      explanation={() => rulesInFull(game)}
      keys={named ? NAMING_KEYS : { ...THROW_KEYS, type: { ...THROW_KEYS.type, label } }}
      on={{
        type: (key) => update((now) => type(now, key)),
        pick:
          named && showsTable
            ? scroller.move
            : (key) => update((now) => withPointerMoved(now, key)),
        confirm: () =>
          update((now) =>
            now.selected === undefined ? withWrongName(game, now) : play(now.selected),
          ),
        table: () => showTable(!showsTable),
        pause,
      }}
    >
      <Board match={match} picker={picker} table={showsTable ? scroller : undefined} />
    </Screen>
  );
}
