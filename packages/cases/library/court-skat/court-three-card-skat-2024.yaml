format: 1
title:
  de: Neun Karten auf der Hand, drei im Skat, nach heutiger Auslegung
  en: Nine cards in hand and three in the skat, as read today
description:
  de: >-
    Vor dem Reizen stellt Hinterhand fest, dass sie nur neun Karten hat; im Skat liegen drei. Ob der Kartengeber sich
    vergeben hat, lässt sich nicht klären. Die Auslegung kennen wir nur aus einer fremden Wiedergabe; den Sitzplatz
    haben wir gewählt.
  en: >-
    Before the auction Rearhand finds that he has only nine cards; the skat has three. Nobody can tell whether the
    dealer misdealt. We know the interpretation only from someone else's report; we chose the seat.
source:
  de: Auslegung des Skatgerichts vom 14. März 2024, aus zweiter Hand
  en: The Skatgericht's interpretation of 14 March 2024, at second hand
topics: [skat, dealing]
provenance: { outcome: derived }
edition: 2022
table: 4
events:
  - type: wrong-count
    counts: { rearhand: 9, skat: 3 }
    note:
      de: Drei Karten im Skat, neun bei Hinterhand.
      en: Three cards in the skat, nine with Rearhand.
  - { type: object, by: rearhand }
expect: { verdict: continue, barred: [] }
