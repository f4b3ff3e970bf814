import type { RuleId } from '../../rules/catalogue.ts';

export const rules: Record<RuleId, [title: string, summary: string]> = {
  'shuffler-cuts': ['Mischen und Abheben', 'Wer gemischt hat, darf nicht auch abheben.'],
  'no-cut': ['Abheben', 'Vor dem Geben muss abgehoben werden, mit mindestens vier Karten in jedem Teil.'],
  'dealing-pattern': ['Folge beim Geben', 'Gegeben werden drei Karten, der Skat, dann vier und noch einmal drei.'],
  'deal-complaint': [
    'Rüge beim Geben',
    'Fehler beim Mischen, Abheben oder in der Folge führen zu neuem Geben, wenn sie jemand vor dem Aufnehmen seiner Karten rügt.',
  ],
  'card-turned-up': ['Offene Karte beim Geben', 'Wirft der Kartengeber eine Karte auf, wird neu gegeben.'],
  'card-turned-up-by-player': [
    'Spieler deckt beim Geben auf',
    'Deckt allein ein Spieler eine Karte auf, bleibt es bei der Verteilung.',
  ],
  'wrong-dealer': ['Falscher Kartengeber', 'Ein Spiel, das der Falsche gegeben hat, ist ungültig.'],
  misdeal: [
    'Vergeben',
    'Bei falschen Kartenzahlen wird neu gegeben, wenn das vor dem Ende des Reizens gemeldet wird oder beide Parteien betrifft.',
  ],
  'misdeal-found-late': [
    'Vergeben, zu spät gemeldet',
    'Nach dem Reizen gewinnt die Partei mit der richtigen Kartenzahl.',
  ],
  'misdeal-presumed': [
    'Kartenzahl ohne bekannte Ursache',
    'Stimmen die Kartenzahlen vor dem Spiel aus unbekanntem Grund nicht, gilt das als Vergeben.',
  ],
  'stray-cards': [
    'Vermengte Karten',
    'Nach richtigem Geben wird nie neu gegeben. Karten am falschen Platz kommen zurück, notfalls verdeckt gezogen.',
  ],
  'void-bid': [
    'Ungültiges Gebot',
    'Ein Gebot zählt nicht, wenn es kein Spielwert oder zu niedrig ist, oder wenn der Bieter gepasst hat oder ausgeschlossen ist.',
  ],
  'call-stands': ['Reizen außer der Reihe', 'Auch wer außer der Reihe passt, reizt oder hält, ist daran gebunden.'],
  commitment: [
    'Spiel beim Reizen genannt',
    'Wer beim Reizen ein Spiel nennt, ist daran gebunden. Wer „Hand“ gesagt hat, darf den Skat nicht mehr aufnehmen.',
  ],
  'early-look': [
    'Einblick vor dem Ende des Reizens',
    'Wer fremde Karten sieht, darf nicht reizen. Die anderen sind von ihren Geboten frei; wer vor jedem Gebot gepasst hat, bleibt draußen.',
  ],
  'passed-in': ['Eingepasst', 'Will oder darf niemand spielen, wird das Spiel ohne Punkte eingetragen.'],
  withdrawal: [
    'Wahlrecht des Alleinspielers',
    'Wird ein Eingriff in den Skat erst nach dem Reizen bemerkt, darf der schuldlose Alleinspieler spielen oder einpassen.',
  ],
  'no-withdrawal': ['Kein Rücktritt vom Gebot', 'Ohne besonderen Grund kann der Alleinspieler nicht mehr einpassen.'],
  'skat-seen-early': [
    'Skat zu früh gesehen',
    'Wer den Skat vor dem Ende des Reizens ansieht oder aufdeckt, darf nicht reizen.',
  ],
  'skat-taken-early': [
    'Skat zu früh aufgenommen',
    'Wer den Skat zu früh aufnimmt, darf nicht reizen. Der Skat wird zurückgelegt oder aus den zwölf Karten verdeckt gezogen.',
  ],
  'dealer-sees-skat': [
    'Kartengeber sieht den Skat',
    'Der aussetzende Kartengeber wird ermahnt; neu gegeben wird nicht.',
  ],
  'three-card-skat': [
    'Drei Karten im Skat',
    'Fehlt einem Spieler eine Karte, die im Skat liegt, wurde der Skat früher neu gezogen. Seit 2024 erhält er eine der drei und darf reizen.',
  ],
  'skat-exposed': [
    'Skat ohne Schuld sichtbar',
    'Wird der Skat zwischen Reizen und Aufnahme ohne Schuld sichtbar, darf der Alleinspieler spielen oder einpassen.',
  ],
  'skat-covered': ['Skat verdeckt', 'Wer den Skat absichtlich verbirgt, wird verwarnt.'],
  'wrong-pile': [
    'Falscher Skat',
    'Nimmt der Alleinspieler schuldlos andere Karten auf, zählen die Spitzen nach dem gegebenen Blatt und dem richtigen Skat.',
  ],
  'skat-viewed': [
    'Gegenpartei sieht den Skat',
    'Nach dem Reizen ist es ein Regelverstoß der Gegenpartei, den Skat anzusehen, aufzudecken oder aufzunehmen.',
  ],
  'hand-game-skat': ['Skat im Handspiel', 'Ein Handspiel setzt voraus, dass der Skat bis zum Ende ungesehen bleibt.'],
  'discard-changed': [
    'Gedrückte Karten',
    'Bis zur Ansage darf anders gedrückt werden. Danach dürfen die gedrückten Karten weder angesehen noch getauscht werden.',
  ],
  'discard-held': ['Drücken in die andere Hand', 'Zwei deutlich getrennt gehaltene Karten gelten als gedrückt.'],
  'other-game': [
    'Anderes Spiel angesagt',
    'Wer ein anderes als das beim Reizen genannte Spiel ansagt, muss die Ansage berichtigen.',
  ],
  'invalid-level': [
    'Unzulässige Gewinnstufe',
    'Nach der Skataufnahme entfallen Hand, Schneider, Schwarz und Ouvert aus der Ansage; nur Null ouvert bleibt möglich.',
  ],
  announcement: [
    'Spielansage',
    'Jedes Spiel muss vollständig angesagt werden. Es zählt nur, was gesagt wurde, und eine gültige Ansage ist endgültig.',
  ],
  'overbid-null': [
    'Überreiztes Nullspiel',
    'Ein Nullspiel unter dem Reizwert ist sofort verloren, als Farb- oder Grandspiel nach Wahl des Alleinspielers.',
  ],
  'wrong-discard': [
    'Falsch gedrückt',
    'Wer mit mehr oder weniger als zehn Karten ansagt, hat in diesem Augenblick einfach verloren.',
  ],
  'twelve-cards': [
    'Ansage mit zwölf Karten',
    'Wer erklärt, nicht drücken zu müssen, gewinnt nur, wenn das Spiel bei keinem Drücken und keiner Verteilung zu verlieren ist.',
  ],
  'early-lead': [
    'Ausspiel vor der Ansage',
    'Spielt der Alleinspieler in Mittel- oder Hinterhand vor der Ansage aus, verliert er ein Spiel nach Reizwert und Spitzen.',
  ],
  'forehand-leads-early': ['Vorhand spielt ohne Ansage aus', 'Der Alleinspieler in Vorhand holt die Ansage nach.'],
  'defender-leads-early': ['Gegenspieler spielt vor der Ansage aus', 'Das ist ein Regelverstoß, auch in Vorhand.'],
  ouvert: [
    'Offene Spiele',
    'Die Karten gehören geordnet auf den Tisch. Die Gegenpartei darf das verlangen und selbst ordnen; verloren geht dadurch nichts.',
  ],
  'mis-sorted': [
    'Aufgabe nach falschem Auflegen',
    'Gibt wegen ungeordneter Karten nur ein Gegenspieler auf, wird weitergespielt. Absicht wird verwarnt.',
  ],
  'lead-out-of-turn': ['Falsches Ausspielen', 'Wer ausspielt, ohne an der Reihe zu sein, beendet das Spiel.'],
  'last-trick': ['Letzter Stich', 'Im letzten Stich schadet es nicht, außer der Reihe zu spielen.'],
  'ahead-of-turn': [
    'Vorwerfen und Vorziehen',
    'Ein Gegenspieler darf keine Karte spielen oder sichtbar vorziehen, bevor er an der Reihe ist. Der Alleinspieler schadet nur sich selbst.',
  ],
  revoke: [
    'Nichtbedienen',
    'Wer bedienen kann und es nicht tut, beendet das Spiel, auch wenn es erst später herauskommt.',
  ],
  'wrong-count': [
    'Falsche Kartenzahl im Spiel',
    'Nach richtigem Geben endet das Spiel zulasten der Partei, die zu viele oder zu wenige Karten hat.',
  ],
  'dropped-face-down': [
    'Verdeckt heruntergefallene Karte',
    'Sie schadet nicht, wenn sie vor der nächsten eigenen Karte aufgehoben wird.',
  ],
  'dropped-face-up': [
    'Offen heruntergefallene Karte',
    'Nach dem Reizen ist sie bei einem Gegenspieler ein Regelverstoß, beim Alleinspieler nicht.',
  ],
  'taken-back': [
    'Karte zurückgenommen',
    'Eine gespielte Karte darf nur zurück, wenn nach einem Verstoß weitergespielt wird.',
  ],
  'tricks-lying': [
    'Stiche liegen lassen',
    'Lässt der Alleinspieler im unentschiedenen Spiel Stiche liegen, beansprucht er alle weiteren.',
  ],
  'trick-given-up': [
    'Stich nach dem Liegenlassen abgegeben',
    'Gibt er danach einen Stich ab, hat er einfach verloren.',
  ],
  'wrong-gather': ['Fremden Stich eingezogen', 'Der Stich wird herausgegeben; ein Regelverstoß ist das nicht.'],
  'short-trick': ['Unvollständigen Stich eingezogen', 'Der Stich wird wieder aufgelegt und vollendet.'],
  'last-trick-shown': [
    'Vorigen Stich sehen',
    'Wer noch nicht zum nächsten Stich gespielt hat, darf den vorigen noch einmal sehen.',
  ],
  'tricks-viewed': ['Stiche durchsehen', 'Abgelegte Stiche dürfen weder durchgesehen noch nachgezählt werden.'],
  hint: [
    'Kartenverrat',
    'Worte, Laute oder Zeichen der Gegenpartei, die Karten verraten oder das Spiel lenken können, sind ein Regelverstoß.',
  ],
  'harmless-remark': ['Harmlose Äußerung', 'Belanglose Worte und bloßes Kopfschütteln sind kein Verrat.'],
  'declarer-remark': ['Äußerung des Alleinspielers', 'Er hat keinen Partner und kann deshalb nichts verraten.'],
  'auction-remark': ['Hinweis beim Reizen', 'Er zählt, sobald der Sprecher Gegenspieler geworden ist.'],
  counting: ['Lautes Mitzählen', 'Niemand am Tisch darf Augen oder Trümpfe laut zählen.'],
  'sure-win': [
    '„Der kann nicht mehr gewinnen“',
    'Ein Gegenspieler darf das nur sagen, wenn sein eigenes Blatt den Sieg ohne Augen des Partners sichert.',
  ],
  'look-at-hand': [
    'In fremde Karten sehen',
    'Für Spieler ist das ein Regelverstoß. Der aussetzende Kartengeber darf einer Partei zusehen.',
  ],
  spectator: ['Zuschauer', 'Was Zuschauer tun, wird keiner Partei angelastet.'],
  'after-the-game': ['Nach dem Spiel', 'Äußerungen und Einblicke nach dem letzten Stich ändern nichts.'],
  'declarer-shows': [
    'Alleinspieler zeigt die Karten',
    'Bis 2018 beanspruchte er damit ohne Erklärung alle restlichen Stiche. Seitdem ist es ein Angebot, dem beide Gegenspieler zustimmen müssen.',
  ],
  'claim-tested': [
    'Prüfung einer Erklärung',
    'Bis 2018 musste der Alleinspieler alle Zusagen zugleich gegen das beste Gegenspiel einhalten können; sonst war es ein Regelverstoß.',
  ],
  'conditional-claim': [
    'Bedingte Erklärung',
    'Sie bindet nur, wenn die Karten so stehen wie genannt. Sonst wird weitergespielt.',
  ],
  'claim-conceded': [
    'Aufgabe nach einer Erklärung',
    'Gibt die Gegenpartei nach, gilt das auch, wenn die Erklärung falsch war.',
  ],
  provoked: ['Veranlasstes Aufdecken', 'Wer andere dazu bringt, ihre Karten aufzudecken, trägt die Folgen selbst.'],
  'defender-shows': [
    'Gegenspieler zeigt die Karten',
    'Früher musste er selbst alle restlichen Stiche machen. Seit 2022 genügt, dass der Alleinspieler keinen mehr bekommen kann.',
  ],
  'defender-reaches-60': [
    'Gegenspieler sichert 60 Augen',
    'Nach der alten Fassung durfte er auch aufdecken, wenn sein Blatt den Sieg ohne Augen des Partners sicherte.',
  ],
  'early-concession': [
    'Frühe Aufgabe des Alleinspielers',
    'Mit mindestens neun Karten darf er ohne Zustimmung aufgeben und verliert einfach.',
  ],
  'late-concession': [
    'Späte Aufgabe des Alleinspielers',
    'Mit acht oder weniger Karten muss ein Gegenspieler zustimmen.',
  ],
  'defenders-concede': ['Aufgabe der Gegenpartei', 'Gibt ein Mitglied der Gegenpartei auf, gilt das für alle.'],
  'fatal-lead': [
    'Sicherer Stich im Nullspiel',
    'Hat der Alleinspieler wissentlich eine Karte ausgespielt, die den Stich machen muss, rettet ihn keine Aufgabe.',
  ],
  'throwing-in': [
    'Karten offen hinwerfen',
    'Die Partei behält nur, was sie hat. Seit 2018 zählt Schwarz dabei nur, wenn es überhaupt möglich war.',
  ],
  'thrown-face-down': [
    'Karten verdeckt hinwerfen',
    'Ohne Erklärung beendet das nichts; die Karten werden wieder aufgenommen.',
  ],
  refusal: [
    'Weigerung weiterzuspielen',
    'Das Weiterspielen wird angeordnet. Wer sich auch dem Schiedsrichter widersetzt, hat aufgegeben.',
  ],
  'deal-stands': [
    'Die Verteilung gilt',
    'Ein richtig gegebenes Spiel wird gereizt und gespielt oder eingepasst, aber nie neu gegeben.',
  ],
  'game-goes-on': ['Das Spiel geht weiter', 'Solange nichts es beendet, wird ein Spiel zu Ende gespielt.'],
  decided: [
    'Entschiedenes Spiel',
    'Wer schon gewonnen hat, behält den Sieg in der bis dahin erreichten Stufe, auch nach einem eigenen Verstoß.',
  ],
  undecided: ['Unentschiedenes Spiel', 'Die schuldige Partei verliert einfach, wie gut ihre Karten auch sind.'],
  'needed-level': [
    'Benötigte Gewinnstufe',
    'Nach einem Verstoß der Gegenpartei erhält der Alleinspieler die Stufe, die er braucht, wenn sie noch offen war.',
  ],
  'schwarz-excluded': [
    'Von vornherein verloren',
    'War die nötige Stufe vor dem ersten Stich ausgeschlossen, gewinnt der Alleinspieler auch durch einen Fehler der Gegenpartei nicht.',
  ],
  'play-on': [
    'Weiterspielen',
    'Die schuldlose Partei darf verlangen, dass der Fehler behoben und weitergespielt wird. Dann kann sie auch noch verlieren.',
  ],
  'late-complaint': [
    'Verspätete Rüge',
    'Was vor der Ansage geschah, lässt sich nach Skataufnahme oder Ansage nicht mehr rügen.',
  ],
  'played-on-unobjected': [
    'Ohne Rüge weitergespielt',
    'Äußerungen, Einblicke und offene Karten sind erledigt, sobald die andere Partei ohne Einspruch eine Karte spielt.',
  ],
  'trick-stands': [
    'Vollendeter Stich',
    'Ein Spielen außer der Reihe ist erledigt, wenn der Stich ohne Einspruch vollendet wird.',
  ],
  'first-offence': [
    'Der erste Vorfall entscheidet',
    'Maßgeblich ist der Stand in jenem Augenblick. Späteres ändert nichts, wenn nicht weitergespielt werden soll.',
  ],
  'unannounced-game': [
    'Spiel ohne Ansage',
    'Endet das Spiel vor einer gültigen Ansage, wird eines angeschrieben, das zu Reizwert und Spitzen passt.',
  ],
  disputed: [
    'Aussage gegen Aussage',
    'Den Verlust des Alleinspielers muss die Gegenpartei beweisen, eine höhere Gewinnstufe er selbst.',
  ],
  'card-points': ['Augen', 'Der Alleinspieler braucht mit dem Skat 61 Augen.'],
  schneider: ['Schneider', 'Eine Partei mit höchstens 30 Augen ist Schneider.'],
  schwarz: ['Schwarz', 'Eine Partei ohne jeden Stich ist Schwarz.'],
  'announced-level': [
    'Angesagte Gewinnstufe',
    'Wer eine angesagte Stufe verfehlt, verliert mindestens in dieser Stufe.',
  ],
  'null-game': ['Nullspiel', 'Der Alleinspieler gewinnt, wenn er keinen Stich bekommt.'],
  matadors: [
    'Spitzen',
    'Gezählt wird in Blatt und Skat die lückenlose Reihe vorhandener oder fehlender Trümpfe ab dem Kreuz-Buben.',
  ],
  overbid: [
    'Überreizt',
    'Erreicht das Spiel den Reizwert nicht, ist es mit dem nächsten ausreichenden Vielfachen des Grundwerts verloren.',
  ],
  'game-value': [
    'Spielwert',
    'Spitzen und Stufen werden mit dem Grundwert malgenommen. Ein verlorenes Spiel zählt doppelt.',
  ],
};
