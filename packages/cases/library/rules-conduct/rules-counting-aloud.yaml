format: 1
title:
  de: Die Augen laut mitgezählt
  en: Card points counted aloud
description:
  de: >-
    Vorhand spielt Herz mit dreien. Nach sechs Stichen rechnet Hinterhand hörbar vor, dass die Gegenpartei 38 Augen hat.
  en: >-
    Forehand plays hearts with three. After six tricks Rearhand audibly adds up the defenders' 38 card points.
source:
  de: Eigenes Beispiel zu ISkO 4.3.7
  en: Our own example of ISkO 4.3.7
topics: [conduct]
provenance: { outcome: derived }
edition: 2022
start: { declarer: forehand, game: hearts, matadors: with 3 }
events:
  - { type: skip, to: 6, points: { declarer: 44, defenders: 38 }, lead: middlehand }
  - type: remark
    by: rearhand
    kind: count
    note:
      de: Hinterhand nennt den Augenstand.
      en: Rearhand says how many card points they have.
  - { type: object, by: forehand }
expect: { verdict: won, level: simple, score: 40, clauses: [4.3.7] }
