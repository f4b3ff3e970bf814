format: 1
title:
  de: Den Skat liegen gelassen, aber „Hand“ nicht gesagt
  en: The skat left alone, but "Hand" not said
description:
  de: >-
    Der Alleinspieler bekommt das Spiel bei 23, rührt den Skat nicht an und sagt nur „Pik“. Er hat eine Spitze. Die
    Gegenpartei kommt auf 31 Augen. Den Sitzplatz und dass er mit und nicht ohne einen spielt, haben wir gewählt.
  en: >-
    The declarer gets the game at 23, leaves the skat alone and says only "spades". He has one matador. The defenders
    reach 31 card points. We chose the seat, and that he is with one rather than without.
source:
  de: Skatgericht, wiedergegeben auf grand-ouvert75.de.tl
  en: Skatgericht, as reported on grand-ouvert75.de.tl
topics: [announcement, overbid, scoring]
provenance: { outcome: court }
edition: 2006
start: { declarer: forehand, bid: 23, matadors: with 1 }
events:
  - type: announce
    by: forehand
    game: spades
    note:
      de: Vorhand sagt Pik an. Das Wort „Hand“ fällt nicht.
      en: Forehand announces spades. The word "Hand" is not spoken.
  - type: skip
    to: 10
    points: { defenders: 31 }
    note:
      de: Am Ende hat die Gegenpartei 31 Augen.
      en: In the end the defenders have 31 card points.
expect: { verdict: lost, score: -66 }
