import type { Claim, Holding } from '@skatfall/engine/basics';
import type { Act, Scene } from '../story/teller.ts';
import { holdingParts } from './cards.ts';
import { and, PERSONS, trickCount } from './grammar.ts';

function promises({ win, level, gives }: Claim, { by }: Scene): string[] {
  const own = by === 'declarer' ? 'er' : 'die Gegenpartei';
  const stays = by === 'declarer' ? 'die Gegenspieler blieben' : 'der Alleinspieler bleibe';
  return [
    level === 'simple' ? `${own} wolle nur einfach gewinnen` : win && `${own} werde gewinnen`,
    level === 'schneider' && `${stays} Schneider`,
    level === 'schwarz' && `${stays} schwarz`,
    gives === 0 && `${own} mache alle restlichen Stiche`,
    gives && `${own} gebe höchstens noch ${trickCount(gives)} ab`,
  ].filter((part) => typeof part === 'string');
}

/** In reported speech. */
export function claimed(claim: Claim, scene: Scene): Act {
  const provided = (holding: Holding): string => {
    const [subject, verb, object] = holdingParts(holding, scene.role);
    return `falls ${subject} ${object} ${verb}`;
  };
  const words = claim.lostIf
    ? `${PERSONS[scene.by].he} habe verloren, ${provided(claim.lostIf)}`
    : `${and(promises(claim, scene)) || 'das Spiel sei gewonnen'}${claim.if ? `, ${provided(claim.if)}` : ''}`;
  return { by: scene.by, when: 'Dabei', does: `erklärt, ${words}` };
}
