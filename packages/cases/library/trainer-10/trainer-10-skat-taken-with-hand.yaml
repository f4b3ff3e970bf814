format: 1
title:
  de: Hinterhand hat den Skat mit aufgenommen
  en: Rearhand took the skat up with his cards
description:
  de: >-
    Mittelhand und Vorhand reizen schon, als Hinterhand merkt, dass sie zwölf Karten hält: Der Skat ist mit in ihr Blatt
    geraten. Vorhand möchte, dass neu gegeben wird. Den Vierertisch und den Reizwert haben wir gewählt.
  en: >-
    Middlehand and Forehand are already bidding when Rearhand notices that he holds twelve cards: the skat has got into
    his hand. Forehand asks for a new deal. We chose the table of four and the bid.
source:
  de: Regeltrainer, Frage 10
  en: Regeltrainer, question 10
topics: [skat, auction]
provenance: { outcome: derived }
edition: 2022
table: 4
events:
  - type: pick-up-skat
    by: rearhand
    note:
      de: Aus Versehen nimmt Hinterhand den Skat mit ihren Karten auf.
      en: By mistake Rearhand takes up the skat with his cards.
  - { type: bid, by: middlehand, value: 18 }
  - { type: hold, by: forehand }
  - type: object
    by: forehand
    note:
      de: Der Fehler fällt auf. Vorhand möchte, dass neu gegeben wird.
      en: The mistake comes to light. Forehand asks for a new deal.
expect: { verdict: continue, barred: [rearhand], orders: [redraw-skat, restart-bidding] }
