// The least that a viewer must remember, kept as a person would keep notes. It hears the rules' calls,
// moves its own cards, and shares no code with the ledger.

export const countOf = (list, card) => list.reduce((sum, each) => sum + (each === card), 0);

function remove(list, card) {
  if (list.includes(card)) list.splice(list.indexOf(card), 1);
}

export function leastMemory(deck, places, viewer) {
  const kinds = [...new Set(deck)];
  const piles = places.map(({ seenBy, owner }) => ({
    owner,
    isSeen: seenBy.includes(viewer),
    isNobodys: seenBy.length === 0,
  }));
  function stackUp(order) {
    piles.forEach((pile, at) => {
      const held = at === 0 ? order : [];
      Object.assign(pile, {
        truth: [...held],
        cards: held.map(() => null),
        certain: [...held],
        possible: new Set(held),
        /** How many of its lowest cards were there when the players chose, and the known ones since. */
        old: 0,
        arrived: [],
      });
    });
  }
  stackUp(deck.toReversed());
  let named = new Map();
  const holderOf = (card, from) => piles[from] ?? piles.find(({ truth }) => truth.includes(card));
  const knownIn = (pile) => pile.cards.filter(Boolean);

  function transfer(source, position, target, { isByPosition, isChosen, isInOrder = true }) {
    const [card] = source.truth.splice(position, 1);
    const [placed] = source.cards.splice(position, 1);
    if (position < source.old) source.old--;
    if (!isByPosition) source.cards.fill(null);
    const isKnown = source.isSeen || target.isSeen || (isByPosition && placed !== null);
    target.truth.push(card);
    if (isKnown) {
      remove(source.certain, card);
      remove(source.arrived, card);
      target.certain.push(card);
      target.arrived.push(card);
      target.possible.add(card);
    } else {
      const staying = isChosen ? source.arrived : knownIn(source);
      if (!isChosen) source.arrived = [];
      if (source !== target) source.certain = [...staying];
      for (const kind of source.possible) {
        if (countOf(staying, kind) < countOf(deck, kind)) target.possible.add(kind);
      }
    }
    target.cards.push(isKnown && isInOrder ? card : null);
  }

  function drawFrom(source, target, count, positionOf) {
    for (let left = Math.min(count, source.truth.length); left > 0; left--) {
      transfer(source, positionOf(source.truth), target, { isByPosition: true });
    }
  }

  const calls = {
    choose({ actions }) {
      named = new Map(actions.map(({ player, card }) => [player, card]));
      for (const pile of piles) [pile.old, pile.arrived] = [pile.truth.length, []];
    },
    draw: ({ from, to, count }) =>
      drawFrom(piles[from], piles[to], count, ({ length }) => length - 1),
    moveAll: ({ from, to }) => drawFrom(piles[from], piles[to], Infinity, () => 0),
    move({ cards, from, to }) {
      const target = piles[to];
      const isInOrder =
        new Set(cards).size === cards.length && cards.every((card) => holderOf(card, from).isSeen);
      for (const card of cards) {
        const source = holderOf(card, from);
        const old = source.truth.slice(0, source.old).lastIndexOf(card);
        const isChosen = old >= 0 && named.get(source.owner) === card;
        if (isChosen) named.delete(source.owner);
        const position = isChosen ? old : source.truth.lastIndexOf(card);
        transfer(source, position, target, { isChosen, isInOrder });
      }
    },
    shuffle({ pile, order }) {
      Object.assign(piles[pile], { truth: order, cards: order.map(() => null), old: 0 });
    },
    gather: ({ order }) => stackUp(order),
    reveal({ cards, from, shownTo }) {
      if (shownTo && !shownTo.includes(viewer)) return;
      cards.forEach((card, at) => {
        const pile = holderOf(card, from);
        const copy = countOf(deck, card) > 1 ? countOf(cards.slice(0, at + 1), card) : 1;
        if (countOf(pile.certain, card) < copy) pile.certain.push(card);
        const positions = [...pile.truth.keys()].filter((each) => pile.truth[each] === card);
        if (pile.isNobodys) pile.cards[positions.at(-copy)] = card;
        // A copy that is placed is certain, whichever others are.
        if (countOf(pile.certain, card) < countOf(pile.cards, card)) pile.certain.push(card);
      });
    },
    lacks({ pile, cards }) {
      for (const card of cards) piles[pile].possible.delete(card);
    },
  };

  /** A card with one pile left is certain there, and a pile full of certain cards holds no other. */
  function deduce() {
    let hasLearned = false;
    for (const kind of kinds) {
      const placed = piles.reduce((sum, { certain }) => sum + countOf(certain, kind), 0);
      const loose = countOf(deck, kind) - placed;
      const open = [];
      for (const pile of piles) {
        if (!pile.possible.has(kind)) continue;
        if (loose > 0 && pile.certain.length < pile.truth.length) open.push(pile);
        else if (!pile.certain.includes(kind)) pile.possible.delete(kind);
      }
      if (open.length !== 1) continue;
      open[0].certain.push(...Array(loose).fill(kind));
      hasLearned = true;
    }
    if (hasLearned) deduce();
  }

  return {
    piles,
    hear(call) {
      calls[call.name](call);
      deduce();
    },
  };
}
