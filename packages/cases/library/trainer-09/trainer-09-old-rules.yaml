format: 1
title:
  de: Bei 57 Augen die Karten gezeigt, vor 2018
  en: Cards shown at 57 card points, before 2018
description:
  de: >-
    Nach fünf Stichen hat Vorhand im Grand 57 Augen und zeigt wortlos ihre Karten. Hinterhand hat die Herz-Dame zu
    dritt. Die Frage des Regeltrainers ist hier in die Zeit vor der Regeländerung von 2018 verlegt.
  en: >-
    After five tricks of a Grand, Forehand has 57 card points and shows his cards without a word. Rearhand holds the
    queen of hearts twice guarded. The Regeltrainer's question is set here before the rule change of 2018.
source:
  de: Regeltrainer, Frage 9, unsere Abwandlung
  en: Regeltrainer, question 9, our variant
topics: [claims]
provenance: { outcome: derived, variant: true, overtaken: true }
edition: 2006
start: { declarer: forehand, game: grand }
events:
  - type: skip
    to: 5
    points: { declarer: 57 }
    undecided: true
    lead: forehand
    cards: { forehand: CJ SJ HA HT H9, rearhand: HQ H8 H7 }
    note:
      de: Fünf Stiche sind gespielt, Vorhand hat 57 Augen.
      en: Five tricks are played, and Forehand has 57 card points.
  - type: show-cards
    by: forehand
    note:
      de: Vorhand zeigt ihre Karten und sagt nichts dazu.
      en: Forehand shows his cards and says nothing.
expect: { verdict: lost, level: simple, undetermined: [score], clauses: [4.3.4] }
