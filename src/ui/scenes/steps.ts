import { type Cue, type MoveCue, type RevealCue, type Spot, stackPile } from './setting';

/** What a person sees happen at once. */
export type Step =
  | { readonly type: 'moves'; readonly cues: MoveCue[]; readonly isDeal?: boolean }
  | { readonly type: 'reveals'; readonly cues: RevealCue[] }
  | Exclude<Cue, MoveCue | RevealCue>;

const mostWaves = 4;

/** How many steps a deal takes, given how many cards each pile gets. */
export function wavesFor(shares: readonly number[]): number {
  return Math.min(mostWaves, Math.max(0, ...shares));
}

export function stepsOf(spots: readonly Spot[], cues: readonly Cue[]): Step[] {
  const steps: Step[] = [];
  let isNewRound = false;
  for (const cue of cues) {
    const last = steps[steps.length - 1];
    if (cue.type === 'move') {
      const { player, index } = (spots[cue.to] as Spot).place;
      const isDeal =
        cue.from === stackPile && (isNewRound || player !== null || index !== undefined);
      const joins =
        last?.type === 'moves' && ((isDeal && last.isDeal) || goesWith(spots, last.cues, cue));
      if (joins) last.cues.push(cue);
      else steps.push({ type: 'moves', cues: [cue], isDeal });
    } else if (cue.type === 'reveal') {
      if (last?.type === 'reveals') last.cues.push(cue);
      else steps.push({ type: 'reveals', cues: [cue] });
    } else {
      if (cue.type !== 'shuffle') isNewRound = cue.type === 'gather';
      steps.push(cue);
    }
  }
  return steps.flatMap((step) =>
    step.type === 'moves' && step.isDeal ? inWaves(step.cues) : step,
  );
}

/** Cards go together if they go to one pile, or if two piles of a kind exchange a card. */
function goesWith(spots: readonly Spot[], earlier: readonly MoveCue[], cue: MoveCue): boolean {
  const { from, to } = earlier[earlier.length - 1] as MoveCue;
  if (cue.to === to) {
    const isSwept = from !== stackPile && cue.from !== stackPile && cue.from !== to;
    return earlier[0]?.to === to && (cue.from === from || cue.mixedWith !== undefined || isSwept);
  }
  const isExchange = earlier.length === 1 && cue.from === to && cue.to === from;
  return isExchange && spots[from]?.place.pile === spots[to]?.place.pile;
}

function inWaves(cues: MoveCue[]): Step[] {
  const shares = new Map<number, number>();
  for (const { to } of cues) shares.set(to, (shares.get(to) ?? 0) + 1);
  const waves = shares.size > 1 ? wavesFor([...shares.values()]) : 1;
  const end = (wave: number): number => Math.ceil((cues.length * wave) / waves);
  return Array.from({ length: waves }, (_, wave) => ({
    type: 'moves',
    cues: cues.slice(end(wave), end(wave + 1)),
  }));
}
