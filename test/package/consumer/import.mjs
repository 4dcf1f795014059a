import * as library from 'standard-deck-rules';
import * as bots from 'standard-deck-rules/bots';
import * as define from 'standard-deck-rules/define';
import * as testing from 'standard-deck-rules/testing';
import * as text from 'standard-deck-rules/text';
import play from './play.cjs';

play({ ...library, ...bots, ...define, ...testing, ...text });
