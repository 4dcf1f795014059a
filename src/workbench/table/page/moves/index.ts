export { CardControl } from './CardControl';
export { howToMove } from './howToMove';
export { MoveBar } from './MoveBar';
export { Moves } from './Moves';
export { PileControl } from './PileControl';
export { SeatControl } from './SeatControl';
export { useTargets } from './context';
