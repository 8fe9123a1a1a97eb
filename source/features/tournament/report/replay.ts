// What is said of one match, on screen and in text or JSON.
import { invalidThrowsInWords } from '#domain/gestures/forfeits.js';
import { otherSide, SIDES, type Side } from '#domain/gestures/score.js';
import { thirdPerson } from '#domain/gestures/talker.js';
import { counted, grouped, jsonText } from '#domain/words.js';
import { pad, widest } from '#report/columns.js';
import {
  columns,
  figuresAfter,
  heading,
  table,
  verbatim,
  type Grid,
  type Report,
} from '#report/model.js';
import { joinLines, writeReport } from '#report/write.js';
import { habitsIn } from '#features/play/model/index.js';
import { signsOf } from '#features/play/report/index.js';
import { spellsOf, type Replay } from '../model/replay.js';
import { inMilliseconds } from './words.js';

export const REPLAY_FORMATS = ['text', 'json'] as const;

const CHECKPOINTS = 10;
const THROWS_WIDTH = 55;
/** Letters stand in groups of so many, which makes them easy to count. */
const GROUP = 10;

export const titleOf = ({ names }: Replay): string => names.join(' against ');

export function outcomeOf({ names, winner, forfeits, score }: Replay): string {
  if (forfeits.length > 0) {
    return forfeits
      .map(
        ({ side, reason, throw: at }) =>
          `${names[side]} forfeited at throw ${grouped(at)}: it ${reason}.`,
      )
      .join(' ');
  }
  if (winner === undefined) return `It was a draw, with ${counted(score.points[0], 'point')} each.`;
  const [won, lost] = [score.points[winner], score.points[otherSide(winner)]];
  return `${names[winner]} won by ${counted(won - lost, 'point')}, ${grouped(won)} to ${grouped(lost)}.`;
}

export function whoLedWhen(replay: Replay): string {
  const { names, log } = replay;
  const spells = spellsOf(replay);
  if (spells.length === 0) return 'Neither was ever ahead.';
  const ofSide = (side: Side) => {
    const own = spells.filter((spell) => spell.side === side);
    if (own.length === 0) return `${names[side]} never led.`;
    const best = own.reduce((most, spell) => (spell.most > most.most ? spell : most));
    const last = own[own.length - 1];
    const when =
      last.to === log.length
        ? `led from throw ${grouped(last.from)} to the end`
        : `last led at throw ${grouped(last.to)}`;
    return `${names[side]} ${when}, and was never more than ${grouped(best.most)} ahead.`;
  };
  const { side } = spells[spells.length - 1];
  return `${ofSide(side)} ${ofSide(otherSide(side))}`;
}

function strongestHabit({ game, log, names }: Replay, side: Side): string | undefined {
  const voices = names.map((name) => thirdPerson(name, 'its'));
  return habitsIn({ game, log, voices }, side).strongest;
}

/** The loser's. Without a winner, both sides'. */
export function habitsInWords(replay: Replay): string[] {
  return SIDES.filter((side) => side !== replay.winner).map(
    (side) =>
      strongestHabit(replay, side) ??
      `No habit of ${replay.names[side]} stands out from chance in ${counted(replay.log.length, 'throw')}.`,
  );
}

function millisecondsOf({ conduct, log }: Replay, side: Side): number | undefined {
  return conduct && log.length > 0 ? conduct[side].microseconds / log.length / 1000 : undefined;
}

export function timesInWords(replay: Replay): string {
  const { names, conduct } = replay;
  if (!conduct) return 'A match between Thinkers is not timed.';
  const invalid = SIDES.filter((side) => conduct[side].invalidThrows > 0).map((side) =>
    invalidThrowsInWords(names[side], conduct[side].invalidThrows),
  );
  const [first, second] = SIDES.map((side) => millisecondsOf(replay, side));
  if (first === undefined || second === undefined) return 'No throw was completed.';
  const times = `${names[0]} took ${inMilliseconds(first)} a throw, and ${names[1]} ${inMilliseconds(second)}.`;
  return [times, ...invalid].join(' ');
}

