import { createSecureRandom, randomKey, readSeed } from '../cards/random';
import type { Engine } from '../core/engine/engine';
import { fail } from '../input/rules-error';
import { oneOf, readOption } from '../input/schema';
import { readSettings } from '../input/settings';
import { admitMatch } from '../match/admit';
import { type Play, playOfMatch, playOfState } from './play';
import { rulesOnOffer } from './reopen';
import {
  openSeat,
  seconds,
  secretText,
  shortestTurn,
  type StoredRoom,
  timeoutRules,
} from './stored';

const names = ['rules', 'turnSeconds', 'onTimeout', 'botSeconds', 'match', 'state', 'seed'];

export function newRoom(engine: Engine, options: unknown): StoredRoom {
  const given = readSettings('options', names, options);
  const { rules, match, state, seed, turnSeconds, botSeconds = 0, onTimeout = 'stand-in' } = given;
  if ([rules, match, state].filter((each) => each !== undefined).length > 1) {
    fail('invalid-options', 'give at most one of rules, match and state');
  }
  let play: Play | null = null;
  if (match !== undefined) play = playOfMatch(admitMatch(engine, match));
  if (state !== undefined) play = playOfState(engine, state);
  return {
    format: 1,
    game: engine.game.id,
    revision: 0,
    secret: seed === undefined ? newSecret() : readOption(secretText(), readSeed(seed), 'seed'),
    rules: play ? rulesOnOffer(engine, engine.rulesOf(play.state)) : engine.readRules(rules),
    turnSeconds:
      turnSeconds === undefined
        ? null
        : readOption(seconds(shortestTurn), turnSeconds, 'turnSeconds'),
    botSeconds: readOption(seconds(0), botSeconds, 'botSeconds'),
    onTimeout: readOption(oneOf(timeoutRules), onTimeout, 'onTimeout'),
    seats: Object.fromEntries(engine.game.players.map((player) => [player, openSeat])),
    spectators: [],
    dealRevision: null,
    undoRevision: 0,
    play,
  };
}

function newSecret(): string {
  const random = createSecureRandom();
  return randomKey(random) + randomKey(random);
}
