import type { Claim, Holding } from '@skatfall/engine/basics';
import type { Act, Scene } from '../story/teller.ts';
import { holdingParts } from './cards.ts';
import { and, PERSONS, trickCount } from './grammar.ts';

function promises({ win, level, gives }: Claim, { by }: Scene): string[] {
  const stays = by === 'declarer' ? 'die Gegenspieler blieben' : 'der Alleinspieler bleibe';
  const own = [
    level === 'simple' ? 'wolle nur einfach gewinnen' : win && 'werde gewinnen',
    gives === 0 && 'mache alle restlichen Stiche',
    gives && `gebe höchstens noch ${trickCount(gives)} ab`,
  ].filter((part) => typeof part === 'string');
  return [
    ...(own.length > 0 ? [`${by === 'declarer' ? 'er' : 'die Gegenpartei'} ${and(own)}`] : []),
    ...(level && level !== 'simple' ? [`${stays} ${level === 'schwarz' ? 'schwarz' : 'Schneider'}`] : []),
  ];
}

/** In reported speech. */
export function claimed(claim: Claim, scene: Scene): Act {
  const provided = (holding: Holding): string => {
    const [subject, verb, object] = holdingParts(holding, scene.role);
    const { name, he } = PERSONS[scene.by];
    return `falls ${subject === name ? `${he} selbst` : subject} ${object} ${verb}`;
  };
  const words = claim.lostIf
    ? `${PERSONS[scene.by].he} habe verloren, ${provided(claim.lostIf)}`
    : `${promises(claim, scene).join(', und ') || 'das Spiel sei gewonnen'}${claim.if ? `, ${provided(claim.if)}` : ''}`;
  return { by: scene.by, when: 'Dabei', does: `erklärt, ${words}` };
}
