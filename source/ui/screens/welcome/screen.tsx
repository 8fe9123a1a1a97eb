import { useState } from 'react';
import { InputError } from '../../../domain/errors.js';
import type { GestureGame } from '../../../domain/gestures/game.js';
import { whyUnplayable } from '../../../domain/gestures/match.js';
import { againstThinker } from '../../../domain/gestures/setup.js';
import { findEquilibrium } from '../../../domain/gestures/solver/equilibrium.js';
import { THINKER_IDS, THINKERS } from '../../../domain/gestures/thinkers/registry.js';
import { DEFAULT_ROUNDS } from '../../../domain/limits.js';
import { grouped } from '../../../domain/words.js';
import { pad } from '../../../format/columns.js';
import type { Size } from '../../../platform/terminal/painter.js';
import { useArea } from '../../components/area.js';
import { Panel } from '../../components/panel.js';
import { Screen } from '../../components/screen.js';
import { gallery } from '../../drawing/pictures.js';
import { ruleLines, rulesInFull } from '../../drawing/rules.js';
import { listRow, paragraph } from '../../drawing/text.js';
import { useTask } from '../../hooks/task.js';
import type { Route } from '../../routes.js';
import { useShell } from '../../shell.js';
import { theme } from '../../theme.js';
import { withDigit, withRowMoved, withValueChanged, type Form } from './form.js';
import { WELCOME_KEYS } from './keys.js';

const USUAL_TERMS = { thinker: THINKER_IDS[0], rounds: DEFAULT_ROUNDS };
const LABEL_WIDTH = 10;

export function WelcomeScreen({ game, terms = USUAL_TERMS }: Route<'welcome'>) {
  const { services, open, replace, back } = useShell();
  const [form, setForm] = useState<Form>({ ...terms, row: 'thinker', typing: false });
  const { thinker, rounds } = form;
  // A large game is solved while its rules are being read, so that starting it is instant.
  useTask(findEquilibrium, game);

  const analyse = () =>
    open({ screen: 'analysis', game }, { screen: 'welcome', game, terms: { thinker, rounds } });
  function start() {
    if (rounds < 1) throw new InputError('A match needs at least 1 round.');
    const session = services.matches.start({
      game,
      length: { rounds },
      entrants: againstThinker(thinker),
      seed: services.freshSeed(),
    });
    replace({ screen: 'throw', session });
  }
  const analysing = form.row === 'analysis';

  return (
    <Screen
      title={game.name}
      warning={whyUnplayable(game)}
      explanation={() => rulesInFull(game)}
      keys={{
        ...WELCOME_KEYS,
        choose: { ...WELCOME_KEYS.choose, does: analysing ? 'open' : 'start' },
      }}
      on={{
        choose: analysing ? analyse : !whyUnplayable(game) && start,
        move: (key) => setForm(withRowMoved(form, key)),
        change: (key) => setForm(withValueChanged(form, key)),
        type: (key) => setForm(withDigit(form, key)),
        analyse,
        back,
      }}
    >
      <Welcome game={game} form={form} />
    </Screen>
  );
}

function Welcome({ game, form }: { readonly game: GestureGame; readonly form: Form }) {
  const { width, height } = useArea();
  const settings = settingLines(form, width - 4);
  const rulesHeight = height - settings.length - 2;
  const rules = (area: Size) => {
    const words = ruleLines(game, area);
    const room = { ...area, height: area.height - words.length };
    return [...words, ...gallery(game.gestures, room)];
  };
  return (
    <>
      {rulesHeight > 2 && <Panel title="Welcome! The rules" height={rulesHeight} lines={rules} />}
      <Panel title="The match" height={settings.length + 2} lines={settings} />
    </>
  );
}

function settingLines({ row, thinker, rounds }: Form, width: number): string[] {
  const setting = (label: string, value: string) => `${pad(label, LABEL_WIDTH)}‹ ${value} ›`;
  const indent = ' '.repeat(LABEL_WIDTH + 2);
  const description = paragraph(THINKERS[thinker].description, width - indent.length, theme.quiet);
  return [
    listRow(setting('Opponent', thinker), row === 'thinker'),
    ...description.map((line) => indent + line),
    listRow(setting('Rounds', grouped(rounds)), row === 'rounds') +
      theme.quiet('  ties are thrown again'),
    listRow('Analyse this game…', row === 'analysis'),
  ];
}
