export { stackDeck, type StackOptions } from '../match/stack-deck/stack-deck';
