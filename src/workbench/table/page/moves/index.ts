export { CardControl, MoveBar, Moves, PileControl, SeatControl } from './Moves';
