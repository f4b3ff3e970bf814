format: 1
title:
  de: Schwarz im Handspiel, ohne Ansage
  en: Schwarz in a Hand game, unannounced
description:
  de: >-
    Mittelhand spielt Herz Hand mit dreien und macht alle zehn Stiche. Angesagt war weder Schneider noch Schwarz.
  en: >-
    Middlehand plays hearts Hand with three, and takes all ten tricks. He announced neither Schneider nor Schwarz.
source:
  de: Eigenes Beispiel zu ISkO 5.2.4 (Zählung bis 2018)
  en: Our own example of ISkO 5.2.4 (as numbered until 2018)
topics: [scoring]
provenance: { outcome: derived }
edition: 2022
start: { declarer: middlehand, game: hearts hand, matadors: with 3 }
events:
  - type: skip
    to: 10
    tricks: { declarer: 10 }
    note:
      de: Die Gegenpartei bleibt ohne Stich.
      en: The defenders take no trick.
expect: { verdict: won, level: schwarz, score: 70 }
