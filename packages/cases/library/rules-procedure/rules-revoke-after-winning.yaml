format: 1
title:
  de: Nicht bedient, als das Spiel schon gewonnen war
  en: A revoke when the game is already won
description:
  de: >-
    Hinterhand spielt Kreuz mit zweien und hat nach sieben Stichen 68 Augen. Im achten bedient Hinterhand nicht, und die
    Gegenspieler wollen das Spiel als verloren anschreiben.
  en: >-
    Rearhand plays clubs with two, and has 68 card points after seven tricks. In the eighth he revokes, and the
    defenders want the game written down as lost.
source:
  de: Eigenes Beispiel zu ISkO 4.1.3
  en: Our own example of ISkO 4.1.3
topics: [procedure, play]
provenance: { outcome: derived }
edition: 2022
start: { declarer: rearhand, game: clubs, matadors: with 2 }
events:
  - type: skip
    to: 7
    points: { declarer: 68, defenders: 21 }
    lead: forehand
    note:
      de: Mit 68 Augen hat Hinterhand schon gewonnen.
      en: With 68 card points Rearhand has already won.
  - type: revoke
    by: rearhand
    note:
      de: Hinterhand könnte bedienen, tut es aber nicht.
      en: Rearhand could follow suit, but does not.
  - { type: object, by: middlehand }
expect: { verdict: won, level: simple, score: 36, clauses: [4.1.3] }
