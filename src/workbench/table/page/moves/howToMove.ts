/** For the rules of any defined game. */
export const howToMove: readonly string[] = [
  'Press a card to play it. If it has several uses, press the place where it should go, or a button. You can also drag it there.',
  'Where a move takes a set of cards, pick them and then confirm. Escape puts them back.',
  'Press a pile or a player that is lit to choose them. Press a card that cannot be used to learn why.',
  'In a patience, a double click sends a card home, and a game that is won for certain finishes itself.',
  'By keyboard, Tab comes to your hand, the table and the buttons. The arrow keys go among the cards, and Enter or Space presses one.',
];
