import * as library from 'standard-deck-rules';
import * as bots from 'standard-deck-rules/bots';
import play from './play.cjs';

play(library, bots);
