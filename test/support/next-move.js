/** A client that has a move by the latest update at its table, and the first such move. */
export function nextMove({ clients }) {
  const latest = Math.max(...clients.map(({ room }) => room.revision));
  const client = clients.find(({ room }) => room.revision === latest && room.view?.legalMoves[0]);
  return client && { client, request: { type: 'act', action: client.room.view.legalMoves[0] } };
}
