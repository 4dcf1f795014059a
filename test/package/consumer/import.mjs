import * as library from 'standard-deck-rules';
import * as bots from 'standard-deck-rules/bots';
import * as define from 'standard-deck-rules/define';
import { classics } from 'standard-deck-rules/games';
import { hearts } from 'standard-deck-rules/games/hearts';
import * as learning from 'standard-deck-rules/learning';
import * as testing from 'standard-deck-rules/testing';
import * as text from 'standard-deck-rules/text';
import play from './play.cjs';

await play({ ...library, ...bots, ...define, ...learning, ...testing, ...text, classics, hearts });
