export type Side = 'bottom' | 'left' | 'top' | 'right';

export interface Chair {
  readonly player: string;
  readonly side: Side;
  /** Where it is from the middle of the table, from -1 to 1, rightwards and downwards. */
  readonly x: number;
  readonly y: number;
}

/** The seats clockwise from the viewer's, or from the first for a spectator. A sole partner is opposite. */
function clockwise(
  players: readonly string[],
  viewer: string,
  teams: readonly (readonly string[])[],
): string[] {
  const start = Math.max(players.indexOf(viewer), 0);
  const order = [...players.slice(start), ...players.slice(0, start)];
  const [first = ''] = order;
  const team = teams.find((each) => each.includes(first));
  const partner = team?.length === 2 ? team.find((each) => each !== first) : undefined;
  if (partner === undefined || order.length % 2 === 1) return order;
  return order.filter((each) => each !== partner).toSpliced(order.length / 2, 0, partner);
}

/** A narrow table seats along its top those whom a wide one would put at its sides. */
function seatsPerSide(others: number, isNarrow: boolean): number {
  if (others < (isNarrow ? 3 : 2)) return 0;
  return others < 6 ? 1 : others < 9 ? 2 : 3;
}

/** Where everyone sits, in the order of play. */
export function chairsOf(
  players: readonly string[],
  viewer: string,
  teams: readonly (readonly string[])[],
  isNarrow: boolean,
): Chair[] {
  const count = players.length;
  const perSide = seatsPerSide(count - 1, isNarrow);
  function sideOf(at: number): Side {
    if (at === 0) return 'bottom';
    if (at <= perSide) return 'left';
    return at >= count - perSide ? 'right' : 'top';
  }
  const angleOf = (at: number): number => (2 * Math.PI * at) / count;
  // However many they are, the outermost seats reach the edges.
  const widest = Math.max(...players.map((_, at) => Math.sin(angleOf(at))), 0.5);
  const deepest = Math.max(...players.map((_, at) => 1 - Math.cos(angleOf(at))), 1);
  return clockwise(players, viewer, teams).map((player, at) => ({
    player,
    side: sideOf(at),
    x: -Math.sin(angleOf(at)) / widest,
    y: 1 - (2 * (1 - Math.cos(angleOf(at)))) / deepest,
  }));
}
