format: 1
title:
  de: Drei Karten des Nachbarn im eigenen Stapel
  en: Three of his neighbour's cards end up in his pile
description:
  de: >-
    Beim Geben schiebt Mittelhand aus Versehen den letzten Wurf von Hinterhand zu ihren eigenen Karten. Nun liegen dort
    13 und 7 Karten, alle noch verdeckt, und keiner weiß mehr, welche drei es waren. Vorhand hat ihr Blatt schon gesehen
    und möchte es behalten. Hinterhand verlangt neues Geben.
  en: >-
    During the deal Middlehand sweeps Rearhand's last packet into his own cards by mistake. The piles now have 13 and 7
    cards, all still face down, and nobody can tell which three they were. Forehand has seen his hand and would like to
    keep it. Rearhand asks for a new deal.
source:
  de: SkGE 284-2007, Fall 2
  en: SkGE 284-2007, case 2
topics: [dealing]
provenance: { outcome: court }
edition: 2006
table: 4
events:
  - type: move-cards
    by: middlehand
    from: rearhand
    to: middlehand
    count: 3
    note:
      de: Mittelhand schiebt drei fremde Karten ungesehen zu ihren eigenen.
      en: Middlehand sweeps three of another's cards, unseen, into his own.
  - { type: take-up-hand, by: forehand }
  - type: object
    by: rearhand
    note:
      de: Hinterhand hat nur sieben Karten und will, dass neu gegeben wird.
      en: Rearhand has only seven cards and wants a new deal.
expect: { verdict: continue, orders: [return-cards], barred: [], clauses: [3.2.16] }
