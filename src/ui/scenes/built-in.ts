import * as v from 'valibot';
import { aceOf, fullDeck } from '../../cards/card';
import type { Role } from '../../define/definition/types/definition';
import type { CrisisView } from '../../games/crisis-in-4d/types';
import { rounds } from '../../games/space-station-escape/table';
import type { EscapePlayer, EscapeView } from '../../games/space-station-escape/types';
import { oneOf, readOption, recordOf } from '../../input/schema';
import type { Fields } from '../../input/untrusted';
import type { Cue, Face, MoveCue, Setting, Spot } from './setting';

export function crisisSetting(view: CrisisView): Setting {
  const spots = [
    unseen('stack', null, view.stackSize),
    seen('collapsed', null, view.collapsed.map(aceOf), 'fan'),
    ...Object.entries(view.players).flatMap(([player, { handSize, faceUp, faceDownCount }]) => [
      owned('hand', player, view.viewer, view.hand, handSize, 'fan'),
      seen('face-up', player, faceUp, 'heap'),
      owned('face-down', player, view.viewer, view.faceDown, faceDownCount, 'heap'),
    ]),
  ];
  const players = Object.keys(view.players);
  const readMove = moveReader(spots, players, ['hand', 'face-up', 'face-down', 'collapsed']);
  const cuesOf = (event: Fields, what: string): Cue[] => {
    if (event.type !== 'card-moved') return [];
    const isChosen = event.cause === 'play' || event.cause === 'discard';
    return isChosen ? [{ type: 'action' }, readMove(event, what)] : [readMove(event, what)];
  };
  return { spots, pack: fullDeck, players, cuesOf };
}

export function escapeSetting(view: EscapeView): Setting {
  const players = Object.keys(view.players) as EscapePlayer[];
  const spots = [
    unseen('stack', null, view.stackSize),
    ...players.flatMap((player) => {
      const { handSize, obstacles } = view.players[player];
      const laid = view.results.flatMap(({ players: { [player]: attempt } }) => [
        ...attempt.own,
        ...attempt.against,
      ]);
      return [
        owned('hand', player, view.viewer, view.hand, handSize, 'fan'),
        seen('face-up', player, laid, 'fan'),
        seen('obstacles', player, obstacles, 'fan'),
        unseen('ahead', player, rounds - obstacles.length),
      ];
    }),
  ];
  const readMove = moveReader(spots, players, ['hand', 'face-up']);
  const turned = recordOf(players, oneOf(fullDeck));
  const cuesOf = (event: Fields, what: string): Cue[] => {
    if (event.type === 'card-moved') return [readMove(event, what)];
    if (event.type === 'committed') return [{ type: 'action' }];
    if (event.type !== 'round-begun') return [];
    const obstacles = readOption(turned, event.obstacles, `${what}.obstacles`);
    return players.map((player) => ({
      type: 'move',
      card: obstacles[player],
      from: numberOf(spots, 'ahead', player),
      to: numberOf(spots, 'obstacles', player),
    }));
  };
  return { spots, pack: fullDeck, players, cuesOf };
}

function seen(pile: string, player: string | null, faces: readonly Face[], role: Role): Spot {
  return { place: { pile, player }, role, seenBy: 'viewer', faces };
}

function unseen(pile: string, player: string | null, size: number): Spot {
  const faces = Array<Face>(size).fill(null);
  return { place: { pile, player }, role: 'heap', seenBy: 'nobody', faces };
}

/** A pile that only its owner sees. `own` is the viewer's pile of that name. */
function owned(
  pile: string,
  player: string,
  viewer: string,
  own: readonly Face[],
  size: number,
  role: Role,
): Spot {
  return player === viewer
    ? seen(pile, player, own, role)
    : { ...unseen(pile, player, size), role, seenBy: 'rival' };
}

function numberOf(spots: readonly Spot[], pile: string, player: string): number {
  return spots.findIndex(({ place }) => place.pile === pile && (place.player ?? player) === player);
}

function moveReader(
  spots: readonly Spot[],
  players: readonly string[],
  targets: readonly string[],
): (event: Fields, what: string) => MoveCue {
  const moved = v.object({
    player: oneOf(players),
    card: v.nullable(oneOf(fullDeck)),
    from: oneOf(['stack', 'hand']),
    to: oneOf(targets),
  });
  return (event, what) => {
    const { player, card, from, to } = readOption(moved, event, what);
    return {
      type: 'move',
      card,
      from: numberOf(spots, from, player),
      to: numberOf(spots, to, player),
    };
  };
}
