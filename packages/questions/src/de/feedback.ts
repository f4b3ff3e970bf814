import { gameName, matadorsName } from '@skatfall/engine/basics';
import type { Answers } from '../options/wording.ts';
import { and, PERSONS } from './grammar.ts';

export const feedback: Answers['feedback'] = {
  'other-edition': (_, { scenario }) =>
    scenario.edition === 2006
      ? 'So wird erst nach den heutigen Regeln entschieden. Gefragt ist nach der Skatordnung, die bis November 2018 galt.'
      : 'So wurde bis November 2018 entschieden. Nach der heutigen Skatordnung gilt das nicht mehr.',
  'other-side': ({ statement }, { key }, reason) =>
    key.verdict === 'won' || key.verdict === 'lost'
      ? `Damit ginge das Spiel an die falsche Partei. ${reason}`
      : `${statement.verdict === 'won' ? 'Gewonnen' : 'Verloren'} hat der Alleinspieler damit nicht. ${reason}`,
  'claim-believed': (_, __, reason) =>
    `Dass der Alleinspieler eine Gewinnstufe ankündigt, verschafft sie ihm noch nicht. ${reason}`,
  'play-on': (_, __, reason) => `Hier muss niemand weiterspielen. ${reason}`,
  'offence-presumed': (_, __, reason) => `Was hier geschehen ist, beendet das Spiel nicht. ${reason}`,
  redeal: (_, { scenario: { events } }) =>
    events.some(({ type }) => type === 'deal-fault' || type === 'wrong-count')
      ? 'Neu gegeben wird nur nach einem Fehler beim Geben, und in aller Regel nur, wenn er rechtzeitig beanstandet wird. Dieser Fall gehört nicht dazu.'
      : 'Die Karten waren richtig gegeben. Dann wird nicht neu gegeben, sondern das Spiel muss mit einem Eintrag in der Liste enden.',
  'passed-in': (_, { ruling }) =>
    ruling.options.some(({ type }) => type === 'pass-in')
      ? 'Eingepasst ist das Spiel erst, wenn der Alleinspieler sich dafür entscheidet.'
      : 'Eingepasst wird nur, wenn alle passen oder der Alleinspieler zurücktreten darf und das auch tut. Beides ist hier nicht der Fall.',
  barred: ({ statement }, _, reason) =>
    `${and(statement.barred!.map((seat) => PERSONS[seat].name))} wird dafür nicht vom Reizen ausgeschlossen. ${reason}`,
  'not-barred': (_, __, reason) => `Nicht alle dürfen weiter mitreizen. ${reason}`,

  'not-doubled': ({ statement }) =>
    `${-statement.score!} ist nur der einfache Spielwert. Ein verlorenes Spiel wird doppelt abgeschrieben.`,
  'schneider-awarded': () =>
    'Endet ein Spiel vorzeitig, gibt es Schneider nicht von selbst, auch wenn eine Partei erst wenige Augen hat. Hier bleibt es beim einfachen Spiel.',
  'level-too-high': ({ statement }) =>
    statement.level === 'schwarz'
      ? 'Schwarz ist eine Partei nur, wenn feststeht, dass sie keinen einzigen Stich bekommt. Das ist hier nicht der Fall.'
      : 'Schneider ist eine Partei nur, wenn feststeht, dass sie bei höchstens 30 Augen bleibt. Das ist hier nicht der Fall.',
  'level-missed': (_, { key }) =>
    `Hier fehlt eine Gewinnstufe: ${key.level === 'schwarz' ? 'Auch Schwarz' : 'Schneider'} zählt mit.`,
  'skat-forgotten': (_, { reckoning }) =>
    `So zählt nur, wer den Skat vergisst: ${matadorsName(reckoning!.withoutSkat!, 'de')}. Für die Spitzen gehört der Skat aber immer zum Blatt des Alleinspielers.`,
  'hand-forgotten': (_, { reckoning }) =>
    `So viel zählte das Spiel mit Skataufnahme. Gewertet wird aber ${gameName(reckoning!.game, 'de')}.`,
  'ouvert-forgotten': (_, { reckoning }) =>
    `So viel zählte das Spiel mit verdeckten Karten. Gewertet wird aber ${gameName(reckoning!.game, 'de')}.`,
  'game-forgotten': () => 'In dieser Rechnung fehlt eine Stufe: Zu den Spitzen kommt immer noch eins für das Spiel.',
  'bid-ignored': (_, { table }) =>
    `Dieser Spielwert deckt die gereizten ${table.bid} nicht. Bei einem überreizten Spiel wird der Grundwert so oft genommen, bis der Reizwert erreicht ist.`,
  'bid-scored': (_, { table }) =>
    `Verdoppelt wird nicht der Reizwert ${table.bid}, sondern das kleinste Vielfache des Grundwerts, das ihn erreicht.`,
  'null-written': (_, { table }) =>
    `${gameName(table.game!, 'de')} deckt die gereizten ${table.bid} nicht und kann deshalb auch nicht verloren angeschrieben werden. An seine Stelle tritt ein Farb- oder Grandspiel.`,
};
