format: 1
title:
  de: Elf und neun Karten, und keiner weiß, warum
  en: Eleven cards and nine, and nobody knows why
description:
  de: >-
    Vor dem Reizen zählt Vorhand elf Karten und Mittelhand neun. Niemand hat gesehen, wie es dazu kam.
  en: >-
    Before the auction Forehand counts eleven cards and Middlehand nine. Nobody saw how it happened.
source:
  de: Eigenes Beispiel zu ISkO 3.2.9 (Zählung bis 2018)
  en: Our own example of ISkO 3.2.9 (as numbered until 2018)
topics: [dealing]
provenance: { outcome: derived }
edition: 2022
events:
  - type: wrong-count
    counts: { forehand: 11, middlehand: 9 }
    note:
      de: Das Nachzählen ergibt elf und neun Karten.
      en: The count gives eleven cards and nine.
  - { type: object, by: middlehand }
expect: { verdict: redeal }
