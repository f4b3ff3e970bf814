format: 1
title:
  de: Nach der Ansage umgedrückt
  en: He changes the discard after announcing
description:
  de: >-
    Vorhand drückt, sagt Herz an und überlegt es sich vor dem Ausspiel anders: Nun sollen die beiden Karo-Karten in den
    Skat.
  en: >-
    Forehand discards and announces hearts. Before leading he changes his mind, and puts the two diamonds away instead.
source:
  de: Eigenes Beispiel zu ISkO 3.4.8 (Zählung bis 2018)
  en: Our own example of ISkO 3.4.8 (as numbered until 2018)
topics: [skat, announcement]
provenance: { outcome: derived }
edition: 2022
cards:
  forehand: CJ HA HT HK H9 H8 SA S7 D9 D8
  skat: HQ CT
start: { declarer: forehand }
events:
  - { type: pick-up-skat, by: forehand }
  - { type: discard, by: forehand, cards: CT S7 }
  - { type: announce, by: forehand, game: hearts }
  - type: discard
    by: forehand
    cards: D9 D8
    note:
      de: Nach der Ansage tauscht Vorhand die beiden Karten aus.
      en: After announcing, Forehand swaps the two cards.
  - { type: object, by: middlehand }
expect: { verdict: lost, level: simple, score: -40 }
