import type { Incident, IncidentOf } from '../game/incidents.ts';
import type { Hearing } from './hearing.ts';

export type Reply = IncidentOf<'acceptance' | 'giving-up'>;

/** The acts by which the other side gave way to a showing or a concession. The caller speaks of them. */
export function answersTo(hearing: Hearing, offer: Incident): Reply[] {
  const replies = hearing.game.incidents.filter(
    (each): each is Reply =>
      (each.kind === 'acceptance' || (each.kind === 'giving-up' && each.how !== 'down')) && each.answers === offer.id,
  );
  for (const { event } of replies) hearing.covered.add(event);
  return replies;
}
