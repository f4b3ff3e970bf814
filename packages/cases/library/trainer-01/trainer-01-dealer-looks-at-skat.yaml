format: 1
title:
  de: Der Kartengeber sieht vor dem Reizen in den Skat
  en: The dealer looks at the skat before the auction
description:
  de: >-
    Die Karten sind richtig verteilt. Ehe jemand reizt, wirft der Kartengeber einen Blick in den Skat. Wir nehmen einen
    Vierertisch an, an dem er aussetzt.
  en: >-
    The cards are dealt correctly. Before anyone bids, the dealer takes a look at the skat. We assume a table of four,
    where he sits out.
source:
  de: Regeltrainer, Frage 1
  en: Regeltrainer, question 1
topics: [dealing, skat]
provenance: { outcome: derived }
edition: 2022
table: 4
events:
  - type: look-at-skat
    by: dealer
    note:
      de: Der Kartengeber hebt den Skat an und sieht hinein.
      en: The dealer lifts the skat and looks.
expect: { verdict: continue, warned: [dealer], barred: [] }
