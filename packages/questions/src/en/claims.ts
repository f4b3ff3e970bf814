import type { Claim } from '@skatfall/engine/basics';
import type { Act, Scene } from '../story/teller.ts';
import { holdingParts } from './cards.ts';
import { and, counted } from './grammar.ts';

function promises({ win, level, gives }: Claim, { by }: Scene): string[] {
  const [own, other] = by === 'declarer' ? ['he', 'the defenders'] : ['the defenders', 'the declarer'];
  return [
    level === 'simple' ? `that ${own} will settle for a simple win` : win && `that ${own} will win`,
    level === 'schneider' && `that ${other} will stay in Schneider`,
    level === 'schwarz' && `that ${other} will be Schwarz`,
    gives === 0 && `that ${own} will take all the remaining tricks`,
    gives && `that ${own} will give up at most ${counted(gives, 'more trick')}`,
  ].filter((part) => typeof part === 'string');
}

export function claimed(claim: Claim, scene: Scene): Act {
  const words = claim.lostIf
    ? `that he has lost if ${holdingParts(claim.lostIf, scene.role).join(' ')}`
    : `${and(promises(claim, scene)) || 'that the game is won'}${claim.if ? `, provided that ${holdingParts(claim.if, scene.role).join(' ')}` : ''}`;
  return { by: scene.by, when: 'As he does so,', does: `states ${words}` };
}
