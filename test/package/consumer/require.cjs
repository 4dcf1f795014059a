const entries = [
  '',
  '/bots',
  '/define',
  '/games',
  '/games/hearts',
  '/learning',
  '/testing',
  '/text',
].map((path) => require(`standard-deck-rules${path}`));

require('./play.cjs')(Object.assign({}, ...entries));
