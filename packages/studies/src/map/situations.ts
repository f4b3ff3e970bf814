import type { Actor, GameName, Language, Scenario, ScenarioEvent } from '@skatfall/engine/basics';

export const MAP_PHASES = ['dealing', 'auction', 'skat', 'play', 'decided', 'over'] as const;
export type MapPhase = (typeof MAP_PHASES)[number];

/** Until the auction is over there are no sides, only players. `dealer` sits out at a table of four. */
export const ROLES = ['player', 'declarer', 'defender', 'dealer', 'spectator'] as const;
export type Role = (typeof ROLES)[number];

export const rolesIn = (phase: MapPhase): Role[] =>
  phase === 'dealing' || phase === 'auction' ? ['player', 'dealer', 'spectator'] : ROLES.slice(1);

/** Middlehand declares and Forehand leads, so that the declarer and Rearhand can both act out of turn. */
export const ACTOR_OF: Record<Role, Actor> = {
  player: 'rearhand',
  declarer: 'middlehand',
  defender: 'rearhand',
  dealer: 'dealer',
  spectator: 'spectator',
};

type Situation = Pick<Scenario, 'start' | 'events'>;

const skip = (to: number, declarer: number, defenders: number): ScenarioEvent => ({
  type: 'skip',
  to,
  points: { declarer, defenders },
  ...(to < 10 && { lead: 'forehand' }),
});

/** An ordinary deal up to a moment in each phase. */
export function situationIn(phase: MapPhase, game: GameName = 'hearts'): Situation {
  const declared = { declarer: 'middlehand', bid: 20, matadors: 'with 2' } as const;
  const playing = (...events: ScenarioEvent[]): Situation => ({ start: { ...declared, game }, events });
  switch (phase) {
    case 'dealing':
      return { events: [] };
    case 'auction':
      return {
        events: [
          { type: 'bid', by: 'middlehand', value: 18 },
          { type: 'hold', by: 'forehand' },
        ],
      };
    case 'skat':
      return { start: declared, events: [] };
    case 'play':
      return game === 'hearts' ? playing(skip(4, 25, 20)) : playing();
    case 'decided':
      return playing(skip(7, 65, 20));
    case 'over':
      return playing(skip(10, 75, 45));
  }
}

export const PHASE_NAMES: Record<MapPhase, Record<Language, string>> = {
  dealing: { de: 'Beim Geben', en: 'During the deal' },
  auction: { de: 'Beim Reizen', en: 'During the auction' },
  skat: { de: 'Zwischen Reizen und Spielbeginn', en: 'Between auction and play' },
  play: { de: 'Im noch nicht entschiedenen Spiel', en: 'In an undecided game' },
  decided: { de: 'Im entschiedenen Spiel', en: 'In a decided game' },
  over: { de: 'Nach dem letzten Stich', en: 'After the last trick' },
};

export const ROLE_NAMES: Record<Role, Record<Language, string>> = {
  player: { de: 'Spieler', en: 'Player' },
  declarer: { de: 'Alleinspieler', en: 'Declarer' },
  defender: { de: 'Gegenspieler', en: 'Defender' },
  dealer: { de: 'Kartengeber', en: 'Dealer' },
  spectator: { de: 'Zuschauer', en: 'Spectator' },
};
