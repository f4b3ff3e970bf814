format: 1
title:
  de: Ein Stich für die Zehn, den ihr Besitzer ausschlagen könnte
  en: A trick for the ten, which its owner could refuse
description:
  de: >-
    Der Alleinspieler hält im Grand noch den letzten Buben sowie Ass, König und Dame in Pik. Er legt auf und überlässt
    der Zehn einen Stich. Mittelhand hat sie zweifach besetzt und könnte sie absichtlich unter das Ass werfen, damit die
    Erklärung nicht stimmt. Farbe, Sitzplätze, Spitzen und Augen haben wir gewählt.
  en: >-
    In a Grand the declarer still holds the last jack and the ace, king and queen of spades. He lays down and leaves one
    trick to the ten. Middlehand has it twice guarded, and could drop it under the ace on purpose to make the statement
    untrue. We chose the suit, the seats, the matadors and the card points.
source:
  de: SkGE 162-2008, Beispiel des Gerichts
  en: SkGE 162-2008, the court's example
topics: [claims]
provenance: { outcome: court, variant: true, overtaken: true }
edition: 2006
start: { declarer: forehand, game: grand, matadors: with 2 } # matadors and points are our choice
events:
  - type: skip
    to: 6
    points: { declarer: 55 }
    lead: forehand
    cards: { forehand: CJ SA SK SQ, middlehand: ST S9 S8, played: SJ HJ DJ }
    note:
      de: Sechs Stiche sind gespielt. Mittelhand hat die Pik-10 zu dritt.
      en: Six tricks are played. Middlehand holds the ten of spades with two guards.
  - type: show-cards
    by: forehand
    claim: { gives: 1 }
    note:
      de: Vorhand legt auf und gibt noch einen Stich ab.
      en: Forehand lays down and gives up one more trick.
expect: { verdict: won, level: simple, score: 72 }
