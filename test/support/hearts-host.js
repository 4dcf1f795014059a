// A host of Hearts in a process of its own, from the build. `startHost` in host-process.js runs it.
import { hostRooms } from 'standard-deck-rules/colyseus';
import { hearts } from '../../dist/games/hearts.js';

// Every client here has the same address.
const limits = {
  connectionsPerAddress: Infinity,
  roomsPerHour: Infinity,
  joinsPerMinute: Infinity,
  workShare: Infinity,
};
const host = await hostRooms({ games: [hearts], limits, ...JSON.parse(process.argv[2]) });
process.on('message', () => process.send(process.resourceUsage()));
process.on('disconnect', () => process.exit());
process.send(host.url);
