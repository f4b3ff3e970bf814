format: 1
title:
  de: Den gedrückten Skat aufgedeckt und alle Stiche beansprucht
  en: He turns up his discard and claims every trick
description:
  de: >-
    Nach der Grandansage dreht der Alleinspieler die gedrückten Karten für alle sichtbar um und erklärt, er mache jeden
    Stich. Nach der Ansage darf er den Skat eigentlich nicht mehr ansehen. Die Karten haben wir gewählt und die
    Punktzahl daraus errechnet.
  en: >-
    After announcing Grand, the declarer turns his discard up for all to see and states that he takes every trick. Once
    he has announced, he is not normally allowed to look at the skat again. We chose the cards, and worked out the score
    from them.
source:
  de: Skatgericht, wiedergegeben auf grand-ouvert75.de.tl
  en: Skatgericht, as reported on grand-ouvert75.de.tl
topics: [claims, skat]
provenance: { outcome: court, overtaken: true }
edition: 2006
cards:
  forehand: CJ SJ HJ DJ CA CT CK SA ST HA
  skat: D7 D8
start: { declarer: forehand, game: grand }
events:
  - type: expose-skat
    by: forehand
    claim: { gives: 0 }
    note:
      de: Vorhand deckt den Skat auf und beansprucht alle Stiche.
      en: Forehand turns up the skat and claims every trick.
expect: { verdict: won, level: schwarz, score: 168, clauses: [4.3.4] }
