const entries = ['', '/bots', '/define', '/learning', '/testing', '/text'].map((path) =>
  require(`standard-deck-rules${path}`),
);

require('./play.cjs')(Object.assign({}, ...entries));
