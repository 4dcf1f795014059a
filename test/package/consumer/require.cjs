require('./play.cjs')(require('standard-deck-rules'), require('standard-deck-rules/bots'));
