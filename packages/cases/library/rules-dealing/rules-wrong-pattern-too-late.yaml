format: 1
title:
  de: Falsch verteilt, aber erst nach dem Aufnehmen gerügt
  en: Dealt in the wrong pattern, but he looks before he objects
description:
  de: >-
    Der Kartengeber verteilt die Karten in Fünferpäckchen. Mittelhand nimmt das Blatt auf, ist damit unzufrieden und
    verlangt nun, dass neu gegeben wird.
  en: >-
    The dealer hands out the cards in packets of five. Middlehand picks up his hand, dislikes it, and now asks for a new
    deal.
source:
  de: Eigenes Beispiel zu ISkO 3.2.6, 3.2.13
  en: Our own example of ISkO 3.2.6, 3.2.13
topics: [dealing, procedure]
provenance: { outcome: derived }
edition: 2022
events:
  - type: deal-fault
    by: dealer
    fault: wrong-pattern
    note:
      de: Jeder erhält zweimal fünf Karten.
      en: Each player gets two packets of five.
  - type: take-up-hand
    by: middlehand
    note:
      de: Mittelhand sieht sich das Blatt an.
      en: Middlehand looks at his hand.
  - { type: object, by: middlehand }
expect: { verdict: continue, clauses: [3.2.6] }
