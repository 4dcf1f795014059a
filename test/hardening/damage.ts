import fc from 'fast-check';
import { fullDeck } from '../../src';
import { pick, viaJson } from '../support/helpers';

const revoked = Proxy.revocable({}, {});
revoked.revoke();
const throwing = () => {
  throw new TypeError('a trap of the caller');
};
const cyclic = {};
cyclic.players = cyclic.rules = cyclic.own = cyclic;

/** Values that JSON cannot make, but a careless caller can. Boxed, so that fast-check leaves them be. */
const hostile = [
  revoked.proxy,
  new Proxy({}, { get: throwing, has: throwing, ownKeys: throwing }),
  new Proxy([], { get: throwing }),
  Object.create(null),
  { toString: throwing, toJSON: throwing, valueOf: throwing },
  cyclic,
  Symbol('AS'),
  throwing,
  Array(2 ** 32 - 1),
].map((value) => () => value);

const words = [
  ...['jack', 'queen', 'king', 'agent', 'scientist', 'spectator', 'play', 'discard', 'pass'],
  ...['spades', 'hearts', 'diamonds', 'clubs', 'collapse', 'day-10', 'lead', 'time-crash'],
  ...['commit', '__proto__', 'constructor', 'length', 'viewer', '10h', ''],
];

/** Makers of any value, weighted towards those that are nearly right. */
export const anyValue = fc.oneof(
  { weight: 1, arbitrary: fc.constantFrom(...hostile) },
  {
    weight: 9,
    arbitrary: fc
      .oneof(
        fc.anything({
          maxDepth: 2,
          withBigInt: true,
          withMap: true,
          withDate: true,
          withBoxedValues: true,
          withSparseArray: true,
          withTypedArray: true,
        }),
        fc.constantFrom(...words),
        fc.constantFrom(...fullDeck),
        fc.integer({ min: -1, max: 11 }),
        fc.constantFrom(true, false, null, undefined),
      )
      .map((value) => () => value),
  },
);

function placesIn(value) {
  if (typeof value !== 'object' || value === null) return [];
  return Object.keys(value).flatMap((key) => [[value, key], ...placesIn(value[key])]);
}

/** A copy of `original` changed in one place, perhaps by putting `replacement` there. */
export function damage(original, replacement, random) {
  const copy = viaJson(original);
  const places = placesIn(copy);
  // Most places are cards in long lists. Half the time, aim at the fields that steer the game.
  const fields = places.filter(([holder]) => !Array.isArray(holder));
  const [holder, key] = pick(random() < 0.5 && fields.length > 0 ? fields : places, random);
  const old = holder[key];
  const isList = Array.isArray(holder);
  const remove = () => (isList ? holder.splice(key, 1) : delete holder[key]);
  const alike = places.filter(([other, at]) => typeof other[at] === typeof old);
  const changes = [
    () => (holder[key] = replacement),
    () =>
      (holder[key] = viaJson(
        pick(
          alike.map(([other, at]) => other[at]),
          random,
        ),
      )),
    () => (holder[key] = typeof old === 'number' ? old + pick([-1, 1], random) : !old),
    remove,
    () =>
      isList ? holder.push(viaJson(old)) : (holder[pick(words.slice(-3), random)] = replacement),
    // Moving a card keeps all 52, so only the deeper checks can notice.
    () => {
      const lists = places.map(([other, at]) => other[at]).filter(Array.isArray);
      remove();
      if (typeof old === 'string') pick(lists, random)?.push(old);
    },
  ];
  pick(changes, random)();
  return copy;
}
