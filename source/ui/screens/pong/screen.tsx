import { useState } from 'react';
import { DEFAULT_CUPS } from '../../../domain/limits.js';
import type { PongGame } from '../../../domain/pong/game.js';
import { writeGame } from '../../../domain/pong/notation.js';
import { seededRandom } from '../../../domain/random.js';
import { counted } from '../../../domain/words.js';
import type { Key } from '../../../platform/terminal/key-decoder.js';
import { Screen } from '../../components/screen.js';
import { useCapture } from '../../hooks/capture.js';
import { useLatest } from '../../hooks/latest.js';
import { distanceOf, moved } from '../../input/key-table.js';
import type { Route } from '../../routes.js';
import { useShell } from '../../shell.js';
import { FilterScreen } from './filter.js';
import { GameList } from './game-list.js';
import { BROWSER_KEYS, REPLAY_KEYS } from './keys.js';
import { LengthsScreen } from './lengths.js';
import {
  atIndex,
  isFiltered,
  placeIn,
  scrolled,
  selectedGame,
  withCups,
  withFilters,
  type Place,
} from './place.js';
import { PromptScreen } from './prompt.js';
import { Replay } from './replay.js';

type Mode = 'list' | 'replay' | 'goTo' | 'setCups' | 'filter' | 'lengths';

/** The rows of a screen that are not games. */
const ROWS_AROUND_LIST = 5;

export function PongScreen({ game: firstRules, cups = DEFAULT_CUPS }: Route<'pong'>) {
  const { services, size, ask, back } = useShell();
  const [place, update] = useLatest(() => placeIn(firstRules, cups));
  const [mode, setMode] = useState<Mode>('list');
  const [played, setPlayed] = useState(0);
  const { catalogue } = place;
  const game = selectedGame(place);
  const { copy, save } = useCapture(
    game && { name: catalogue.rules.id, formats: ['text'], write: () => `${writeGame(game)}\n` },
  );

  function showList(at: Place) {
    update(() => at);
    setMode('list');
  }
  function pickAtRandom() {
    showList(atIndex(place, seededRandom(services.freshSeed()).bigBelow(catalogue.size)));
  }
  function chooseHouseRules() {
    const installed = services.keeper.list().filter((rules) => rules.kind === 'pong');
    const others = installed.filter(({ id }) => id !== firstRules.id);
    const choices = [firstRules, ...others].map((rules) => ({
      label: rules.name,
      run: () => showList(placeIn(rules, catalogue.cups)),
    }));
    ask({ title: 'House rules', choices });
  }

  const title = `${catalogue.rules.name} · ${counted(catalogue.cups, 'cup')}`;
  const common = { title, explanation: () => explain(catalogue.rules) };
  const tools = {
    goTo: () => setMode('goTo'),
    setCups: () => setMode('setCups'),
    filter: () => setMode('filter'),
    lengths: () => setMode('lengths'),
    random: game && pickAtRandom,
    houseRules: chooseHouseRules,
    copy,
    save,
  };

  if (mode === 'goTo' || mode === 'setCups') {
    return <PromptScreen title={title} place={place} prompt={mode} close={showList} />;
  }
  if (mode === 'filter') return <FilterScreen title={title} place={place} close={showList} />;
  if (mode === 'lengths') {
    return <LengthsScreen title={title} catalogue={catalogue} close={() => showList(place)} />;
  }
  if (mode === 'replay' && game) {
    const step = (key: Key) => setPlayed((now) => moved(now, key, game.turns.length + 1, 10));
    const next = played < game.turns.length && step;
    const on = { ...tools, step, jump: step, next, back: () => showList(place) };
    return (
      <Screen {...common} keys={REPLAY_KEYS} on={on}>
        <Replay catalogue={catalogue} game={game} played={played} />
      </Screen>
    );
  }

  const scroll = (key: Key) =>
    update((now) => scrolled(now, distanceOf(key, size.height - ROWS_AROUND_LIST)));
  const changeCups = (key: Key) =>
    update((now) => withCups(now, now.catalogue.cups + distanceOf(key)));
  const unfilter = isFiltered(catalogue) && (() => showList(withFilters(place, {})));
  function replay() {
    setPlayed(0);
    setMode('replay');
  }
  const on = {
    ...tools,
    scroll,
    jump: scroll,
    cups: changeCups,
    replay: game && replay,
    unfilter,
    back: !unfilter && back,
  };
  return (
    <Screen {...common} keys={BROWSER_KEYS} on={on}>
      <GameList place={place} />
    </Screen>
  );
}

function explain({ description, plays }: PongGame): string[] {
  const effects = plays.map(({ code, says, opponentLoses, throwerLoses }) => {
    const loser = opponentLoses > 0 ? 'the opponents lose' : 'the throwers lose';
    return `${code}: ${says ? `${says}; ` : ''}${loser} ${counted(opponentLoses + throwerLoses, 'cup')}.`;
  });
  return [description, ...effects].filter(Boolean);
}
