format: 1
title:
  de: Bei 57 Augen die Karten gezeigt
  en: Cards shown at 57 card points
description:
  de: >-
    Nach fünf Stichen hat Vorhand im Grand 57 Augen. Sie glaubt, der Rest gehöre ihr, und zeigt wortlos die beiden
    schwarzen Buben und Ass, Zehn und Neun in Herz. Hinterhand hat jedoch die Herz-Dame zu dritt.
  en: >-
    After five tricks of a Grand, Forehand has 57 card points. He believes that the rest are his, and without a word
    shows the two black jacks and the ace, ten and nine of hearts. But Rearhand holds the queen of hearts twice guarded.
source:
  de: Regeltrainer, Frage 9
  en: Regeltrainer, question 9
topics: [claims]
provenance: { outcome: derived }
edition: 2022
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
expect: { verdict: continue, options: [accept, demand-play-on], clauses: [4.4.4] }
