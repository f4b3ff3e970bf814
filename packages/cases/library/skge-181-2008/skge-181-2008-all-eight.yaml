format: 1
title:
  de: "Null: Ausspiel aus allen acht Karten einer Farbe, dann Aufgabe"
  en: "Null: a lead from all eight of a suit, then a concession"
description:
  de: >-
    Im Null Hand ouvert hält der Alleinspieler eine ganze Farbe selbst und spielt eine Karte daraus aus. Bevor jemand
    zugibt, gibt Mittelhand das Spiel auf. Die Farbe haben wir gewählt.
  en: >-
    In Null Hand ouvert the declarer holds a whole suit himself, and leads from it. Before anyone plays to the trick,
    Middlehand gives up. We chose the suit.
source:
  de: SkGE 181-2008, Abwandlung aus der Anfrage
  en: SkGE 181-2008, the enquirer's variant
topics: ["null", concession]
provenance: { outcome: court, variant: true }
edition: 2006
cards:
  forehand: C7 C8 C9 CT CJ CQ CK CA
start: { declarer: forehand, game: null hand ouvert }
events:
  - type: play
    by: forehand
    card: C7
    note:
      de: Vorhand hat alle acht Kreuz und spielt die Sieben aus.
      en: Forehand has all eight clubs and leads the seven.
  - type: concede
    by: middlehand
    note:
      de: Mittelhand gibt auf, ohne eine Karte zuzugeben.
      en: Middlehand gives up without playing a card.
expect: { verdict: lost, score: -118 }
