import * as library from 'standard-deck-rules';
import play from './play.cjs';

play(library);
