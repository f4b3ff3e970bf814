format: 1
title:
  de: Alle drei passen
  en: All three pass
description:
  de: >-
    Niemand gibt ein Gebot ab. Am Tisch ist man uneins, ob derselbe Kartengeber noch einmal gibt.
  en: >-
    Nobody bids. The table disagrees on whether the same dealer deals again.
source:
  de: Eigenes Beispiel zu ISkO 3.3.7
  en: Our own example of ISkO 3.3.7
topics: [auction]
provenance: { outcome: derived }
edition: 2022
events:
  - { type: pass, by: middlehand }
  - { type: pass, by: rearhand }
  - type: pass
    by: forehand
    note:
      de: Auch Vorhand will nicht spielen.
      en: Forehand does not want to play either.
expect: { verdict: passed-in, clauses: [3.3.7] }