/** A heading and lines for each side that printed anything. */
export function printedSections({ names, conduct = [] }: Replay): Report['sections'] {
  return conduct.map(
    ({ printed }, side) =>
      printed !== '' && [
        heading(`What ${names[side]} printed last`),
        verbatim(printed.replaceAll('\t', '    ').split(/\r?\n/)),
      ],
  );
}

type PaintSign = (sign: string, at: number, side: Side) => string;

/** The throws in bands of at most this width. A band has a row for each side. */
export function bandsOf({ game, log }: Replay, width: number, paint: PaintSign = (sign) => sign) {
  const signs = signsOf(game);
  const size = widest(signs);
  const group = size === 1 ? GROUP : 1;
  const across = group * Math.max(1, Math.floor((width + 1) / (group * size + 1)));
  return {
    count: Math.ceil(log.length / across),
    /** The number of its first throw. */
    startOf: (band: number) => band * across + 1,
    rowOf: (band: number, side: Side) =>
      log
        .slice(band * across, (band + 1) * across)
        .map((thrown, at) => {
          const sign = paint(pad(signs[thrown[side]], size), band * across + at, side);
          return at > 0 && at % group === 0 ? ` ${sign}` : sign;
        })
        .join(''),
  };
}

function throwsGrid(replay: Replay): Grid {
  const { count, startOf, rowOf } = bandsOf(replay, THROWS_WIDTH);
  return Array.from({ length: count }, (_, band) => [
    [grouped(startOf(band)), replay.names[0], rowOf(band, 0)],
    ['', replay.names[1], rowOf(band, 1)],
  ]).flat();
}

function leadGrid({ names, leads }: Replay): Grid {
  const count = Math.min(CHECKPOINTS, leads.length);
  const throws = Array.from({ length: count }, (_, at) =>
    Math.ceil(((at + 1) * leads.length) / count),
  );
  const signed = (lead: number) => `${lead > 0 ? '+' : ''}${grouped(lead)}`;
  return [
    ['After throw', ...throws.map(grouped)],
    [`Lead of ${names[0]}`, ...throws.map((at) => signed(leads[at - 1]))],
  ];
}

function replayReport(replay: Replay): Report {
  const { game, number, seed, log, winner } = replay;
  const leads = leadGrid(replay);
  return {
    title: titleOf(replay),
    subtitle: `${game.name}, match ${grouped(number)}, seed ${seed}.`,
    width: 100,
    sections: [
      outcomeOf(replay),
      ...(log.length === 0
        ? []
        : [
            [
              heading('The lead'),
              whoLedWhen(replay),
              table(leads, { align: figuresAfter(1, leads), splits: true }),
            ],
            [
              heading(winner === undefined ? 'Habits' : "The loser's strongest habit"),
              ...habitsInWords(replay),
            ],
            [heading('Throws'), columns(throwsGrid(replay), ['right'])],
            [heading('Time'), timesInWords(replay)],
          ]),
      ...printedSections(replay),
    ],
  };
}

/** As in a summary, the first player is "computer" and the second "friend". */
function replayJson(replay: Replay) {
  const { game, names, number, seed, log, score, winner, forfeits, conduct } = replay;
  return {
    game: game.id,
    players: names,
    match: number,
    seed,
    throws: log.length,
    net: score.points[0] - score.points[1],
    winner: winner === undefined ? null : names[winner],
    habit: winner === undefined ? null : (strongestHabit(replay, otherSide(winner)) ?? null),
    leads: spellsOf(replay).map(({ side, ...spell }) => ({ player: names[side], ...spell })),
    sides: SIDES.map((side) => ({
      player: names[side],
      points: score.points[side],
      timePerThrowMs: millisecondsOf(replay, side) ?? null,
      invalidThrows: conduct?.[side].invalidThrows ?? 0,
      printed: conduct?.[side].printed ?? '',
    })),
    faults: forfeits.map(({ side, ...forfeit }) => ({ player: names[side], ...forfeit })),
    log: log.map(([a, b]) => ({ computer: game.gestures[a], friend: game.gestures[b] })),
  };
}

export function formatReplay(replay: Replay, format: (typeof REPLAY_FORMATS)[number]): string {
  return joinLines(
    format === 'json'
      ? [jsonText(replayJson(replay), 2)]
      : writeReport(replayReport(replay), 'text'),
  );
}
