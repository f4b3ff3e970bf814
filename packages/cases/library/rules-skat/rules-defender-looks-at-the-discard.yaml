format: 1
title:
  de: Ein Gegenspieler sieht in den Skat
  en: A defender looks at the skat
description:
  de: >-
    Hinterhand spielt Pik mit zweien. Nach drei Stichen hält Vorhand die gedrückten Karten für einen Stich und dreht sie
    zu sich um.
  en: >-
    Rearhand plays spades with two. After three tricks Forehand mistakes the discard for a trick, and turns it towards
    himself.
source:
  de: Eigenes Beispiel zu ISkO 4.2.8 (Zählung bis 2018)
  en: Our own example of ISkO 4.2.8 (as numbered until 2018)
topics: [skat]
provenance: { outcome: derived }
edition: 2022
start: { declarer: rearhand, game: spades, matadors: with 2 }
events:
  - { type: skip, to: 3, undecided: true, lead: middlehand }
  - type: look-at-skat
    by: forehand
    note:
      de: Vorhand hebt die beiden gedrückten Karten an.
      en: Forehand lifts the two discarded cards.
  - { type: object, by: rearhand }
expect: { verdict: won, level: simple, score: 33 }
