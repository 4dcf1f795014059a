import type { AnyCard } from '../../cards/card';
import { isCommon } from './laid-by';
import { lastIndexWhere, lose, type Piece, type Pieces, rekey, turnDown, turnUp } from './pieces';
import { type MoveCue, type RevealCue, type Setting, type Spot, stackPile } from './setting';
import type { Step } from './steps';

/** Plays steps on a scene's cards, and keeps a frame of each one that changes what is seen. */
export class Stage {
  readonly frames: Pieces[] = [];
  /** The cards as they now lie. */
  readonly piles: Piece[][];
  /** The lost cards that this step has not touched. They get fresh keys as it ends. */
  private idle = new Set<Piece>();
  /** The cards that this step has taken to another pile. */
  private readonly moved = new Set<Piece>();
  /** Old and new keys of the lost cards that this step moves into sight. */
  private readonly found = new Map<string, string>();

  constructor(
    private readonly setting: Setting,
    private readonly opening: Pieces,
    private readonly freshKey: () => string,
  ) {
    this.piles = copyOf(opening);
  }

  /** False if the step cannot happen here, which leaves the stage unusable. */
  play(step: Step): boolean {
    const { piles } = this;
    this.beginStep();
    if (step.type === 'moves' && !this.moveAll(step.cues)) return false;
    if (step.type === 'reveals' && !step.cues.every((cue) => this.reveal(cue))) return false;
    if (step.type === 'shuffle') this.shuffle(piles[step.pile] as Piece[]);
    if (step.type === 'gather') this.gather();
    if (step.type === 'action') {
      piles.forEach((pieces, pile) => {
        if (this.spot(pile).seenBy !== 'viewer') pieces.forEach(turnDown);
      });
    }
    if (!looksAlike(piles, this.lastFrame())) this.keepFrame();
    return true;
  }

  private spot(pile: number): Spot {
    return this.setting.spots[pile] as Spot;
  }

  private copiesOf(card: AnyCard): number {
    return this.setting.pack.filter((each) => each === card).length;
  }

  private lastFrame(): Pieces {
    return this.frames[this.frames.length - 1] ?? this.opening;
  }

  private beginStep(): void {
    this.idle = new Set(this.piles.flat().filter(({ isLost }) => isLost));
    this.moved.clear();
  }

  private keepFrame(): void {
    if (this.found.size > 0) {
      // A card can travel only from a frame that has its key.
      const frame = copyOf(this.lastFrame());
      for (const piece of frame.flat()) {
        const key = this.found.get(piece.key);
        if (key) rekey(piece, key);
      }
      this.frames.push(frame);
      this.found.clear();
    }
    for (const piece of this.idle) if (piece.isLost) rekey(piece, this.freshKey());
    this.piles.forEach((pieces, pile) => {
      if (this.spot(pile).seenBy === 'rival' && pieces.length > 1)
        pieces.filter(({ card }) => !card).forEach(lose);
    });
    this.frames.push(copyOf(this.piles));
  }

  private moveAll(cues: readonly MoveCue[]): boolean {
    // A whole pile leaves from the bottom, which matters only among equal cards.
    const source = cues[0]?.from as number;
    const whole = this.piles[source] as Piece[];
    const isWhole =
      this.spot(source).seenBy === 'viewer' &&
      whole.every(({ card }, at) => cues[at]?.from === source && cues[at].card === card);
    const fromBottom = isWhole ? whole.length : 0;
    return cues.every((cue, at) => this.move(cue, at < fromBottom ? 0 : this.locate(cue)));
  }

  /** Where in its pile the card lies. If the viewer cannot tell, they lose track of that pile. */
  private locate({ from, card, position }: MoveCue): number {
    const pieces = this.piles[from] as Piece[];
    const { seenBy } = this.spot(from);
    const shown = card ? lastIndexWhere(pieces, (piece) => piece.card === card) : -1;
    if (seenBy === 'viewer') return shown;
    if (seenBy === 'nobody' && position !== undefined) return position;
    if (pieces.length === 1) return 0;

    for (const piece of pieces) piece.by = undefined;
    if (card && shown >= 0 && (seenBy === 'rival' || this.copiesOf(card) === 1)) return shown;
    // A hand's other shown cards are certainly still there, if the one that left is named.
    const staysShown = (piece: Piece, at: number): boolean =>
      at === shown || Boolean(card && piece.card && seenBy === 'rival');
    pieces.filter((piece, at) => !staysShown(piece, at)).forEach(lose);
    if (!card) return pieces.length - 1;
    if (shown >= 0) return shown;
    const neverSeen = lastIndexWhere(pieces, (piece) => !piece.card && !piece.wasSeen);
    return neverSeen >= 0 ? neverSeen : lastIndexWhere(pieces, (piece) => !piece.card);
  }

  private move({ card, from, to, mixedWith }: MoveCue, at: number): boolean {
    const [source, target] = [this.piles[from] as Piece[], this.piles[to] as Piece[]];
    const piece = source[at];
    if (!piece) return false;
    if (from !== to && this.moved.has(piece)) {
      // It is seen to arrive before it goes on.
      this.keepFrame();
      this.beginStep();
    }
    if (from !== to) this.moved.add(piece);
    if (this.spot(to).seenBy === 'viewer') {
      const { key } = piece;
      if (!card || !this.show(piece, card)) return false;
      if (piece.key !== key) this.found.set(key, piece.key);
    } else turnDown(piece);
    source.splice(at, 1);
    target.push(piece);
    this.idle.delete(piece);
    piece.by = isCommon(this.setting.spots, to)
      ? (this.spot(from).place.player ?? piece.by)
      : undefined;
    for (const mixed of mixedWith ? target.slice(-mixedWith - 1) : []) {
      lose(mixed);
      mixed.by = undefined;
    }
    return true;
  }

  private reveal({ pile, card, position, copy = 1 }: RevealCue): boolean {
    const pieces = this.piles[pile] as Piece[];
    const isShown = pieces.filter((piece) => piece.card === card).length >= copy;
    if (position === undefined && isShown) return true;
    const piece = pieces[position ?? lastIndexWhere(pieces, (each) => !each.card)];
    return piece !== undefined && this.show(piece, card);
  }

  /** False if it shows another face, or every copy of this one is in sight already. */
  private show(piece: Piece, card: AnyCard): boolean {
    if (piece.card) return piece.card === card;
    const inSight = this.piles.flat().filter((each) => each.card === card);
    if (inSight.length >= this.copiesOf(card)) return false;
    if (piece.isLost) rekey(piece, this.freshKey());
    turnUp(piece, card);
    return true;
  }

  private shuffle(pieces: readonly Piece[]): void {
    for (const piece of pieces) {
      piece.by = undefined;
      if (pieces.length === 1) continue;
      turnDown(piece);
      rekey(piece, this.freshKey());
    }
  }

  private gather(): void {
    const all = this.piles.flatMap((pieces) => pieces.splice(0));
    for (const piece of all) {
      turnDown(piece);
      piece.by = undefined;
    }
    this.piles[stackPile] = all;
    this.idle.clear();
  }
}

function copyOf(piles: Pieces): Piece[][] {
  return piles.map((pieces) => pieces.map((piece) => ({ ...piece })));
}

function looksAlike(piles: Pieces, others: Pieces): boolean {
  return piles.every((pieces, pile) => {
    const other = others[pile] as Piece[];
    return (
      pieces.length === other.length &&
      pieces.every(({ key, card }, at) => key === other[at]?.key && card === other[at].card)
    );
  });
}
