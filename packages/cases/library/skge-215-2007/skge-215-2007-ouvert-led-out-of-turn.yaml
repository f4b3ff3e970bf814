format: 1
title:
  de: Unverlierbarer Grand ouvert, aus Hinterhand ausgespielt
  en: An unbeatable Grand ouvert, led out of turn
description:
  de: >-
    Hinterhand legt einen Grand ouvert mit vier Buben, vier Assen und zwei Zehnen auf. In ihrer Begeisterung spielt sie
    gleich den Kreuz-Buben aus, obwohl Vorhand an der Reihe ist. Am Tisch ist umstritten, ob ein solches Blatt nicht
    schon mit dem Auflegen gewonnen hat. Welche beiden Zehnen es sind, haben wir gewählt.
  en: >-
    Rearhand lays out a Grand ouvert with four jacks, four aces and two tens. In her delight she leads the jack of clubs
    straight away, although it is Forehand's lead. The table disagrees on whether such a hand has not already won by
    being laid down. We chose which two tens she holds.
source:
  de: SkGE 215-2007
  en: SkGE 215-2007
topics: [play, ouvert]
provenance: { outcome: court }
edition: 2006
cards:
  rearhand: CJ SJ HJ DJ CA SA HA DA CT ST # which two tens is our choice
start: { declarer: rearhand, game: grand ouvert }
events:
  - type: play
    by: rearhand
    card: CJ
    note:
      de: Hinterhand legt den Kreuz-Buben in die Mitte. Vorhand hat noch nicht ausgespielt.
      en: Rearhand puts the jack of clubs in the middle. Forehand has not led yet.
expect: { verdict: lost, score: -528, clauses: [4.1.3] }
