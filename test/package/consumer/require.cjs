require('./play.cjs')(require('standard-deck-rules'));
