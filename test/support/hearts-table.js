import { joinRoom } from 'standard-deck-rules/colyseus/client';

/** Sends a request that must go through. */
async function ask(client, request) {
  const refusal = await client.send(request);
  if (refusal) throw new Error(`${request.type} was refused: ${refusal.message}`);
}

/** Seats four clients in a room of Hearts, and deals. */
export async function dealTable(hosts, id, options) {
  const clients = [];
  do {
    const client = joinRoom(hosts, id, options);
    const { seats } = await client.ready;
    await ask(client, { type: 'sit', seat: Object.keys(seats)[clients.length] });
    clients.push(client);
  } while (clients.length < 4);
  await ask(clients[0], { type: 'start' });
  return { id, clients };
}

/** A client that has a move by the latest update at its table, and the first such move. */
export function nextMove({ clients }) {
  const latest = Math.max(...clients.map(({ room }) => room.revision));
  const client = clients.find(({ room }) => room.revision === latest && room.view?.legalMoves[0]);
  return client && { client, request: { type: 'act', action: client.room.view.legalMoves[0] } };
}
