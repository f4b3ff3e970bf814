format: 1
title:
  de: Grand vor dem ersten Stich aufgelegt, vor 2018
  en: A Grand laid down before the first trick, before 2018
description:
  de: >-
    Vorhand legt ihren Grand mit vier Buben sofort auf, erklärt ihn für gewonnen und gesteht den Gegnern zwei Stiche zu.
    Nach der alten Regel kommt es darauf an, ob das stimmt. Die übrigen 22 Karten sind unbekannt.
  en: >-
    Forehand lays down his Grand with four jacks at once, declares it won and grants the defenders two tricks. Under the
    old rule it matters whether that is true. The other 22 cards are unknown.
source:
  de: Regeltrainer, Frage 7, unsere Abwandlung
  en: Regeltrainer, question 7, our variant
topics: [claims]
provenance: { outcome: derived, variant: true, overtaken: true }
edition: 2006
cards:
  forehand: CJ SJ HJ DJ SA SK SQ HT HK HQ
start: { declarer: forehand, bid: 35, game: grand }
events:
  - type: show-cards
    by: forehand
    claim: { win: true, gives: 2, level: simple }
    note:
      de: Vorhand legt auf und gibt zwei Stiche ab.
      en: Forehand lays down and gives up two tricks.
expect: { verdict: won, level: simple, score: 120 }
