import { gameName, levelName, matadorsName } from '@skatfall/engine/basics';
import { whyBarred, whyNotLost, whyThisLevel, whyThisSide, whyThisVerdict } from '../options/reasons.ts';
import { isDecided } from '../truth.ts';
import type { Answers } from '../options/wording.ts';
import { and, PERSONS } from './grammar.ts';

export const feedback: Answers['feedback'] = {
  'other-edition': ({ from }, situation) => {
    const reading = from!.ruling.basis === 'derived' ? 'nach unserer Lesart ' : '';
    const then =
      situation.scenario.edition === 2006
        ? `So wird ${reading}heute entschieden, nicht aber nach den Regeln bis November 2018.`
        : `So wurde ${reading}bis November 2018 entschieden; heute gilt das nicht mehr.`;
    return `${then} ${(isDecided(situation.key) ? whyThisSide : whyThisVerdict)(situation)}`;
  },
  'other-side': (_, situation) => `Damit ginge das Spiel an die falsche Partei. ${whyThisSide(situation)}`,
  'claim-believed': (_, situation) =>
    `Dass der Alleinspieler eine Gewinnstufe ankündigt, verschafft sie ihm noch nicht. ${whyThisSide(situation)}`,
  'play-on': (_, situation) =>
    `${isDecided(situation.key) ? 'Das Spiel ist bereits beendet.' : 'Mit diesen Karten wird nicht mehr gespielt.'} ${whyThisVerdict(situation)}`,
  ended: ({ statement }, situation) => {
    if (situation.key.verdict !== 'continue')
      return `Das Spiel wird für keine Partei gewertet. ${whyThisVerdict(situation)}`;
    const loser = statement.verdict === 'won' ? 'defenders' : 'declarer';
    const blameless = `${loser === 'defenders' ? 'Die Gegenpartei' : 'Der Alleinspieler'} hat nichts getan, was das Spiel kosten könnte.`;
    return `Das Spiel ist nicht zu Ende. ${whyNotLost(loser, situation) ?? blameless}`;
  },
  redeal: (_, { scenario: { events } }) =>
    events.some(({ type }) => type === 'deal-fault' || type === 'wrong-count')
      ? 'Neu gegeben wird nur nach einem Fehler beim Geben, und in aller Regel nur, wenn er rechtzeitig beanstandet wird. Dieser Fall gehört nicht dazu.'
      : 'Die Karten waren richtig gegeben. Dann wird nicht neu gegeben, sondern das Spiel muss mit einem Eintrag in der Liste enden.',
  'passed-in': (_, { ruling }) =>
    ruling.options.some(({ type }) => type === 'pass-in')
      ? 'Eingepasst ist das Spiel erst, wenn der Alleinspieler sich dafür entscheidet.'
      : 'Eingepasst wird nur, wenn alle passen oder der Alleinspieler zurücktreten darf und das auch tut. Beides ist hier nicht der Fall.',
  barred: ({ statement }, situation) =>
    `${and(statement.barred!.map((seat) => PERSONS[seat].name))} wird dafür nicht vom Reizen ausgeschlossen. ${whyThisVerdict(situation)}`,
  'not-barred': (_, situation) => `Nicht alle dürfen weiter mitreizen. ${whyBarred(situation)}`,

  'not-doubled': ({ statement }) =>
    `${-statement.score!} ist nur der einfache Spielwert. Ein verlorenes Spiel wird doppelt abgeschrieben.`,
  'schneider-awarded': () =>
    'Endet ein noch nicht entschiedenes Spiel durch Verstoß oder Aufgabe, zählt es einfach. Schneider gibt es nicht als Strafe, auch wenn eine Partei erst wenige Augen hat.',
  'level-too-high': ({ statement }, situation) =>
    `${levelName(statement.level!, 'de')} zählt hier nicht. ${whyThisLevel(situation)}`,
  'level-missed': (_, situation) =>
    `Hier fehlt die Gewinnstufe ${levelName(situation.key.level!, 'de')}. ${whyThisLevel(situation)}`,
  'skat-forgotten': (_, { reckoning }) =>
    `So rechnet, wer den Skat vergisst und „${matadorsName(reckoning!.withoutSkat!, 'de')}“ zählt. Für die Spitzen gehört der Skat aber immer zum Blatt des Alleinspielers.`,
  'hand-forgotten': (_, { reckoning }) =>
    `So würde mit Skataufnahme gerechnet. Gewertet wird aber ${gameName(reckoning!.game, 'de')}.`,
  'ouvert-forgotten': (_, { reckoning }) =>
    `So würde ein verdecktes Spiel gerechnet. Gewertet wird aber ${gameName(reckoning!.game, 'de')}.`,
  'game-forgotten': () => 'In dieser Rechnung fehlt eine Stufe: Zu den Spitzen kommt immer noch eins für das Spiel.',
  'bid-ignored': (_, { table }) =>
    `Dieser Spielwert deckt die gereizten ${table.bid} nicht. Bei einem überreizten Spiel wird der Grundwert so oft genommen, bis der Reizwert erreicht ist.`,
  'bid-scored': (_, { table }) =>
    `Verdoppelt wird nicht der Reizwert ${table.bid}, sondern das kleinste Vielfache des Grundwerts, das ihn erreicht.`,
  'null-written': (_, { table }) =>
    `${gameName(table.game!, 'de')} deckt die gereizten ${table.bid} nicht und kann deshalb auch nicht verloren angeschrieben werden. An seine Stelle tritt ein Farb- oder Grandspiel.`,
};
